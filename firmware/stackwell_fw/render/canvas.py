"""Drawing without a frame buffer.

A patch is a small rectangle of the screen: open one, draw into it in screen coordinates, and
send it. Whatever falls outside is clipped, so a whole screen is the same drawing done band by band.
Colours are RGB565. The patch holds them with their bytes swapped, as the panel wants them.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.drivers.panel import Panel

_FIRST_CODE = const(32)
_PLACEHOLDER = const(127 - _FIRST_CODE)


class Canvas:
    def __init__(self, panel: "Panel", width: int, height: int, band_height: int = 12) -> None:
        """A patch holds as many pixels as `band_height` rows of the screen."""
        self.width = width
        self.height = height
        self.band_height = band_height
        self.pixels = bytearray(2 * width * band_height)
        self.left = self.top = self.right = self.bottom = 0  # of the open patch
        self.panel = panel
        self._whole = memoryview(self.pixels)
        self._views: dict[int, memoryview] = {}

    def reserve(self, area: int) -> None:
        """Prepare to send patches of that many pixels without allocating.

        SPI.write takes no length, so each size needs a view of its own.
        """
        self._views[area] = self.view(area)

    def forget_reserved(self) -> None:
        self._views = {}

    @micropython.viper
    def open(self, x: int, y: int, width: int, height: int) -> object:
        self.left = x
        self.top = y
        self.right = x + width
        self.bottom = y + height

    @micropython.viper
    def send(self) -> object:
        width = int(self.right) - int(self.left)
        height = int(self.bottom) - int(self.top)
        area = width * height
        self.panel.send(
            self.left, self.top, width, height, self._views.get(area) or self.view(area)
        )

    def view(self, area: int) -> memoryview:
        return self._whole[: 2 * area]

    @micropython.viper
    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> object:
        left = int(self.left)
        top = int(self.top)
        stride = int(self.right) - left
        rows = int(self.bottom) - top
        x -= left
        y -= top
        x_end = x + width if x + width < stride else stride
        y_end = y + height if y + height < rows else rows
        x = x if x > 0 else 0
        y = y if y > 0 else 0
        if x < x_end and y < y_end:
            colour = colour >> 8 | (colour & 0xFF) << 8
            _fill(y * stride + x, x_end - x, colour, y_end - y, stride, self.pixels)

    @micropython.viper
    def text(
        self, font: object, text: object, count: int, x: int, y: int, colour: int, scale: int
    ) -> int:
        """Draw the first `count` bytes of a text with its top left at (x, y); return its end."""
        glyphs = ptr8(font)
        codes = ptr8(text)
        out = ptr16(self.pixels)
        left = int(self.left)
        stride = int(self.right) - left
        height = glyphs[0]
        swapped = colour >> 8 | (colour & 0xFF) << 8
        x -= left
        y -= int(self.top)
        end_row = int(self.bottom) - int(self.top)
        end_row = end_row if end_row < y + height * scale else y + height * scale
        first_row = y if y > 0 else 0
        first_line = 1  # a glyph's width comes before its lines
        while y + first_line * scale <= first_row:
            first_line += 1
        for i in range(count):
            glyph = codes[i] - _FIRST_CODE
            if glyph < 0 or glyph >= glyphs[1]:
                glyph = _PLACEHOLDER
            at = 2 + glyph * (height + 1)
            advance = glyphs[at] * scale
            line = first_line
            row = first_row if x + advance > 0 and x < stride else end_row
            while row < end_row:
                bits = glyphs[at + line]
                column = x
                while bits:
                    end = column + scale
                    if bits & 1:
                        while end - column:
                            if uint(column) < uint(stride):  # so it is not negative either
                                out[row * stride + column] = swapped
                            column += 1
                    column = end
                    bits >>= 1
                row += 1
                if not y + line * scale - row:
                    line += 1
            x += advance
        return x + left

    @micropython.viper
    def measure(self, font: object, text: object, count: int) -> int:
        """The width of the first `count` bytes of a text, with the space that follows them."""
        glyphs = ptr8(font)
        codes = ptr8(text)
        width = 0
        for i in range(count):
            glyph = codes[i] - _FIRST_CODE
            if glyph < 0 or glyph >= glyphs[1]:
                glyph = _PLACEHOLDER
            width += glyphs[2 + glyph * (glyphs[0] + 1)]
        return width


# Viper keeps a function's first two variables in registers, so an inner loop's come first.
# It also tests `end - at` in half the time of `at < end`.


@micropython.viper
def _fill(at: int, end: int, colour: int, rows: int, stride: int, pixels: object) -> object:
    """`end` arrives as the width. All but a row's odd ends go two pixels at a time."""
    out = ptr16(pixels)
    pairs = ptr32(pixels)
    start = at
    width = end
    single = colour
    colour |= colour << 16
    while rows:
        out[start] = single
        out[start + width - 1] = single
        at = start + 1 >> 1
        end = start + width >> 1
        while end - at:
            pairs[at] = colour
            at += 1
        start += stride
        rows -= 1
