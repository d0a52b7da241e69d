"""Versus: clears send garbage to an opponent, and the first to top out loses the round."""

from stackwell.engine.game import MAX_TICKS
from stackwell.modes.declarations import TICKS, Mode, Option, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.rules import Rules
    from stackwell.modes import Card, Figures
    from stackwell.versus.rounds import Match

_ANY_WIN = (MAX_TICKS,) * 4  # the opponent decides the medal, and not the time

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
    tables=tuple(
        [
            Table(
                24 + n,
                "VERSUS %d" % n,
                (-TICKS,),
                ("level", n),
                medals=_ANY_WIN[: (1, 1, 2, 3, 4)[n - 1]],
            )
            for n in range(1, 6)
        ]
    ),
    program="versus",
    about="BIG CLEARS SEND GARBAGE, OR\nCANCEL WHAT IS COMING TO YOU\nWHOEVER TOPS OUT LOSES",
)


def rules(level: int = 0, rounds: int = 1) -> "Rules":
    from stackwell.versus.rounds import against_idle

    if not level:
        return against_idle(rounds)
    from stackwell.versus.computer import against_computer

    return against_computer(level, rounds)


def cards(game: "Game") -> "list[Card]":
    match: Match = game.mechanic  # type: ignore[assignment]
    return match.cards()


def results(game: "Game") -> "Figures":
    match: Match = game.mechanic  # type: ignore[assignment]
    return [("SENT", match.sent), ("CANCELLED", match.cancelled)]
