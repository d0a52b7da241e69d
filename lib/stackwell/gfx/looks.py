"""A look says how a cell is drawn: OUTLINE or SOLID | tone | joins | slot, in 13 bits.

The slot is the cell's kind, unless the theme gives each piece a random texture. A theme's inks
hold a few shades for each tone and slot. A look without its joins is also called an ink.
"""

from stackwell.engine.cells import GARBAGE, GOLD, O_PIECE, SILVER
from stackwell.portable import const

PLAIN = const(0x000)
GHOST = const(0x100)
GLOW = const(0x200)
FLASH = const(0x300)
DRAINED = const(0x400)
ON_PANEL = const(0x500)
DIM_ON_PANEL = const(0x600)
ON_BACKGROUND = const(0x700)
TONES = const(8)
SOLID = const(0x800)
OUTLINE = const(0x1000)

BAR = const(14)  # a kind that only the picture has: a row that is being cleared

# Two inks that no theme uses, for Practice's outlines: see `programs.practice.outlines`.
TARGET = const(OUTLINE | DRAINED | BAR)  # for the piece in play
LATER = const(TARGET + 1)

# Kinds that fill their rectangle, so that their outline has no inner corners.
SOLID_KINDS = (O_PIECE, GARBAGE, GOLD, SILVER)
