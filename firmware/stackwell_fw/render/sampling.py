"""Shrinks what is drawn to the samples of a blurred picture. For *spread* pixels, see `blur`."""

import micropython
from micropython import const

_STEP = const(4)
_SPREAD = const(0x07E0F81F)


@micropython.viper
def sample_band(canvas: object, rows: object, columns: int, tint: int) -> object:
    """Sample the open patch, a band of the full width."""
    pixels = ptr16(canvas.pixels)  # type: ignore[attr-defined]
    width = int(canvas.width)  # type: ignore[attr-defined]
    top = int(canvas.top)  # type: ignore[attr-defined]
    last = (int(canvas.bottom) - top) * width - 1  # type: ignore[attr-defined]
    tint *= 5
    y = 0
    while y * width <= last:
        samples = ptr16(rows[top + y >> 2])  # type: ignore[index]
        for column in range(columns):
            total = 0
            source = y * width + column * _STEP
            for _ in range(_STEP):  # a diagonal meets every row and column of the square
                pixel = pixels[source if source < last else last]
                pixel = pixel >> 8 | (pixel & 0xFF) << 8
                total += (pixel | pixel << 16) & _SPREAD
                source += width + 1
            total = (total >> 2 & _SPREAD) * 3 + tint >> 3 & _SPREAD
            samples[column] = (total | total >> 16) & 0xFFFF
        y += _STEP
