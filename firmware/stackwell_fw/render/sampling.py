"""Shrinks a picture to lie behind a blurred game. For *spread* pixels, see `blur`."""

import micropython
from micropython import const

_SPREAD = const(0x07E0F81F)


@micropython.viper
def sample_row(canvas: object, y: int, step: int, row: object, tint: int) -> object:
    """Sample a row of the open patch, a band of the full width, and fade it to the tint."""
    pixels = ptr16(canvas.pixels)  # type: ignore[attr-defined]
    samples = ptr16(row)
    width = int(canvas.width)  # type: ignore[attr-defined]
    start = (y - int(canvas.top)) * width  # type: ignore[attr-defined]
    size = len(row)  # type: ignore[arg-type]
    for column in range(int(size) >> 1):  # to viper, `len` gives an object
        total = 0
        for i in range(4):
            x = column * step + (step >> 2) * i
            pixel = pixels[start + (x if x < width else width - 1)]
            pixel = pixel >> 8 | (pixel & 0xFF) << 8
            total += (pixel | pixel << 16) & _SPREAD
        total = (total >> 2 & _SPREAD) * 3 + tint * 5 >> 3 & _SPREAD
        samples[column] = (total | total >> 16) & 0xFFFF
