"""Rush: a time attack. The clock runs down, and each new level puts some time back."""

from stackwell.engine import events
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rules import TICKS_PER_SECOND, Rules
from stackwell.gfx.number_formats import SECONDS
from stackwell.modes import figures
from stackwell.modes.declarations import SCORING, Mode, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.mechanic import Presenter
    from stackwell.modes import Card, Figures

MODE = Mode(
    0,
    "rush",
    "EACH LEVEL BUYS MORE TIME",
    tables=(Table(0, "RUSH"),),
    group=SCORING,
    about="SCORE FOR A MINUTE. EACH NEW\nLEVEL ADDS 20 SECONDS",
)

AT_THE_START = 60 * TICKS_PER_SECOND
FOR_A_LEVEL = 20 * TICKS_PER_SECOND
WORDS = (b"+20 S",)


class Clock(Mechanic):
    """It needs no STATE: the time that is left follows from the level and the game's ticks."""

    def ticks_left(self) -> int:
        return AT_THE_START + FOR_A_LEVEL * (self.game.score.level - 1) - self.game.ticks

    def on_tick(self) -> None:
        if self.ticks_left() <= 0:
            self.game.end(True)

    def after_clear(self) -> None:
        self.game.events |= events.MECHANIC

    def show(self, view: "Presenter", happened: int = 0) -> None:
        if happened & events.LEVELLED:
            view.call_out(WORDS)

    def banner(self) -> bytes:
        return b"TIME UP" if self.game.won else b""


def rules() -> Rules:
    rush = Rules()
    rush.mechanic = Clock
    return rush


def cards(game: "Game") -> "list[Card]":
    clock = game.mechanic
    assert isinstance(clock, Clock)
    left = (b"LEFT", lambda: clock.ticks_left() // TICKS_PER_SECOND, SECONDS)
    return [left] + figures.level_cards(game)[1:]


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
