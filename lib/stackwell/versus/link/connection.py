"""Finds the other handheld on any carrier, and then keeps each side told of the other's status.

A status is one number that holds all that the other side needs, so a packet that is lost, or that
comes twice, does no harm. One connection serves one match.
"""

from stackwell.portable import const
from stackwell.versus.link.packets import VERSION, Reader, Writer
from stackwell.versus.link.wells import ROW_SYMBOLS, OurWell, TheirWell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.versus.link.interfaces import Carrier
    from stackwell.versus.rounds import Terms

    Tally = tuple[int, int]

# The kinds of packet, and their lengths in symbols after the version, kind and sender.
HELLO = const(0)
STATUS = const(1)
GOODBYE = const(2)
TOTALS = const(3)
_HEAD_SYMBOLS = const(5)
_WISH_SYMBOLS = const(5)  # the terms, and the number of matches in the tally
_HELLO_SYMBOLS = const(4 + _WISH_SYMBOLS)
_STATUS_SYMBOLS = const(13)
_TOTALS_SYMBOLS = const(5)

_IDS = const(0xFFFFFF)
_NUMBERS = const(0xFFF)
_MOST_ROUNDS = const(3)
_MOST_HANDICAP = const(8)

# In ticks since the last packet. Each costs both sides some milliseconds, so they are spaced out.
_NEWS_AFTER = const(2)
_ANSWER_AFTER = const(4)
_REPEAT_AFTER = const(6)
_HEARTBEAT = const(8)

LOST_AFTER = const(60)  # ticks of silence
_LONG_AGO = const(3600)

_READS_A_TICK = const(8)  # nearly three packets' worth; a flood gets no more of our time
_LEAST_READS = const(2)  # enough to keep up with the other side at its busiest
_GOODBYES = const(3)  # nobody stays to hear an answer


