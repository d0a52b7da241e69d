"""Records a game's input as it is played, mostly a byte an event, without allocating.

0x00-0xBF  an event in the high four bits; in the low four, the ticks that pass before it.
           Events 0-7 press that key, 8-10 release key 0-2, and 11 does nothing.
           A game with `held_keys` has no half turn and no hold. There, their events 5 and 7
           release the rotations 4 and 6, which keeps a long game within the buffer.
0xC0-0xFE  16 to 1008 ticks pass
0xFF       an escape. The next byte says what follows:
           0x01-0x1F  version 1's handling: this is its DAS, and four more bytes follow
           0x20-0x7F  a setting of the handling, by its place in STATE; its value follows
           0x80-0xBF  press that key
           0xC0-0xFF  release that key
"""

from binascii import crc32
from struct import pack_into, unpack_from

from stackwell.engine import keys
from stackwell.engine.state import fields
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game

CAPACITY = const(8000)  # bytes of input in the heap
PART_SIZE = const(4000)  # bytes of input that move to flash at a time
MOST_PARTS = const(15)
MAX_INPUT = const(CAPACITY + MOST_PARTS * PART_SIZE)
RELEASE = const(8)
NOTHING = const(11)
WAIT = const(0xBF)  # plus the number of sixteens
ESCAPE = const(0xFF)
SETTING = const(0x20)
PRESS_KEY = const(0x80)
RELEASE_KEY = const(0xC0)
VERSION_1_HANDLING_SIZE = const(6)

_LONGEST_EVENT = const(4)
_LONGEST_WAIT = const(63)

# A dump is the buffer itself. It starts with a checksum and the recorder's own state.
_STATE = "<HBIII"  # the last is 0, but in version 1
_START = const(19)
BUFFER_SIZE = const(_START + CAPACITY)


class Recorder:
    """Make it before the first tick or press, and add 1 to `clock` beside each tick.

    `resumed` is the `dump()` that was saved with this game. Once `cut`, it records no more.
    `part` is the number of the latest part of the input to have moved to flash, or 0.
    """

    def __init__(
        self,
        game: "Game",
        resumed: "bytes | memoryview" = b"",
        buffer: "bytearray | memoryview | None" = None,
        capacity: int = CAPACITY,
        part: int = 0,
    ) -> None:
        self._game = game
        self._buffer = buffer or bytearray(_START + capacity)
        room = min(len(self._buffer), _START + capacity)
        self._limit = room - _LONGEST_EVENT
        self._end = _START
        self._unusual = -1 << keys.COUNT | game.rules.held_keys << 1  # a bit for each such key
        self._settings = fields(game.handling, game.handling.STATE)
        self._recorded = [-1] * len(self._settings)
        self.countdown = game.delay
        self.clock = self.noted = self.part = 0  # `noted` is the clock at the latest event
        self.cut = bool(resumed or game.ticks)
        size = len(resumed)
        if _START <= size <= room and (unpack_from("<I", resumed)[0] == self._checksum(resumed)):
            self._buffer[:size] = resumed  # which may lie further on in it
            self._end = size
            self.countdown, cut, self.clock, self.noted, _ = unpack_from(_STATE, self._buffer, 4)
            self.cut, self.part = bool(cut), part
            self._recorded = [getattr(game.handling, field[1]) for field in self._settings]
        elif self.cut:
            self.countdown = 0
        self.note_handling()

    def press(self, key: int) -> None:
        gap = self.clock - self.noted
        at = self._end
        if self._unusual >> key & 1:
            self._escape(PRESS_KEY + key)
        elif gap < 16 and at < self._limit and not self.cut:
            self._buffer[at] = key << 4 | gap  # `_add`, without the time of a call
            self._end = at + 1
            self.noted += gap
        else:
            self._add(key)

    def release(self, key: int) -> None:
        if key <= keys.SOFT_DROP:
            self._add(RELEASE + key)
        elif self._game.rules.held_keys >> key & 1:
            self._add(key + 1)

    def note_handling(self) -> None:
        """Record each setting that has changed."""
        for place in range(len(self._settings)):  # `enumerate` would allocate
            field = self._settings[place]
            value = getattr(field[0], field[1])
            if value != self._recorded[place] and self._escape(SETTING + place):
                self._recorded[place] = self._buffer[self._end] = int(value)
                self._end += 1

    def input(self) -> memoryview:
        return memoryview(self._buffer)[_START : self._end]

    def has_a_part(self) -> bool:
        """Whether the start of the input can move to flash."""
        return self._end - _START >= PART_SIZE and self.part & MOST_PARTS < MOST_PARTS

    def let_go(self, part: int) -> None:
        """The start of the input is now in flash, as that part."""
        view = memoryview(self._buffer)
        view[_START : self._end - PART_SIZE] = view[_START + PART_SIZE : self._end]
        self._end -= PART_SIZE
        self.part = part

    def dump(self) -> memoryview:
        """A view of the recorder's own memory, good until the next event."""
        view = memoryview(self._buffer)[: self._end]
        pack_into(_STATE, view, 4, self.countdown, self.cut, self.clock, self.noted, 0)
        pack_into("<I", view, 0, self._checksum(view))
        return view

    def _add(self, event: int) -> None:
        while self.clock - self.noted > 15 and self._has_room():
            sixteens = min(self.clock - self.noted >> 4, _LONGEST_WAIT)
            self._buffer[self._end] = WAIT + sixteens
            self._end += 1
            self.noted += sixteens << 4
        if self._has_room():
            self._buffer[self._end] = event << 4 | self.clock - self.noted
            self._end += 1
            self.noted = self.clock

    def _escape(self, code: int) -> bool:
        if self.clock != self.noted:
            self._add(NOTHING)
        if not self._has_room():
            return False
        self._buffer[self._end] = ESCAPE
        self._buffer[self._end + 1] = code
        self._end += 2
        return True

    def _has_room(self) -> bool:
        self.cut = self.cut or self._end >= self._limit
        return not self.cut

    def _checksum(self, dump: "bytes | memoryview") -> int:
        # Started from the game, so that the dump of another game or another moment is refused.
        return int(crc32(memoryview(dump)[4:], self._game.seed ^ self._game.ticks))
