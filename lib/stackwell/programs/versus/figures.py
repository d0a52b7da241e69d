"""What the results say of a match."""

from stackwell.engine.rules import TICKS_PER_SECOND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.versus.rounds import Match
    from stackwell.versus.side import Side

    Report = tuple[bool, str, int, str, list[tuple[str, str, str]]]

_LABELS = ("ATTACK/MIN", "PIECES/S", "ROWS SENT", "CANCELLED")


def report_of(match: "Match", totals: "tuple[int, int] | None") -> "Report":
    """Whether it was won, the heading, its time, the opponent's name, and the table."""
    game = match.game
    heading = "YOU %s %d-%d" % ("WIN" if game.won else "LOSE", match.wins, match.losses)
    return game.won, heading, game.ticks, match.opponent.name.decode(), _table_of(match, totals)


def _table_of(match: "Match", totals: "tuple[int, int] | None") -> "list[tuple[str, str, str]]":
    """A label, the player's figure and the opponent's, as far as that is known here.

    `totals` are the pieces and the cancelled rows of an opponent that plays elsewhere.
    """
    other = match.opponent.game
    theirs = ["-", "-", str(match.received), "-"]
    if other:
        side: Side = other.mechanic  # type: ignore[assignment]
        theirs = _figures(other.score.pieces, side.sent, side.cancelled, match)
    elif totals:
        theirs = _figures(totals[0], match.received, totals[1], match)
    ours = _figures(match.game.score.pieces, match.sent, match.cancelled, match)
    return list(zip(_LABELS, ours, theirs))


def _figures(pieces: int, sent: int, cancelled: int, match: "Match") -> "list[str]":
    hundredths = pieces * 100 * TICKS_PER_SECOND // max(match.play_ticks, 1)
    pace = "%d.%02d" % divmod(hundredths, 100)
    return [str(match.attack_a_minute(sent, cancelled)), pace, str(sent), str(cancelled)]