class Connection:
    """Set `status`, 30 bits that are 0 until the game is loaded, and read `their_status`.

    `terms` are our wish, and then what both have agreed. `tally` is the matches won and lost
    against this player. `silence` is the ticks since they were last heard. `totals`, once set,
    are 30 more bits that go with each status.
    """

    def __init__(
        self, carriers: "Sequence[Carrier]", random: int, terms: "Terms", tally: "Tally" = (0, 0)
    ) -> None:
        self._readers = [Reader(carrier) for carrier in carriers]
        self._writer = Writer()
        self._id = random % _IDS + 1
        self._their_id = 0
        self._their_wish = bytearray(_WISH_SYMBOLS)
        self._heard_on: Reader | None = None
        self.terms, self.tally = terms, tally
        self.connected = self.other_version = self.said_goodbye = self.invited = False
        self.status = self.their_status = self._numbered_status = 0
        self.totals = self.their_totals = 0
        self.our_well, self.their_well = OurWell(), TheirWell()
        self._number = 1
        self._acknowledged = self._their_number = 0
        self.silence = self._since_sent = _LONG_AGO
        self._reads_left = 0
        self._may_send = self._owes_answer = False

    def seed(self) -> int:
        """The same on both sides."""
        return (self._id ^ self._their_id) << 6 | self._id + self._their_id & 63

    def count(self, won: bool) -> None:
        """The match is over."""
        self.tally = self.tally[0] + won, self.tally[1] + (not won)

    def has_ended(self) -> bool:
        """Whether they have left, or are looking for a new match."""
        return self.said_goodbye or (self.invited and self.silence >= LOST_AFTER)

    def is_acknowledged(self) -> bool:
        return self._acknowledged == self._number and self.status == self._numbered_status

    def tick(self, is_busy: bool = False) -> None:
        """Finish what the last tick left undone, and give `work` this one's to do.

        If it `is_busy`, a backlog waits for a tick with time to spare.
        """
        if is_busy:
            self._reads_left = max(0, self._reads_left + _LEAST_READS - _READS_A_TICK)
        while self.work():
            pass
        if self.silence < _LONG_AGO:
            self.silence += 1
        self._since_sent += 1
        self._reads_left = _READS_A_TICK
        self._may_send = True

    def work(self) -> bool:
        """Read a few bytes or send a packet, and say whether there was anything to do."""
        if self._reads_left:
            self._reads_left -= 1
            busy = False
            for reader in self._readers:
                if reader.fill():
                    busy = True
                    if reader.scan():
                        self._receive(reader)
            if busy:
                return True
            self._reads_left = 0
        if self._may_send:
            self._may_send = False
            return self._send_status() if self.connected else self._send_hello()
        return False

    def close(self, for_good: bool = True) -> None:
        if for_good and self.connected:
            self._since_sent = _LONG_AGO
            self._send_status()  # they may not have heard yet how the match ended
            self._begin(GOODBYE)
            self._send(_GOODBYES)
        for reader in self._readers:
            reader.carrier.close()
        self._readers = []

    # Sending

    def _send_hello(self) -> bool:
        if self._since_sent < _HEARTBEAT and not self._owes_answer:
            return False
        packet = self._begin(HELLO)
        packet.put(self._their_id, 4)
        for term in self.terms:
            packet.put(term, 1)
        packet.put(sum(self.tally), 1)
        self._send(1)
        return True

    def _send_status(self) -> bool:
        if self._since_sent < _NEWS_AFTER:
            return False
        well = self.our_well
        is_new, has_new_rows = self.status != self._numbered_status, well.has_changed()
        if not (is_new or has_new_rows):
            is_known = self._acknowledged == self._number and well.is_known()
            wait = _HEARTBEAT if is_known else _REPEAT_AFTER
            if self._since_sent < (_ANSWER_AFTER if self._owes_answer else wait):
                return False
        with_row = has_new_rows or not well.is_known()
        if (with_row and well.choose_row()) or is_new:
            self._number = self._number + 1 & _NUMBERS
            self._numbered_status = self.status
        packet = self._begin(STATUS)
        packet.put(self._number << 12 | self._their_number, 4)
        packet.put(self.status, 5)
        packet.put(self.their_well.bits, 4)
        if with_row:
            well.put_row(packet)
        self._send(1)
        if self.totals:
            self._begin(TOTALS).put(self.totals, _TOTALS_SYMBOLS)
            self._send(1)
        return True

    def _begin(self, kind: int) -> Writer:
        """In a match the sender is named by the difference of the ids, which no other match has."""
        sender = self._id if kind == HELLO else self._id - self._their_id & _IDS
        self._writer.begin()
        self._writer.put(kind << 24 | sender, _HEAD_SYMBOLS)
        return self._writer

    def _send(self, times: int) -> None:
        packet = self._writer
        packet.finish()
        self._since_sent, self._owes_answer = 0, False
        for reader in self._readers:
            for _ in range(times):
                reader.carrier.write(packet.text, packet.length)

    # Receiving

    def _receive(self, packet: Reader) -> None:
        if packet.take(1) != VERSION:
            self.other_version = True
        elif packet.left >= _HEAD_SYMBOLS:
            kind, sender = packet.take(1), packet.take(4)
            if kind == HELLO:
                self._receive_hello(packet, sender)
            elif packet is self._heard_on and sender == self._their_id - self._id & _IDS:
                if kind == STATUS:
                    self._receive_status(packet)
                elif kind == GOODBYE:
                    self.said_goodbye = True
                elif kind == TOTALS and packet.left == _TOTALS_SYMBOLS:
                    self.their_totals = packet.take(_TOTALS_SYMBOLS)

    def _receive_hello(self, packet: Reader, sender: int) -> None:
        if packet.left != _HELLO_SYMBOLS or sender in (0, self._id):  # an echo is not a player
            return
        heard, symbols, at = packet.take(4), packet.symbols, packet.at
        handicap = max(symbols[at + 1], symbols[at + 2])
        if not 1 <= symbols[at] <= _MOST_ROUNDS or handicap > _MOST_HANDICAP:
            return
        if self.connected:
            self.invited = self.invited or sender != self._their_id
        elif packet is self._heard_on or self.silence >= LOST_AFTER:  # one caller at a time
            self._owes_answer = sender != self._their_id
            self._heard_on, self._their_id = packet, sender
            self._their_wish = symbols[at : at + _WISH_SYMBOLS]
            self.silence = 0
            if heard == self._id:
                self._connect(packet)

    def _connect(self, chosen: Reader) -> None:
        for reader in self._readers:
            if reader is not chosen:
                reader.carrier.close()
        self._readers = [chosen]
        ours, (rounds, their_rows, our_rows, sudden_death, matches) = self.terms, self._their_wish
        our_rows, their_rows = max(ours[1], our_rows), max(ours[2], their_rows)
        self.terms = min(ours[0], rounds), our_rows, their_rows, max(ours[3], sudden_death)
        if matches != sum(self.tally) & 63:  # it is somebody else, or they have been away
            self.tally = 0, 0
        self.connected = True
        self._since_sent = _LONG_AGO  # they must hear at once, before we fall silent to load

    def _receive_status(self, packet: Reader) -> None:
        if packet.left not in (_STATUS_SYMBOLS, _STATUS_SYMBOLS + ROW_SYMBOLS):
            return
        numbers = packet.take(4)
        ahead = (numbers >> 12) - self._their_number & _NUMBERS
        if ahead > _NUMBERS // 2:  # a newer packet has overtaken it
            return
        if not self.connected:
            self._connect(packet)
        if ahead:
            self._their_number, self._owes_answer = numbers >> 12, True
        self._acknowledged = numbers & _NUMBERS
        self.their_status = packet.take(5)
        self.our_well.echo = packet.take(4) & 0xFFFFF
        if packet.left:
            self.their_well.take_row(packet)
        self.silence, self.invited = 0, False
