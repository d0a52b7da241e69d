"""Small pictures for the menus, in runs of one colour.

A picture is its width, its height, and a byte for each run: a place in a palette, times 8, plus
the length less one. No run passes the end of a row. Place 0 is clear.
"""

import micropython


@micropython.viper
def draw(canvas: object, picture: object, palette: object, x: int, y: int, scale: int) -> object:
    """Into the open patch, with its top left at (x, y). `palette` is an array of RGB565."""
    runs = ptr8(picture)
    colours = ptr16(palette)
    out = ptr16(canvas.pixels)  # type: ignore[attr-defined]
    left = int(canvas.left)  # type: ignore[attr-defined]
    top = int(canvas.top)  # type: ignore[attr-defined]
    stride = int(canvas.right) - left  # type: ignore[attr-defined]
    rows = int(canvas.bottom) - top  # type: ignore[attr-defined]
    x -= left
    y -= top
    right = x + runs[0] * scale
    bottom = y + runs[1] * scale
    bottom = bottom if bottom < rows else rows
    if bottom <= 0 or right <= 0 or x >= stride:
        return None
    index = 2
    while y < bottom:
        first = y if y > 0 else 0
        y += scale
        last = y if y < bottom else bottom
        end = x
        while right - end:
            run = runs[index]
            index += 1
            start = end if end > 0 else 0
            end += ((run & 7) + 1) * scale
            row = first if run >> 3 else last
            while row < last:
                colour = colours[run >> 3]
                colour = colour >> 8 | (colour & 0xFF) << 8
                at = row * stride + start
                stop = row * stride + (end if end < stride else stride)
                while at < stop:
                    out[at] = colour
                    at += 1
                row += 1
    return None
