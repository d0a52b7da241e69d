"""Squares: four whole pieces that fill a 4x4 area fuse into a gold or silver block."""

from stackwell.engine import events
from stackwell.engine.cells import (
    GOLD,
    JOIN_DOWN,
    JOIN_LEFT,
    JOIN_RIGHT,
    JOIN_UP,
    KIND,
    SILVER,
    box_joins,
)
from stackwell.engine.grid import MARGIN, ROWS
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.piece import NO_SPIN
from stackwell.engine.rules import Rules
from stackwell.engine.scoring import MAX_COUNT, QUAD, Score
from stackwell.modes import figures
from stackwell.modes.declarations import SCORING, Mode, Option, Table
from stackwell.portable import const
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.grid import Grid
    from stackwell.engine.mechanic import Presenter
    from stackwell.modes import Card, Figures

MODE = Mode(
    4,
    "squares",
    "BUILD GOLD AND SILVER 4X4S",
    options=(
        Option(18, "lines", 150, (150, 0), "GOAL", "WHERE THE GAME ENDS", ("ENDLESS", "%d LINES")),
    ),
    tables=(
        Table(7, "SQUARES", variant=("lines", 150), medals=(200, 500, 1000, 1600)),
        Table(8, "ENDLESS SQUARES", variant=("lines", 0), medals=(300, 800, 1600, 3000)),
    ),
    group=SCORING,
    about="FOUR WHOLE PIECES IN A 4X4\nTURN SILVER; GOLD IF ALIKE\nCLEAR THROUGH THEM TO SCORE",
)

SIDE = const(4)
_LAST_STANDARD_KIND = const(7)
_BLOCK = bytes([box_joins(i % SIDE, i // SIDE, SIDE, SIDE) for i in range(SIDE * SIDE)])
_O_CORNER = const(0x64)  # the bottom left cell of a whole O: joined right and up
_GOLD_VALUE = const(10)
_SILVER_VALUE = const(5)


class Squares(Mechanic):
    """Finds and fuses squares. (x, y) is the bottom left of the latest."""

    STATE = (
        ("x", 0, 6),
        ("y", 0, ROWS - SIDE),
        ("seam_low seam_high", -3, ROWS),
        ("gold silver", 0, MAX_COUNT),
    )

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._grid = game.grid
        self.x = self.y = 0
        self.gold = self.silver = 0
        # A clear can bring pieces together. Squares that it may have made start in these rows.
        self.seam_low = ROWS
        self.seam_high = -1

    def on_clear(self, rows: int) -> None:
        full_rows = self._grid.full_rows
        self.seam_low = full_rows[0] - SIDE + 1
        self.seam_high = full_rows[rows - 1] - rows

    def on_lock(self) -> None:
        piece = self.game.piece
        bottom = piece.y + piece.pose.bottom
        low = max(0, min(bottom - SIDE + 1, self.seam_low))
        high = min(ROWS - SIDE, max(bottom, self.seam_high))
        self.seam_low = ROWS
        self.seam_high = -1
        before = self.gold + self.silver
        if self._scan(low, high, GOLD):
            self._scan(low, high, SILVER)
        if self.gold + self.silver > before:
            self.game.events |= events.MECHANIC

    def show(self, view: "Presenter", happened: int = events.MECHANIC) -> None:
        if happened:
            view.play_sound(effects.SQUARE)
            view.highlight(self.x, self.y, SIDE, SIDE)

    def _scan(self, low: int, high: int, metal: int) -> bool:
        """Fuse squares of one metal, top down and left to right; say if the other was seen."""
        grid = self._grid
        masks = grid.masks
        inside = (1 << grid.width) - 1
        other_seen = False
        for y in range(high, low - 1, -1):
            at = y + MARGIN
            solid = (masks[at] & masks[at + 1] & masks[at + 2] & masks[at + 3]) >> MARGIN & inside
            starts = solid & solid >> 1 & solid >> 2 & solid >> 3
            x = 0
            while starts:
                if starts & 1 and self._is_closed(x, y):
                    found = self._metal_at(x, y)
                    if found == metal:
                        self._cast(x, y, metal)
                    elif found:
                        other_seen = True
                starts >>= 1
                x += 1
        return other_seen

    def _is_closed(self, x: int, y: int) -> bool:
        """Whether no piece sticks out of the area."""
        rows = self._grid.rows
        bottom, top = rows[y], rows[y + SIDE - 1]
        for i in range(SIDE):
            row = rows[y + i]
            if (
                row[x] & JOIN_LEFT
                or row[x + SIDE - 1] & JOIN_RIGHT
                or bottom[x + i] & JOIN_DOWN
                or top[x + i] & JOIN_UP
            ):
                return False
        return True

    def _metal_at(self, x: int, y: int) -> int:
        """GOLD, SILVER or 0, for a full and closed area.

        No piece has over four cells, so sixteen cells in four pieces are four whole ones. Pieces
        are counted as cells less joins, plus one for the loop that the joins of an O make.
        """
        rows = self._grid.rows
        first = rows[y][x] & KIND
        metal = GOLD
        pieces = SIDE * SIDE
        for dy in range(SIDE):
            row = rows[y + dy]
            for at in range(x, x + SIDE):
                cell = row[at]
                if cell & KIND > _LAST_STANDARD_KIND:
                    return 0
                if cell & KIND != first:
                    metal = SILVER
                pieces += (cell == _O_CORNER) - (cell >> 5 & 1) - (cell >> 6 & 1)
        return metal if pieces == SIDE else 0

    def _cast(self, x: int, y: int, metal: int) -> None:
        rows = self._grid.rows
        for i in range(SIDE * SIDE):
            rows[y + (i >> 2)][x + (i & 3)] = _BLOCK[i] | metal
        self.x = x
        self.y = y
        self.gold += metal == GOLD
        self.silver += metal == SILVER


class SquaresScore(Score):
    """A line pays for the squares that it crosses, or 1. A quad adds 1. Nothing else scores."""

    SOFT_DROP_POINTS = 0
    HARD_DROP_POINTS = 0

    def lock(self, grid: "Grid", cleared: int, spin: int) -> None:
        super().lock(grid, cleared, NO_SPIN)

    def value(self, grid: "Grid") -> int:
        points = int(self.cleared == QUAD)
        for i in range(self.cleared):
            quarters = 0
            for cell in grid.rows[grid.full_rows[i]]:
                if cell & KIND >= GOLD:
                    quarters += _GOLD_VALUE if cell & KIND == GOLD else _SILVER_VALUE
            points += quarters // SIDE or 1
        return points


def rules(lines: int = 150) -> Rules:
    squares = Rules()
    squares.line_goal = lines
    squares.previews = 3
    squares.mechanic = Squares
    squares.score = SquaresScore
    return squares


def cards(game: "Game") -> "list[Card]":
    return figures.level_cards(game)


def results(game: "Game") -> "Figures":
    squares = game.mechanic
    assert isinstance(squares, Squares)
    return [("GOLD", squares.gold), ("SILVER", squares.silver)]
