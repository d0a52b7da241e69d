"""The pictures made of cells, as the data of `stackwell.assets.look_data`."""

from pathlib import Path

from stackwell.engine import cells

ART = Path(__file__).resolve().parent.parent / "assets/looks"
NEIGHBOURS = {
    (-1, 0): cells.JOIN_LEFT,
    (1, 0): cells.JOIN_RIGHT,
    (0, 1): cells.JOIN_UP,
    (0, -1): cells.JOIN_DOWN,
}


def pictures(name: str) -> list[list[str]]:
    """The pictures that stand side by side in a file, each as rows from the bottom up."""
    lines = (ART / name).read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in reversed(lines) if not line.startswith("//")]
    return [list(picture) for picture in zip(*rows, strict=True)]


def as_grid(picture: list[str]) -> bytes:
    """A byte a cell, as in the well."""
    return bytes(
        cells.LETTERS.index(letter.upper()) | _joins(picture, x, y)
        for y, row in enumerate(picture)
        for x, letter in enumerate(row)
    )


def as_stamp(picture: list[str], bottom: int) -> bytes:
    """Four rows of a picture, packed as a pose's cells are."""
    return bytes(
        _joins(picture, x, y) | (y - bottom) << 2 | x
        for y, row in enumerate(picture)
        for x, letter in enumerate(row)
        if letter != "." and bottom <= y < bottom + 4
    )


def _joins(picture: list[str], x: int, y: int) -> int:
    letters = {(i, j): letter for j, row in enumerate(picture) for i, letter in enumerate(row)}
    if letters[x, y] == ".":
        return 0
    alike = (
        step for step in NEIGHBOURS if letters.get((x + step[0], y + step[1])) == letters[x, y]
    )
    return sum(NEIGHBOURS[step] for step in alike)
