"""Ultra: the top score in two minutes."""

from stackwell.engine.rules import TICKS_PER_SECOND, Rules
from stackwell.modes import figures
from stackwell.modes.declarations import SCORING, Mode, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures, Progress

MODE = Mode(
    2,
    "ultra",
    "TOP SCORE IN TWO MINUTES",
    tables=(Table(3, "ULTRA", medals=(5000, 12_000, 24_000, 40_000)),),
    group=SCORING,
    about="SCORE ALL YOU CAN IN TWO\nMINUTES. QUADS AND T-SPINS\nBACK TO BACK PAY THE MOST",
)


def rules() -> Rules:
    ultra = Rules()
    ultra.first_level_up = 0
    ultra.race = True
    ultra.time_limit = 2 * 60 * TICKS_PER_SECOND
    return ultra


def cards(game: "Game") -> "list[Card]":
    return figures.race_cards(game, b"SCORE", lambda: game.score.total)


def progress(game: "Game") -> "Progress":
    return game.rules.time_limit, lambda: game.ticks


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
