"""Paints the portrait of one of the ladder's opponents."""

from stackwell.assets.portraits import COLOURS, PORTRAITS
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Canvas

PORTRAIT_SIZE = const(16)


def paint_portrait(canvas: "Canvas", rung: int, left: int, y: int, scale: int) -> None:
    if y + PORTRAIT_SIZE * scale <= canvas.top:
        return
    x = 0
    for run in PORTRAITS[rung - 1]:
        if y >= canvas.bottom:
            return
        length = (run & 15) + 1
        if y + scale > canvas.top:
            canvas.fill(left + x * scale, y, length * scale, scale, COLOURS[run >> 4])
        x += length
        if x == PORTRAIT_SIZE:
            x, y = 0, y + scale
