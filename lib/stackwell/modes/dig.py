"""Dig: rows with one hole, fed in from below until the goal's worth has come."""

from stackwell.engine.cells import GARBAGE
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rng import Random
from stackwell.engine.rules import Rules
from stackwell.modes import figures
from stackwell.modes.declarations import RACES, TICKS, Mode, Option, Table, seconds
from stackwell.modes.shared.garbage import GarbageRows
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures, Progress

MODE = Mode(
    3,
    "dig",
    "RACE DOWN THROUGH GARBAGE",
    options=(
        Option(
            17, "rows", 10, (10, 18, 100), "GARBAGE", "TEN ARE IN THE WELL AT ONCE", ("%d ROWS",)
        ),
    ),
    tables=(
        Table(4, "DIG 10", (-TICKS,), ("rows", 10), medals=seconds(90, 50, 30, 18)),
        Table(5, "DIG 18", (-TICKS,), ("rows", 18), medals=seconds(160, 90, 55, 35)),
        Table(6, "DIG 100", (-TICKS,), ("rows", 100), medals=seconds(900, 540, 360, 240)),
    ),
    group=RACES,
    about=(
        "EACH GARBAGE ROW HAS A HOLE\nFILL THE HOLES, FROM THE TOP\nTHE CLOCK STOPS AT THE LAST"
    ),
)

_MOST_IN_WELL = const(10)
_OWN_STREAM = const(0x2B5C3A7)  # the holes must not follow the pieces of the same seed


class Garbage(Mechanic):
    """Garbage enters at the floor, so it is always the lowest `in_well` rows."""

    STATE = (("hole", 0, 9), ("in_well left random", 0, 100))

    def __init__(self, game: "Game", rows: int) -> None:
        super().__init__(game)
        grid = self._grid = game.grid
        self.random = Random(game.seed ^ _OWN_STREAM)
        self.hole = self.random.below(grid.width)
        self._rows = GarbageRows(game)
        # A prepared well brings its own garbage, which is then all there is to dig.
        self.in_well = 0
        while self.in_well < max(grid.heights) and GARBAGE in bytes(grid.rows[self.in_well]):
            self.in_well += 1
        self.left = self.in_well or rows
        self.before_spawn()

    def is_won(self) -> bool:
        return not self.left

    def is_valid(self) -> bool:
        return self.left >= max(1, self.in_well)

    def on_clear(self, rows: int) -> None:
        dug = 0
        for i in range(rows):
            dug += self._grid.full_rows[i] < self.in_well
        self.in_well -= dug
        self.left -= dug

    def before_spawn(self) -> bool:
        """Top the garbage up. Returns False if that would push the stack out of the well."""
        rows = min(self.left, _MOST_IN_WELL) - self.in_well
        if rows <= 0:
            return True
        if not self._grid.lift(rows):
            return False
        for y in range(rows - 1, -1, -1):
            self._fill_row(y)
        self.in_well += rows
        return True

    def _fill_row(self, y: int) -> None:
        width = self._grid.width
        # Any column but the last hole's.
        hole = self.hole = (self.hole + 1 + self.random.below(width - 1)) % width
        self._grid.put_row(y, self._rows.row_with_hole[hole], hole)


def rules(rows: int = 10) -> Rules:
    dig = Rules()
    dig.first_level_up = 0
    dig.race = True
    dig.mechanic = lambda game: Garbage(game, rows)
    return dig


def cards(game: "Game") -> "list[Card]":
    garbage = game.mechanic
    assert isinstance(garbage, Garbage)
    return figures.race_cards(game, b"TO GO", lambda: garbage.left)


def progress(game: "Game", rows: int) -> "Progress":
    garbage = game.mechanic
    assert isinstance(garbage, Garbage)
    return rows, lambda: rows - garbage.left


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
