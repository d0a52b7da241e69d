"""Gives a piece the player's own colour, in inks that a theme made for another.

Each shade stays as much lighter or darker than the face as it was, so rims and textures survive.
The tones follow `stackwell_host.assets.inks`.
"""

import micropython
from micropython import const

from stackwell.gfx.theme import PANEL, PIECES, WELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.theme import Theme

_WHITE = const(0xFFFF)
_FACE = const(2)
_WHOLE = const(32)  # parts of a mix
_MOST_SHADING = const(22)

# Tones, as `stackwell.gfx.looks` numbers them. A drained cell has no colour to change.
_GHOST = const(1)
_GLOW = const(2)
_FLASH = const(3)
_ON_PANEL = const(5)
_DIM_ON_PANEL = const(6)
_ON_BACKGROUND = const(7)


class Tinter:
    def __init__(self, theme: "Theme") -> None:
        self._theme = theme

    @micropython.viper
    def tint(self, piece: int, colour: int) -> object:
        """Call it on a stage as it was read. `piece` counts from 0. It allocates nothing."""
        theme = self._theme
        inks = ptr16(theme.inks)
        shades = int(theme.shades)
        clear = int(theme.clear_ink)
        well = int(theme.colours[WELL])
        panel = int(theme.colours[PANEL])
        theme.colours[PIECES + piece] = colour
        tone = 16 * shades  # from one to the next
        first = (piece + 1) * shades
        darkest = lightest = int(_grey(_swapped(inks[first + _FACE])))
        for at in range(first + _FACE, first + shades):
            grey = int(_grey(_swapped(inks[at])))
            darkest = grey if grey < darkest else darkest
            lightest = grey if grey > lightest else lightest
        face = darkest + lightest >> 1
        ground = int(_grey(well))
        contrast = face - ground if face - ground else 1
        for at in range(first + 1, first + shades):
            lighter = (int(_grey(_swapped(inks[at]))) - face) * 3 >> 2
            parts = lighter if lighter > 0 else 0 - lighter
            parts = parts if parts < _MOST_SHADING else _MOST_SHADING
            shade = _mix(colour, _WHITE if lighter > 0 else 0, parts)
            inks[at] = int(_swapped(shade))
            inks[at + _ON_PANEL * tone] = inks[at]
            inks[at + _ON_BACKGROUND * tone] = inks[at]
            inks[at + _GLOW * tone] = int(_swapped(_mix(shade, _WHITE, 11)))
            inks[at + _FLASH * tone] = int(_swapped(_mix(shade, _WHITE, 24)))
            inks[at + _DIM_ON_PANEL * tone] = int(_swapped(_mix(panel, shade, 14)))
            ghost = inks[at + _GHOST * tone]
            if ghost != clear:  # it keeps its opacity
                parts = (int(_grey(_swapped(ghost))) - ground) * _WHOLE // contrast
                parts = 0 if parts < 0 else _WHOLE if parts > _WHOLE else parts
                inks[at + _GHOST * tone] = int(_swapped(_mix(well, colour, parts)))


@micropython.viper
def _swapped(colour: int) -> int:
    """Inks are stored high byte first."""
    return colour >> 8 | (colour & 0xFF) << 8


@micropython.viper
def _grey(colour: int) -> int:
    """From 0 to 63."""
    return (colour >> 11) * 19 + (colour >> 5 & 63) * 19 + (colour & 31) * 7 >> 5


@micropython.viper
def _mix(under: int, over: int, parts: int) -> int:
    """Red and blue lie far enough apart to be mixed together."""
    rest = _WHOLE - parts
    red_blue = (under & 0xF81F) * rest + (over & 0xF81F) * parts >> 5
    green = (under & 0x07E0) * rest + (over & 0x07E0) * parts >> 5
    return red_blue & 0xF81F | green & 0x07E0
