"""A figure beside the well, of which only the digits that changed are sent."""

from stackwell.gfx.number_formats import PLAIN, SECONDS
from stackwell.gfx.theme import ACCENT, PANEL, TEXT
from stackwell.portable import const
from stackwell.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.gfx.interfaces import SketchedBox
    from stackwell.gfx.pen import Pen
    from stackwell.view.layout import Layout

_LONGEST = const(10)
_MOST_APART = const(4)  # digits that can be sent apart from the rest
_ZERO = const(48)
_PLUS = const(43)
_MINUS = const(45)


class Number(Part):
    """`read()` gives the value. It is centred in its rectangle, smaller if need be."""

    def __init__(
        self,
        pen: "Pen",
        box: "tuple[int, int, int]",
        font: bytes,
        read: "Callable[[], int]",
        form: bytes = PLAIN,
        scale: int = 1,
    ) -> None:
        super().__init__(pen, box + (font[0] * scale,), PANEL)
        self.colour = TEXT
        self._best_font = self._font = font
        self._best_scale = self._scale = scale
        self._read = read
        self._signed = form.endswith(b"+")
        self._form = form[:-1] if self._signed else form
        self._value = -1
        self._digits = bytearray(_LONGEST)  # from the right
        self._text = bytearray(_LONGEST)
        self._length = self._start = self._end = self._advance = 0
        for each, times in ((font, scale), (font, 1), (pen.theme.small, 1), (pen.narrow, 1)):
            digit = pen.canvas.measure(each, b"0", 1) * times * self.height
            for count in range(_MOST_APART):
                pen.canvas.reserve((count + 1) * digit)

    def catch_up(self) -> None:
        self._spell(self._read())

    def draw(self) -> None:
        value = self._read()
        if value == self._value:
            return
        changed = self._spell(value)
        if changed < 0 or self._end > self.x + self.width:
            self.send(self.x, self.width)
        else:
            self.send(self._end - changed * self._advance, changed * self._advance)

    def paint(self) -> None:
        pen, font, scale = self.pen, self._font, self._scale
        y = self.y + (self.height - font[0] * scale) // 2
        colour = pen.theme.colours[self.colour]
        pen.canvas.text(font, self._text, self._length, self._start, y, colour, scale)

    def sketch(self) -> "SketchedBox":
        return self._start, self.y, self._end - self._start, self.height, self.colour, True

    def _spell(self, value: int) -> int:
        """Take a value. Returns how many digits at the end changed, or -1 for more than that."""
        self._value = value
        value = abs(value)
        digits, form = self._digits, self._form
        length = changed = 0
        first_mark = _MOST_APART
        while value or length <= len(form):
            code = form[length] if length < len(form) else 10
            if code <= 10:
                code, value = _ZERO + value % code, value // code
            elif length < first_mark:
                first_mark = length
            if digits[length] != code:
                digits[length] = code
                changed = length + 1
            length += 1
        if self._signed:
            digits[length] = _MINUS if self._value < 0 else _PLUS
            length += 1
        if length != self._length or changed > first_mark or self._signed:
            self._place(length)
            return -1
        for i in range(changed):
            self._text[length - 1 - i] = digits[i]
        return changed

    def _place(self, length: int) -> None:
        pen, text, font = self.pen, self._text, self._best_font
        self._length = length
        for i in range(length):
            text[length - 1 - i] = self._digits[i]
        width = pen.canvas.measure(font, text, length)
        self._scale = self._best_scale if width * self._best_scale <= self.width + 1 else 1
        if width > self.width:
            font = pen.theme.small
            if pen.canvas.measure(font, text, length) > self.width:
                font = pen.narrow
            width = pen.canvas.measure(font, text, length)
        self._font = font
        self._start = self.x + (self.width - (width - 1) * self._scale) // 2
        self._end = self._start + width * self._scale
        self._advance = pen.canvas.measure(font, b"0", 1) * self._scale


class Clock(Part):
    """A race's clock: large minutes and seconds, over the hundredths that `read()` counts."""

    def __init__(self, pen: "Pen", layout: "Layout", read: "Callable[[], int]") -> None:
        x, self.y, width, self.height = layout.figures[0]
        large, small, scale = pen.theme.large, pen.theme.small, layout.clock_scale
        y = self.y + (self.height - large[0] * scale - small[0] - 1) // 2
        self._seconds = Number(pen, (x, y, width), large, lambda: read() // 100, SECONDS, scale)
        box = (x, y + large[0] * scale + 1, width)
        self._hundredths = Number(pen, box, small, lambda: read() % 100, b"\x0a")
        self._seconds.colour = ACCENT

    def catch_up(self) -> None:
        self._seconds.catch_up()
        self._hundredths.catch_up()

    def draw(self) -> None:
        self._seconds.draw()
        self._hundredths.draw()

    def paint(self) -> None:
        self._seconds.paint()
        self._hundredths.paint()

    def sketch(self) -> "SketchedBox":
        return self._seconds.sketch()
