"""A field whose colours show which piece filled each cell, and how it is cut into those pieces."""

from collections.abc import Iterator

from stackwell.engine.cells import LETTERS
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell_host.drills.route import Cells, cells_of

GREY = "X"
MAX_STEPS = 20_000


def _outlines() -> dict[str, dict[Cells, int]]:
    """For each letter, its cells in each state that differs, moved to touch both axes."""
    outlines: dict[str, dict[Cells, int]] = {}
    for shape in shapes_of(STANDARD):
        for state, pose in enumerate(shape.poses):
            left = min(x for x, _ in cells_of(pose, 0, 0))
            cells = cells_of(pose, -left, -pose.bottom)
            outlines.setdefault(LETTERS[shape.kind], {}).setdefault(cells, state)
    return outlines


OUTLINES = _outlines()


class NoOpenerError(Exception):
    """Its text says why, and can follow "because"."""


class Picture:
    """Rows that clear on the way are drawn full, so a later piece may lie on both sides of one.

    `grey` cells are there from the start. `colours` has the others, by letter.
    """

    def __init__(self, field: str) -> None:
        rows = [row for row in reversed(field.split("/")) if row.strip(GREY)]
        letters = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        top = max((y + 1 for y, row in enumerate(rows) if GREY in row), default=0)
        self.grey_field = "/".join(_only_grey(row) for row in reversed(rows[:top]))
        self.floats = any(not row.strip(".") and y >= top for y, row in enumerate(rows))
        self.height = len(rows)
        self.full_rows = {y for y, row in enumerate(rows) if "." not in row}
        self.grey = frozenset(cell for cell in letters if letters[cell] == GREY)
        self.colours = {
            kind: frozenset(cell for cell in letters if letters[cell] == kind) for kind in OUTLINES
        }
        self._cuttable: dict[tuple[str, Cells], bool] = {}
        self._steps = 0

    def can_cut(self, kind: str, cells: Cells) -> bool:
        """Whether those cells make whole pieces of that kind."""
        if len(cells) % 4 or not cells:
            return not cells
        if (kind, cells) not in self._cuttable:
            self.count_steps(1)
            pieces = self._lowest_pieces(kind, cells)
            self._cuttable[kind, cells] = any(self.can_cut(kind, cells - it) for it in pieces)
        return self._cuttable[kind, cells]

    def count_steps(self, steps: int) -> None:
        """A large picture can be cut and ordered in more ways than anyone would wait for."""
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise NoOpenerError("there are too many ways to try; draw it a bag at a time")

    def _lowest_pieces(self, kind: str, cells: Cells) -> Iterator[Cells]:
        """Those that could hold the first of the cells."""
        first_x, first_y = min(cells, key=_row_first)
        for outline in OUTLINES[kind]:
            left = first_x - min(outline, key=_row_first)[0]
            rows = range(max(y for _, y in outline) + 1)
            columns = [[left + x for x, y in outline if y == row] for row in rows]
            yield from self._stacked(columns, first_y, cells)

    def _stacked(self, columns: list[list[int]], y: int, cells: Cells) -> Iterator[Cells]:
        """The ways to find those columns in rows from `y` up, with only full rows between."""
        here = frozenset((x, y) for x in columns[0])
        if not here <= cells:
            return
        if len(columns) == 1:
            yield here
            return
        for above in range(y + 1, self.height):
            yield from (here | rest for rest in self._stacked(columns[1:], above, cells))
            if above not in self.full_rows:
                return


def _only_grey(row: str) -> str:
    return "".join(cell if cell == GREY else "." for cell in row)


def _row_first(cell: tuple[int, int]) -> tuple[int, int]:
    return cell[1], cell[0]
