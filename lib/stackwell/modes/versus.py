"""Versus: clears send garbage to an opponent, and the first to top out loses the round."""

from stackwell.engine.game import MAX_TICKS
from stackwell.modes.declarations import TICKS, Mode, Option, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.rules import Rules
    from stackwell.modes import Card, Figures
    from stackwell.versus.rounds import Match, Terms

_ANY_WIN = (MAX_TICKS,) * 4  # the opponent decides the medal, and not the time

# By level. The first five are from before the ladder, whose twelve rungs follow them.
NAMES = (
    "IDLE", "CPU 1", "CPU 2", "CPU 3", "CPU 4", "CPU 5",
    "PIP", "BRUNO", "MOLLY", "HOPS", "BROCK", "TWIRL",
    "TUSK", "RIPPLE", "VIXEN", "BOLT", "HOOT", "EMBER",
)  # fmt: skip
_MEDALS = b"\0\1\1\2\3\4\1\1\1\1\2\2\2\3\3\3\4\4"  # how many a win earns
_LEVELS = tuple(range(6, 18)) + (1, 2, 3, 4, 5)
# The tens are the opponent's starting rows, and the units the player's.
_HANDICAPS = tuple(range(80, 0, -10)) + tuple(range(9))


class _Tables:
    """Each is made when it is asked for: a match has no room for them all."""

    def __len__(self) -> int:
        return len(_LEVELS)

    def __getitem__(self, at: int) -> Table:
        level = _LEVELS[at]
        number, name = (24 + level, level) if level <= 5 else (34 + level, NAMES[level])
        medals = _ANY_WIN[: _MEDALS[level]]
        return Table(number, "VERSUS %s" % name, (-TICKS,), ("level", level), medals=medals)


MODE = Mode(
    11,
    "versus",
    "SEND GARBAGE, OUTLAST THEM",
    options=(
        Option(90, "level", 0, (0,) + _LEVELS, "COMPUTER", "WHOM YOU PLAY", NAMES),
        Option(91, "rounds", 1, (1, 2, 3), "FIRST TO", "ROUNDS THAT WIN THE MATCH"),
        Option(92, "handicap", 0, _HANDICAPS, "HANDICAP", "STARTING ROWS. NO RECORDS"),
        Option(
            93,
            "sudden_death",
            0,
            (0, 1),
            "SUDDEN DEATH",
            "ROWS RISE AFTER 3 MINUTES",
            ("OFF", "ON"),
        ),
    ),
    tables=_Tables(),  # type: ignore[arg-type]
    program="versus",
    about="BIG CLEARS SEND GARBAGE, OR\nCANCEL WHAT IS COMING TO YOU\nWHOEVER TOPS OUT LOSES",
)


def rules(level: int = 0, rounds: int = 1, handicap: int = 0, sudden_death: int = 0) -> "Rules":
    from stackwell.versus.rounds import against_idle

    terms = terms_of(rounds, handicap, sudden_death)
    if not level:
        return against_idle(terms)
    from stackwell.bot.levels import LEVELS  # here, so that play keeps only the one level
    from stackwell.versus.computer import against_computer

    return against_computer(NAMES[level].encode(), LEVELS[level - 1], terms)


def terms_of(rounds: int, handicap: int, sudden_death: int) -> "Terms":
    return rounds, handicap % 10, handicap // 10, sudden_death


def cards(game: "Game") -> "list[Card]":
    match: Match = game.mechanic  # type: ignore[assignment]
    return match.cards()


def results(game: "Game") -> "Figures":
    match: Match = game.mechanic  # type: ignore[assignment]
    return [("SENT", match.sent), ("CANCELLED", match.cancelled)]
