"""Sprint: 20, 40 or 100 lines against the clock."""

from stackwell.engine.rules import Rules
from stackwell.modes import figures
from stackwell.modes.declarations import RACES, TICKS, Mode, Option, Table, seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures, Progress

MODE = Mode(
    1,
    "sprint",
    "LINES AGAINST THE CLOCK",
    options=(
        Option(57, "lines", 40, (20, 40, 100), "GOAL", "EACH HAS ITS RECORDS", ("%d LINES",)),
    ),
    tables=(
        Table(2, "SPRINT", (-TICKS,), ("lines", 40), medals=seconds(240, 140, 90, 60)),
        Table(10, "SPRINT 20", (-TICKS,), ("lines", 20), medals=seconds(120, 68, 44, 29)),
        Table(11, "SPRINT 100", (-TICKS,), ("lines", 100), medals=seconds(600, 360, 230, 155)),
    ),
    group=RACES,
    about="CLEAR THE LINES AS FAST AS\nYOU CAN. ONLY TIME COUNTS",
)


def rules(lines: int = 40) -> Rules:
    sprint = Rules()
    sprint.first_level_up = 0
    sprint.race = True
    sprint.line_goal = lines
    return sprint


def cards(game: "Game") -> "list[Card]":
    goal, score = game.rules.line_goal, game.score
    return figures.race_cards(game, b"TO GO", lambda: max(0, goal - score.lines))


def progress(game: "Game", lines: int) -> "Progress":
    return lines, lambda: game.score.lines


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
