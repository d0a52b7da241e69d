"""Versus: clears send garbage to an opponent, and the first to top out loses the round."""

from stackwell.engine.grid import Grid
from stackwell.modes.declarations import TICKS, Mode, Option, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.rules import Rules
    from stackwell.modes import Card, Figures
    from stackwell.modes.match.rounds import Match

MODE = Mode(
    11,
    "versus",
    "SEND GARBAGE, OUTLAST THEM",
    options=(
        Option(
            90,
            "level",
            0,
            (0, 1, 2, 3, 4, 5),
            "COMPUTER",
            "HIGHER IS STRONGER",
            ("IDLE", "LEVEL %d"),
        ),
        Option(91, "rounds", 1, (1, 2, 3), "FIRST TO", "ROUNDS THAT WIN THE MATCH"),
    ),
    tables=tuple([Table(24 + n, "VERSUS %d" % n, (-TICKS,), ("level", n)) for n in range(1, 6)]),
)

# Leaves first: nested imports would overrun the chip's stack.
_MATCH = "modes.garbage modes.match.side modes.match.opponent modes.match.rounds"
_COMPUTER = " bot.outline bot.tactics bot.planner bot.fighter"


def rules(level: int = 0, rounds: int = 1) -> "Rules":
    for name in (_MATCH + _COMPUTER * (level > 0)).split():
        __import__("stackwell." + name)
    from stackwell.modes.match.opponent import Opponent
    from stackwell.modes.match.rounds import Match
    from stackwell.modes.match.side import match_rules

    if not level:
        return match_rules(lambda game: Match(game, Opponent(Grid(game.grid.width)), rounds))
    from stackwell.modes.match.computer import Computer

    return match_rules(lambda game: Match(game, Computer(level, game.seed), rounds))


def cards(game: "Game") -> "list[Card]":
    match: Match = game.mechanic  # type: ignore[assignment]
    return match.cards()


def results(game: "Game") -> "Figures":
    match: Match = game.mechanic  # type: ignore[assignment]
    return [("SENT", match.sent), ("CANCELLED", match.cancelled)]
