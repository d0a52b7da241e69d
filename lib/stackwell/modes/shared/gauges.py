"""Cards that show something other than a number. They are here so that they go with their mode."""

from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import PANEL
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.gfx.pen import Pen

_STEPS = const(8)  # of a segment


class Gauge:
    """It stands in for a card's number format, and to the view it is a `view.parts.Part`."""

    def place(
        self, pen: "Pen", box: "tuple[int, int, int]", font: bytes, read: "Callable[[], int]"
    ) -> None:
        self.pen = pen
        self.x, self.y, self.width = box
        self.height = font[0]
        self._font = font
        self._read = read
        self._value = 0
        pen.canvas.reserve(self.width * self.height)

    def catch_up(self) -> None:
        self._value = self._read()

    def draw(self) -> None:
        if self._read() != self._value:
            self.catch_up()
            pen = self.pen
            pen.canvas.open(self.x, self.y, self.width, self.height)
            pen.lay(self.x, self.y, self.width, self.height, PANEL)
            self.paint()
            pen.canvas.send()

    def paint(self) -> None:
        raise NotImplementedError


class Word(Gauge):
    """One of `words`, by its place."""

    def __init__(self, words: "Sequence[bytes]") -> None:
        self._words = words

    def paint(self) -> None:
        pen, middle = self.pen, self.x + self.width // 2
        pen.write(self._words[self._value], middle, self.y, pen.theme.accent, self._font, CENTRE)


class Bar(Gauge):
    """A row of segments. The value's low byte is how many eighths of one are lit, from the left.

    The next byte is a segment to leave out, counted from 1. Those still unlit are half as high.
    """

    def __init__(self, segments: int) -> None:
        self._segments = segments

    def paint(self) -> None:
        canvas, theme = self.pen.canvas, self.pen.theme
        pitch = (self.width - 1) // self._segments
        left = self.x + (self.width - pitch * self._segments + 1) // 2
        for i in range(self._segments):
            if i + 1 != self._value >> 8:
                x, lit = left + i * pitch, (self._value & 0xFF) - i * _STEPS
                if lit >= _STEPS:
                    canvas.fill(x, self.y, pitch - 1, self.height, theme.accent)
                    continue
                low = self.y + self.height // 2
                canvas.fill(x, low, pitch - 1, self.height - self.height // 2, theme.dim)
                if lit > 0:
                    width = ((pitch - 1) * lit + _STEPS - 1) // _STEPS
                    canvas.fill(x, self.y, width, self.height, theme.text)
