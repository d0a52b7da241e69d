"""Combo: a well four wide, where every piece after the first clear must clear too."""

from stackwell.engine import events
from stackwell.engine.cells import GARBAGE
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rules import TICKS_PER_SECOND, Rules
from stackwell.gfx.number_formats import PLAIN, SECONDS
from stackwell.modes.declarations import CHALLENGES, LINES, Mode, Table
from stackwell.modes.shared.digits import with_number
from stackwell.modes.shared.garbage import joined
from stackwell.portable import const
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.grid import Grid
    from stackwell.engine.mechanic import Presenter
    from stackwell.modes import Card, Figures

MODE = Mode(
    9,
    "combo",
    "CLEAR WITH EVERY PIECE",
    tables=(
        Table(
            15, "COMBO", (LINES,), words=("%d LINES", "1 LINE", "%d LINES"), medals=(4, 8, 15, 30)
        ),
    ),
    group=CHALLENGES,
    about="THE WELL IS FOUR CELLS WIDE\nONCE YOU CLEAR A ROW, EVERY\nPIECE MUST CLEAR ONE",
)

_WALL = const(3)  # columns on each side
_WALL_ROWS = const(21)
_WALL_CELLS = joined(_WALL)
_START_CELLS = ((3, 0), (3, 1), (4, 1))
_MILESTONE = const(10)  # lines


class Walls(Mechanic):
    """Its only state is the game's own: the combo is broken once it has lines and no clear."""

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        if not game.grid.count:  # a prepared well brings its own cells
            for x, y in _START_CELLS:
                game.grid.put(x, y, GARBAGE)
        self._build_from(0)

    def after_clear(self) -> None:
        game = self.game
        self._build_from(max(0, _WALL_ROWS - game.rows_cleared))
        if game.score.lines % _MILESTONE < game.rows_cleared:
            game.events |= events.MECHANIC

    def _build_from(self, bottom: int) -> None:
        grid = self.game.grid
        for y in range(bottom, _WALL_ROWS):
            for x in range(_WALL):
                self._fill(x, y, _WALL_CELLS[x])
                self._fill(grid.width - _WALL + x, y, _WALL_CELLS[x])

    def _fill(self, x: int, y: int, cell: int) -> None:
        if not self.game.grid.rows[y][x]:
            self.game.grid.put(x, y, cell)

    def before_spawn(self) -> bool:
        score = self.game.score
        return score.cleared > 0 or not score.lines

    def show(self, view: "Presenter", happened: int = 0) -> None:
        view.style_well(warns=False)  # the walls are no danger
        if happened:
            view.call_out(with_number(self.game.score.lines, b"LINES"))
            view.play_sound(effects.STREAK)

    def banner(self) -> bytes:
        return b"BROKEN" if self.game.score.lines else b""


def _placement_cost(well: "Grid", cleared: int) -> int:
    return 0 if cleared else 100_000  # more than any stack can cost


def rules() -> Rules:
    combo = Rules()
    combo.first_level_up = 0
    combo.mechanic = Walls
    combo.placement_cost = _placement_cost
    return combo


def cards(game: "Game") -> "list[Card]":
    score = game.score
    return [
        (b"TIME", lambda: game.ticks // TICKS_PER_SECOND, SECONDS),
        (b"SCORE", lambda: score.total, PLAIN),
        (b"LINES", lambda: score.lines, PLAIN),
        (b"COMBO", lambda: score.best_combo, PLAIN),
    ]


def results(game: "Game") -> "Figures":
    score = game.score
    return [("SCORE", score.total), ("COMBO", score.best_combo), ("T-SPINS", score.spins)]
