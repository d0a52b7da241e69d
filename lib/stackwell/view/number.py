"""A figure beside the well, of which only the digits that changed are sent."""

from stackwell.gfx.number_formats import PLAIN
from stackwell.gfx.theme import PANEL
from stackwell.portable import const
from stackwell.view.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.gfx.pen import Pen

_LONGEST = const(10)
_MOST_APART = const(4)  # digits that can be sent apart from the rest
_ZERO = const(48)


class Number(Part):
    """`read()` gives the value. It is centred in its rectangle, in the small font if need be."""

    def __init__(
        self,
        pen: "Pen",
        box: "tuple[int, int, int]",
        font: bytes,
        read: "Callable[[], int]",
        form: bytes = PLAIN,
    ) -> None:
        super().__init__(pen, box + (font[0],), PANEL)
        self._best_font = self._font = font
        self._read = read
        self._form = form
        self._value = -1
        self._digits = bytearray(_LONGEST)  # from the right
        self._text = bytearray(_LONGEST)
        self._length = self._start = self._end = self._advance = 0
        for each in (font, pen.theme.small):
            for count in range(_MOST_APART):
                pen.canvas.reserve((count + 1) * pen.canvas.measure(each, b"0", 1) * self.height)

    def catch_up(self) -> None:
        """Take the value without sending it, because a `paint` is to follow."""
        self._spell(self._read())

    def draw(self) -> None:
        value = self._read()
        if value == self._value:
            return
        changed = self._spell(value)
        if changed < 0:
            self.send(self.x, self.width)
        else:
            self.send(self._end - changed * self._advance, changed * self._advance)

    def paint(self) -> None:
        pen, font = self.pen, self._font
        y = self.y + (self.height - font[0]) // 2
        pen.canvas.text(font, self._text, self._length, self._start, y, pen.theme.text, 1)

    def _spell(self, value: int) -> int:
        """Take a value. Returns how many digits at the end changed, or -1 for more than that."""
        self._value = value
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
        if length != self._length or changed > first_mark:
            self._place(length)
            return -1
        for i in range(changed):
            self._text[length - 1 - i] = digits[i]
        return changed

    def _place(self, length: int) -> None:
        canvas = self.pen.canvas
        self._length = length
        for i in range(length):
            self._text[length - 1 - i] = self._digits[i]
        self._font = self._best_font
        if canvas.measure(self._font, self._text, length) > self.width:
            self._font = self.pen.theme.small
        width = canvas.measure(self._font, self._text, length)
        self._start = self.x + (self.width - width + 1) // 2
        self._end = self._start + width
        self._advance = canvas.measure(self._font, b"0", 1)
