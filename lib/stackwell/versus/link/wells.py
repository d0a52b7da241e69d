"""Each side's picture of the other's well, kept up a row at a time.

A row has a bit that flips with each new content. The other side echoes all twenty bits, and a row
is repeated, unchanged, until its echo agrees.
"""

from stackwell.engine.cells import GARBAGE, KIND
from stackwell.portable import WHOLE, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid
    from stackwell.versus.link.packets import Reader, Writer

_WIDTH = const(10)
_HEIGHT = const(20)
ROW_SYMBOLS = const(1 + _WIDTH)


class OurWell:
    """`echo` is what the other side last said of the rows' bits."""

    def __init__(self) -> None:
        self._sent = memoryview(bytearray(_WIDTH * _HEIGHT))
        self._sent_rows = [self._sent[y * _WIDTH : (y + 1) * _WIDTH] for y in range(_HEIGHT)]
        self._cells, self._rows = self._sent, self._sent_rows  # until there is a game
        self._bits = self.echo = self._y = 0

    def watch(self, grid: "Grid") -> None:
        self._cells, self._rows = memoryview(grid.cells)[: _WIDTH * _HEIGHT], grid.rows

    def has_changed(self) -> bool:
        return self._cells != self._sent

    def is_known(self) -> bool:
        return self.echo == self._bits

    def choose_row(self) -> bool:
        """Turn to the next row that has to be sent, and say whether its content is new."""
        y, unknown = self._y, self._bits ^ self.echo
        for _ in range(_HEIGHT):
            y = self._y = (y + 1) % _HEIGHT
            if unknown >> y & 1:
                break
            if self._rows[y] != self._sent_rows[y]:
                self._sent_rows[y][WHOLE] = self._rows[y]
                self._bits ^= 1 << y
                return True
        return False

    def put_row(self, packet: "Writer") -> None:
        y = self._y
        packet.put(y << 1 | self._bits >> y & 1, 1)
        packet.put_each(self._sent_rows[y], KIND)


class TheirWell:
    """As much of a `Grid` as it takes to draw one, in a fraction of the memory."""

    def __init__(self) -> None:
        self.cells = bytearray(_WIDTH * _HEIGHT)
        self.marks = self.full_rows = bytearray(_WIDTH * _HEIGHT)
        self.bits = 0
        self.changed = False

    def take_row(self, packet: "Reader") -> None:
        head = packet.take(1)
        y = head >> 1
        if y < _HEIGHT and (head ^ self.bits >> y) & 1:
            self.bits ^= 1 << y
            self.changed = True
            for x in range(_WIDTH):
                self.cells[y * _WIDTH + x] = min(packet.symbols[packet.at + x], GARBAGE)
