"""Cards that show something other than a number. Only the modes that have one load this."""

from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import PANEL
from stackwell.portable import const
from stackwell.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.gfx.pen import Pen

_STEPS = const(8)  # of a segment


class Gauge(Part):
    """It is sent whole, when what `read()` gives has changed."""

    def __init__(
        self, pen: "Pen", box: "tuple[int, int, int]", font: bytes, read: "Callable[[], int]"
    ) -> None:
        super().__init__(pen, box + (font[0],), PANEL)
        self._font = font
        self._read = read
        self._value = 0

    def catch_up(self) -> None:
        self._value = self._read()

    def draw(self) -> None:
        if self._read() != self._value:
            self.catch_up()
            super().draw()


class Word(Gauge):
    """One of `words`, by its place."""

    words: "Sequence[bytes]"

    def paint(self) -> None:
        pen, middle = self.pen, self.x + self.width // 2
        pen.write(self.words[self._value], middle, self.y, pen.theme.accent, self._font, CENTRE)


class Bar(Gauge):
    """A row of segments. The value's low byte is how many eighths of one are lit, from the left.

    The next byte is a segment to leave out, counted from 1. Those still unlit are half as high.
    """

    segments: int

    def paint(self) -> None:
        canvas, theme = self.pen.canvas, self.pen.theme
        pitch = (self.width - 1) // self.segments
        left = self.x + (self.width - pitch * self.segments + 1) // 2
        for i in range(self.segments):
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


def gauge(
    pen: "Pen",
    box: "tuple[int, int, int]",
    font: bytes,
    read: "Callable[[], int]",
    form: "int | tuple[str, ...]",
) -> Gauge:
    """A bar of that many segments, or one of those words."""
    if isinstance(form, int):
        bar = Bar(pen, box, font, read)
        bar.segments = form
        return bar
    word = Word(pen, box, font, read)
    word.words = [each.encode() for each in form]
    return word
