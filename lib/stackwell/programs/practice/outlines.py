"""Outlines that read well in any theme: one line round each whole piece, in the text's colours."""

from stackwell.gfx.looks import GHOST, LATER, TARGET
from stackwell.gfx.theme import WELL
from stackwell.portable import const
from stackwell.view.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.theme import Theme

_SLOT = const(15)
_HALVABLE = const(0xF7DE)  # a colour without the lowest bit of its red, green and blue


class OutlinedView(View):
    """In the ghost's tone, an outline's ink is for the cells that the ghost lies on."""

    has_outlines = True

    def _enter_stage(self) -> None:
        super()._enter_stage()
        theme = self._display.theme
        well = theme.colours[WELL]
        _paint_ink(theme, TARGET, theme.text, _between(well, theme.accent))
        _paint_ink(theme, GHOST | TARGET & _SLOT, theme.text, theme.accent)
        _paint_ink(theme, LATER, theme.dim, well)
        _paint_ink(
            theme, GHOST | LATER & _SLOT, theme.dim, _between(well, _between(well, theme.dim))
        )


def _between(one: int, other: int) -> int:
    return (one & _HALVABLE) + (other & _HALVABLE) >> 1


def _paint_ink(theme: "Theme", look: int, rim: int, face: int) -> None:
    """Its shades are the gap, the rim and then faces, high byte first."""
    inks, start = theme.inks, (look >> 4 & 0x70 | look & _SLOT) * theme.shades * 2
    for shade in range(theme.shades):
        colour = face if shade > 1 else rim if shade else theme.colours[WELL]
        inks[start + 2 * shade] = colour >> 8
        inks[start + 2 * shade + 1] = colour & 0xFF
