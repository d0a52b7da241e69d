"""Paints the pictures of `tools/pictures/` in the colours of whatever theme is in use."""

from array import array

from stackwell.gfx.theme import PIECES
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.display import Display

SIZE = const(32)  # of a mode's picture or a prize

# The palette is the theme's colours and a metal. Then come the pieces' colours and the metal in
# shade, and then lit.
METAL = const(14)
SHADED = const(8)


class Pictures:
    """A new theme needs a new one. The metal is the theme's accent, unless it is given."""

    def __init__(self, display: "Display", metal: int = 0) -> None:
        colours = display.theme.colours + [metal or display.theme.accent]
        bright = colours[PIECES:]
        colours += [each - (each >> 2 & 0x39E7) for each in bright]  # less a quarter
        colours += [(each >> 1 & 0x7BEF) + 0x7BEF for each in bright]  # half way to white
        self._palette = array("H", colours)
        self._canvas = display.canvas
        self._draw = display.renderer.picture_drawer()

    def paint(self, picture: bytes, x: int, y: int, scale: int) -> None:
        self._draw(self._canvas, picture, self._palette, x, y, scale)

    def repeat(self, picture: bytes, y: int, scale: int) -> None:
        """Across the screen."""
        canvas = self._canvas
        if y < canvas.bottom and y + picture[1] * scale > canvas.top:
            for left in range(0, canvas.right, picture[0] * scale):
                self._draw(canvas, picture, self._palette, left, y, scale)


def mix(under: int, over: int, parts: int) -> int:
    """Two RGB565 colours, with so many sixteenths of the second."""
    red_blue = (under & 0xF81F) * (16 - parts) + (over & 0xF81F) * parts >> 4
    green = (under & 0x07E0) * (16 - parts) + (over & 0x07E0) * parts >> 4
    return red_blue & 0xF81F | green & 0x07E0
