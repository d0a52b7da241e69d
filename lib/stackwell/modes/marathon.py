"""Marathon: score as the speed rises."""

from stackwell.engine.rules import Rules
from stackwell.modes import figures
from stackwell.modes.declarations import SCORING, Mode, Option, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures

MODE = Mode(
    0,
    "marathon",
    "SCORE AS THE SPEED RISES",
    options=(
        Option(15, "level", 1, range(1, 20), "START LEVEL", "HIGHER IS FASTER, PAYS MORE"),
        Option(16, "lines", 150, (150, 0), "GOAL", "WHERE THE GAME ENDS", ("ENDLESS", "%d LINES")),
    ),
    tables=(
        Table(0, "MARATHON", variant=("lines", 150), medals=(30_000, 130_000, 300_000, 500_000)),
        Table(1, "ENDLESS", variant=("lines", 0), medals=(50_000, 200_000, 500_000, 1_000_000)),
    ),
    group=SCORING,
    about="FILL ROWS TO CLEAR THEM\nIT SPEEDS UP EVERY TEN\nFOUR AT ONCE SCORE THE MOST",
)


def rules(level: int = 1, lines: int = 150) -> Rules:
    marathon = Rules()
    marathon.level = level
    marathon.line_goal = lines
    return marathon


def cards(game: "Game") -> "list[Card]":
    return figures.level_cards(game)


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
