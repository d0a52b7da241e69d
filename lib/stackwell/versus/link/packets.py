"""Packets on a stream of bytes: `#`, a version, a body and a CRC in six-bit symbols, then `$`.

A symbol travels as one of the characters from `0` to `o`. So no byte is a control character, and
to a REPL a packet is the start of a comment. Every version of the protocol keeps this framing.
"""

from array import array

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.versus.link.interfaces import Carrier

VERSION = const(2)
LONGEST = const(64)  # symbols, with the version and the CRC
START = const(0x23)
END = const(0x24)
ZERO = const(0x30)

# CRC-24/OPENPGP. It fills four symbols, and stays a small integer. It is sent inverted, or a
# zero added to a packet would go unnoticed. Run on over its own symbols, it leaves the residue.
_CRC_SYMBOLS = const(4)
_CRC_START = const(0xB704CE)
_POLYNOMIAL = const(0x1864CFB)
_RESIDUE = const(0xEDF8CE)

_CHUNK = const(12)  # bytes read between two looks at the buttons
_OUTSIDE = const(LONGEST + 1)  # as a length: waiting for the next START


def _crc_step(symbol: int) -> int:
    crc = symbol << 18
    for _ in range(6):
        crc = crc << 1 ^ (_POLYNOMIAL if crc >> 23 else 0)
    return crc


_CRC_STEPS = array("i", [_crc_step(symbol) for symbol in range(64)])


class Writer:
    """Builds a packet in the first `length` bytes of `text`."""

    def __init__(self) -> None:
        self.text = bytearray(LONGEST + 2)
        self.text[0] = START
        self.text[1] = ZERO + VERSION
        self.begin()

    def begin(self) -> None:
        self.length = 2

    def put(self, value: int, symbols: int) -> None:
        """Add the low bits of a number, the highest symbol first."""
        text, start = self.text, self.length
        at = self.length = start + symbols
        while at > start:
            at -= 1
            text[at] = ZERO + (value & 63)
            value >>= 6

    def put_each(self, values: memoryview, mask: int) -> None:
        text, at = self.text, self.length
        for value in values:
            text[at] = ZERO + (value & mask)
            at += 1
        self.length = at

    def finish(self) -> None:
        text, steps, crc = self.text, _CRC_STEPS, _CRC_START
        for at in range(1, self.length):
            crc = (crc & 0x3FFFF) << 6 ^ steps[crc >> 18 ^ text[at] - ZERO]
        self.put(~crc, _CRC_SYMBOLS)
        text[self.length] = END
        self.length += 1


class Reader:
    """Finds the whole, undamaged packets among a carrier's bytes, and skips all else.

    Once `scan` has found one, `take` reads on from its version, with `left` symbols to go.
    """

    def __init__(self, carrier: "Carrier") -> None:
        self.carrier = carrier
        self.symbols = bytearray(LONGEST)
        self.at = self.left = 0
        self._chunk = bytearray(_CHUNK)
        self._scanned = self._filled = 0
        self._length = _OUTSIDE
        self._crc = 0

    def fill(self) -> bool:
        """Fetch a few bytes, unless some are still to be scanned. Say whether there are any."""
        if self._scanned == self._filled:
            self._scanned, self._filled = 0, self.carrier.read(self._chunk)
        return self._filled != 0

    def scan(self) -> bool:
        """Go through those bytes up to the end of a packet, and say whether there was one."""
        length, crc = self._length, self._crc
        for at in range(self._scanned, self._filled):
            symbol = self._chunk[at] - ZERO
            if not symbol >> 6 and length < LONGEST:
                self.symbols[length] = symbol
                length += 1
                crc = (crc & 0x3FFFF) << 6 ^ _CRC_STEPS[crc >> 18 ^ symbol]
            elif symbol == START - ZERO:
                length, crc = 0, _CRC_START
            elif symbol == END - ZERO and _CRC_SYMBOLS < length <= LONGEST and crc == _RESIDUE:
                self._scanned, self._length = at + 1, _OUTSIDE
                self.at, self.left = 0, length - _CRC_SYMBOLS
                return True
            else:
                length = _OUTSIDE
        self._scanned, self._length, self._crc = self._filled, length, crc
        return False

    def take(self, symbols: int) -> int:
        value, start = 0, self.at
        self.at += symbols
        self.left -= symbols
        for at in range(start, self.at):
            value = value << 6 | self.symbols[at]
        return value
