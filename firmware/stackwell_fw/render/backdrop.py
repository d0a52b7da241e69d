"""A theme's picture, streamed from flash through a buffer of a few rows."""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import File
    from stackwell_fw.render.canvas import Canvas

_LAYERS = const(3)
_PALETTE = const(512)  # bytes


class Backdrop:
    """A picture is a byte a pixel, with a palette for each layer that may lie over it.

    So a see-through panel costs no blending here: the host blended its palette.
    """

    def __init__(self, canvas: "Canvas", file: "File") -> None:
        self._canvas = canvas
        self._file = file
        self._palettes = [bytearray(_PALETTE) for _ in range(_LAYERS)]
        self._rows = bytearray(canvas.width * canvas.band_height)
        self._start = 0  # of the pixels, in the file
        self._first = self._end = 0  # the rows that the buffer holds

    def select(self, offset: int) -> None:
        self._file.seek(offset)
        for palette in self._palettes:
            self._file.readinto(palette)
        self._start = offset + _LAYERS * _PALETTE
        self._first = self._end = 0

    @micropython.viper
    def fill(self, x: int, y: int, width: int, height: int, layer: int) -> object:
        """Fill as much of a rectangle as lies in the open patch."""
        canvas = self._canvas
        left = int(canvas.left)
        top = int(canvas.top)
        right = int(canvas.right)
        stride = right - left
        screen_width = int(canvas.width)
        right = x + width if x + width < right else right
        right = right if right < screen_width else screen_width
        bottom = y + height if y + height < int(canvas.bottom) else int(canvas.bottom)
        x = x if x > left else left
        y = y if y > top else top
        first = int(self._first)
        end = int(self._end)
        while y < bottom and x < right:
            if y < first or y >= end:
                first = y
                end = y + int(canvas.band_height)
                self._load(first, end)
            rows = (end if end < bottom else bottom) - y
            _colour(
                (y - top) * stride + x - left, (y - first) * screen_width + x, right - x, rows,
                stride, screen_width, self._rows, self._palettes[layer], canvas.pixels,
            )  # fmt: skip
            y += rows

    def _load(self, first: int, end: int) -> None:
        self._file.seek(self._start + first * self._canvas.width)
        self._file.readinto(self._rows)
        self._first = first
        self._end = end


@micropython.viper
def _colour(
    at: int, source: int, end: int, rows: int, stride: int, source_stride: int,
    picture: object, palette: object, pixels: object,
) -> object:  # fmt: skip
    """`end` arrives as the width."""
    out = ptr16(pixels)
    indices = ptr8(picture)
    colours = ptr16(palette)
    width = end
    while rows:
        end = at + width
        while end - at:
            out[at] = colours[indices[source]]
            at += 1
            source += 1
        at += stride - width
        source += source_stride - width
        rows -= 1
