"""Sprint: 40 lines against the clock."""

from stackwell.engine.rules import Rules
from stackwell.modes import figures
from stackwell.modes.declarations import RACES, TICKS, Mode, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures

MODE = Mode(
    1, "sprint", "40 LINES AGAINST THE CLOCK", tables=(Table(2, "SPRINT", (-TICKS,)),), group=RACES
)


def rules() -> Rules:
    sprint = Rules()
    sprint.first_level_up = 0
    sprint.race = True
    sprint.line_goal = 40
    return sprint


def cards(game: "Game") -> "list[Card]":
    goal, score = game.rules.line_goal, game.score
    return figures.race_cards(game, b"TO GO", lambda: max(0, goal - score.lines))


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
