"""Decodes the digits of a fumen into pages.

Numbers are in base 64, lowest digit first. A page has up to three parts:

1. Its field, as runs of differences from the page before, top left first, ending with one row
   below the floor. An unchanged field is followed by how many more pages leave theirs out.
2. Its action: a piece, a position and flags.
3. Its comment, if that changed.

The only decoder on PyPI fails on rising garbage, overlapping pieces and many quizzes.
"""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass

from stackwell_host.fumen.quiz import Quiz

WIDTH = 10
HEIGHT = 23
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_CELLS = ".ILOZTJSX"
_UNCHANGED = 8  # differences are stored plus this
_RISE, _MIRROR, _COMMENT, _NO_LOCK = 1, 2, 8, 16
_QUARTER_TURNS = (2, 1, 0, 3)  # clockwise from spawn, by the stored rotation
_SPAWN_CELLS = {
    "I": ((-1, 0), (0, 0), (1, 0), (2, 0)),
    "L": ((-1, 0), (0, 0), (1, 0), (1, 1)),
    "O": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "Z": ((-1, 1), (0, 1), (0, 0), (1, 0)),
    "T": ((-1, 0), (0, 0), (1, 0), (0, 1)),
    "J": ((-1, 1), (-1, 0), (0, 0), (1, 0)),
    "S": ((-1, 0), (0, 0), (0, 1), (1, 1)),
}
# From the stored position to the pivot, by kind and quarter turns, where the two differ.
_TO_PIVOT = {
    ("I", 2): (1, 0),
    ("I", 3): (0, -1),
    ("O", 0): (0, -1),
    ("O", 2): (1, 0),
    ("O", 3): (1, -1),
    ("S", 0): (0, -1),
    ("S", 1): (-1, 0),
    ("Z", 0): (0, -1),
    ("Z", 3): (1, 0),
}


@dataclass(frozen=True)
class Piece:
    kind: str  # one of IJLOSTZ
    cells: tuple[tuple[int, int], ...]  # sorted (x, y), with y up from 0


@dataclass(frozen=True)
class Page:
    field: str  # before the piece: rows joined by /, top first, with no empty rows above
    piece: Piece | None
    locks: bool  # whether the piece stays, and full rows clear, before the next page
    quiz: Quiz | None  # what is left of a #Q= queue, this page's piece included


def decode(digits: str, stored_rows: int) -> Iterator[Page]:
    """`stored_rows` is the height of that version's field. Damage raises ValueError."""
    reader = _Reader(digits)
    field = _Field(stored_rows)
    quiz, repeats = None, 0
    while not reader.finished:
        if repeats:
            repeats -= 1
        elif not field.read_changes(reader):
            repeats = reader.number(1)
        piece, flags = _action(reader.number(3), stored_rows)
        if flags & _COMMENT:
            quiz = Quiz.from_comment(_comment(reader))
        locks = not flags & _NO_LOCK
        yield Page(field.text(), piece, locks, quiz)
        if locks:
            field.lock(piece, flags)
            quiz = quiz.after(piece.kind) if quiz and piece else quiz


class _Reader:
    def __init__(self, digits: str) -> None:
        self._digits = digits
        self._at = 0

    @property
    def finished(self) -> bool:
        return self._at == len(self._digits)

    def number(self, length: int) -> int:
        digits = self._digits[self._at : self._at + length]
        if len(digits) < length:
            raise ValueError("it is cut short")
        self._at += length
        return sum(_DIGITS.index(digit) << 6 * place for place, digit in enumerate(digits))


class _Field:
    """Cells from the top left, ending with the row below the floor."""

    def __init__(self, stored_rows: int) -> None:
        self._cells = [0] * WIDTH * (HEIGHT + 1)
        self._stored = WIDTH * (stored_rows + 1)

    def read_changes(self, reader: _Reader) -> bool:
        """Returns False for the one run that says that nothing changed."""
        end = len(self._cells)
        at = end - self._stored
        while at < end:
            change, extra = divmod(reader.number(2), self._stored)
            if at + extra >= end:
                raise ValueError("a run passes the end of the field")
            for index in range(at, at + extra + 1):
                self._cells[index] += change - _UNCHANGED
            at += extra + 1
        if min(self._cells) < 0 or max(self._cells) >= len(_CELLS):
            raise ValueError("a cell is of no known kind")
        return (change, extra + 1) != (_UNCHANGED, self._stored)

    def lock(self, piece: Piece | None, flags: int) -> None:
        *rows, below = self._rows()
        if piece:
            for x, y in piece.cells:
                row, column = divmod(y * WIDTH + x, WIDTH)  # past a wall, editors wrap round
                if 0 <= row < HEIGHT:
                    rows[-1 - row][column] = _CELLS.index(piece.kind)
        empty = [0] * WIDTH
        rows = [row for row in rows if not all(row)]
        if flags & _RISE:
            rows, below = [*rows, below], empty
        if flags & _MIRROR:
            rows = [row[::-1] for row in rows]
        rows = ([empty] * HEIGHT + rows)[-HEIGHT:]
        self._cells = [cell for row in (*rows, below) for cell in row]

    def text(self) -> str:
        rows = self._rows()[:HEIGHT]
        top = next((y for y, row in enumerate(rows) if any(row)), HEIGHT)
        return "/".join("".join(_CELLS[cell] for cell in row) for row in rows[top:])

    def _rows(self) -> list[list[int]]:
        return [self._cells[at : at + WIDTH] for at in range(0, len(self._cells), WIDTH)]


def _action(number: int, stored_rows: int) -> tuple[Piece | None, int]:
    number, cell = divmod(number, 8)
    number, rotation = divmod(number, 4)
    flags, position = divmod(number, WIDTH * (stored_rows + 1))
    if not cell:
        return None, flags
    kind, turns = _CELLS[cell], _QUARTER_TURNS[rotation]
    row, column = divmod(position, WIDTH)
    right, up = _TO_PIVOT.get((kind, turns), (0, 0))
    pivot_x, pivot_y = column + right, stored_rows - 1 - row + up
    offsets = list(_SPAWN_CELLS[kind])
    for _ in range(turns):
        offsets = [(y, -x) for x, y in offsets]
    return Piece(kind, tuple(sorted((pivot_x + x, pivot_y + y) for x, y in offsets))), flags


def _comment(reader: _Reader) -> str:
    """Four characters in five digits, escaped as by JavaScript's `escape`."""
    length = reader.number(2)
    groups = [reader.number(5) for _ in range(0, length, 4)]
    escaped = "".join(chr(32 + group // 96**place % 96) for group in groups for place in range(4))
    return re.sub(
        r"%u([0-9a-fA-F]{4})|%([0-9a-fA-F]{2})",
        lambda code: chr(int(code[1] or code[2], 16)),
        escaped[:length],
    )
