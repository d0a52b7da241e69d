"""The player at the other end of a connection, as a match's opponent.

Each side declares once how its round ended: it topped out, or it survived to hear that the other
had. The verdict follows from the two declarations alone, so both sides reach the same one.
"""

from stackwell.portable import const
from stackwell.versus.link.connection import LOST_AFTER
from stackwell.versus.opponent import DRAWN, LOST, UNDECIDED, WON, Opponent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.versus.link.connection import Connection

# A status, from its lowest bit: the incoming rows (6 bits), the rows sent in this round (12), the
# flags (6) and the round (6). Both counts wrap.
_SENT_AT = const(6)
_ROUND_AT = const(24)
_SENT = const(0xFFF)
_TOPPED_OUT = const(1 << 18)
_SURVIVED = const(1 << 19)
_READY = const(1 << 20)  # for the next round
_PAUSED = const(1 << 21)
_DEAF = const(1 << 22)  # it hears nothing, though it may be heard
_LOADED = const(1 << 23)

_MOST_ROWS = const(255)  # far more than can be sent before a silence stops the game
_MOST_TOTAL = const(0x7FFF)
_LOADING_TICKS = const(600)

# Why the game has to stand still.
NO_HOLD = const(0)
THEY_LOAD = const(1)
THEY_PAUSED = const(2)
LINK_LOST = const(3)


class Remote(Opponent):
    """Its screen calls `tick` even while the game stands still, and sets `loaded` and `paused`."""

    name = b"THEM"

    def __init__(self, connection: "Connection") -> None:
        super().__init__(connection.their_well)  # type: ignore[arg-type]
        self.connection = connection
        self.loaded = self.paused = False
        self._round = -1
        self.start_round(0)

    def start_round(self, seed: int) -> None:
        self._round = self._round + 1 & 63
        self._flags = self._sent = self._received = self._their_report = 0

    def tick(self, incoming: int, is_busy: bool = False) -> int:
        """Report our own incoming rows, and return the reason to stand still, if any."""
        connection = self.connection
        connection.tick(is_busy)
        theirs = connection.their_status
        self.incoming = theirs & 63
        if theirs >> _ROUND_AT == self._round:
            self._their_report = theirs
        if connection.their_well.changed:
            connection.their_well.changed, self.grid_changed = False, True
        deaf = connection.silence >= (LOST_AFTER if theirs & _LOADED else _LOADING_TICKS)
        flags = self._flags | _LOADED * self.loaded | _PAUSED * self.paused | _DEAF * deaf
        counts = self._sent << _SENT_AT | min(incoming, 63)
        connection.status = self._round << _ROUND_AT | flags | counts
        if deaf or theirs & _DEAF:
            return LINK_LOST
        if not theirs & _LOADED:
            return THEY_LOAD
        return THEY_PAUSED if theirs & _PAUSED else NO_HOLD

    def report_totals(self, pieces: int, cancelled: int) -> None:
        """Once the match is over, for the other side's results."""
        self.connection.totals = min(pieces, _MOST_TOTAL) << 15 | min(cancelled, _MOST_TOTAL)

    def totals(self) -> "tuple[int, int] | None":
        totals = self.connection.their_totals
        return (totals >> 15, totals & _MOST_TOTAL) if totals else None

    def work(self) -> bool:
        return self.connection.work()

    def exchange(self, rows: int) -> int:
        self._sent = self._sent + rows & _SENT
        new = (self._their_report >> _SENT_AT) - self._received & _SENT
        if new > _MOST_ROWS:
            return 0
        self._received = self._received + new & _SENT
        return new

    def verdict(self, topped_out: bool) -> int:
        theirs = self._their_report
        if topped_out:
            self._flags = _TOPPED_OUT
            return DRAWN if theirs & _TOPPED_OUT else LOST if theirs & _SURVIVED else UNDECIDED
        if theirs & _TOPPED_OUT:
            self._flags = _SURVIVED
            return WON
        return UNDECIDED

    def is_ready(self) -> bool:
        """They are ready only once they have their verdict, so ours need be repeated no longer."""
        self._flags |= _READY
        has_begun = self.connection.their_status >> _ROUND_AT == self._round + 1 & 63
        return has_begun or self._their_report & _READY != 0
