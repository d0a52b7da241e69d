"""Which of a theme's inks each piece is drawn with."""

from array import array

from stackwell.gfx.looks import SOLID, SOLID_KINDS
from stackwell.gfx.theme_format import SLOTS
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.theme import Theme

_VARIANTS = const(8)
_MARKS = const(64)
_OWN_STREAM = const(0x1D3F0A5)  # textures must tell nothing of the pieces to come


class Skins:
    """`inks[kind * 8 + variant]` is an ink, and `variants[mark % 64]` a piece's variant."""

    def __init__(self, theme: "Theme", seed: int) -> None:
        # Whoever has chosen colours reads pieces by them, so textures are then not random.
        slots = b"" if theme.own_colours else theme.read(SLOTS, 0)
        self.variants = bytearray(_MARKS)
        self.inks = array("H")
        for kind in range(16):
            solid = SOLID if kind in SOLID_KINDS else 0
            own = slots[kind * _VARIANTS : (kind + 1) * _VARIANTS]
            inks = [slot & 15 | solid for slot in own] or [kind | solid] * _VARIANTS
            self.inks.extend(array("H", inks))
        if slots:
            from stackwell.engine.rng import Random

            random = Random(seed ^ _OWN_STREAM)
            for mark in range(_MARKS):
                self.variants[mark] = random.below(_VARIANTS)

    def ink(self, kind: int, mark: int) -> int:
        return self.inks[kind << 3 | self.variants[mark & _MARKS - 1]]
