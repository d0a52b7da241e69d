"""A theme as the host compiles it for one screen. Numbers are little-endian unless said.

The file is a HEADER, then a SECTION entry for each section, then the sections themselves.

HEADER   magic, version, flags, gap in pixels (0 to 3), title picture, screen width and height
         (0 if there are no pictures), count of sections, name (ASCII, padded with NUL), length of
         the file, CRC-32 of the whole file but these last four bytes of the header
SECTION  tag, number, offset in the file, length

STAGE n     (0 to 7; 0 must be there) a STAGE_HEAD: first level, picture, tune, seven screen
            colours (background, panel, well, line, text, dim, accent), seven piece colours.
            Then its inks: 8 tones x 16 slots x 4 shades (16 if TEXTURED) of RGB565, high byte
            first. Shade 0 is the gap and 1 the rim; then face and seam, or a texture's colours.
            In a theme with pictures an ink of 0x0000 is clear: what lies under it shows.
PICTURE n   three palettes of 256 RGB565 colours, high byte first: the picture bare, under the
            side panels and under the well. Then a byte a pixel, row by row.
TEXTURES n  for cells n pixels square: 16 slots x n x n shades, from 2 to 15. Other sizes are
            scaled from the nearest.
SLOTS 0     16 kinds x 8 variants: the slot that a cell is drawn with. A piece's variant is random.
            Without this section the slot is the kind.
FONT n      0 is the large font and 1 the small, no higher than the default ones.
TUNE n      a compiled tune. With none, the default tunes play.
EFFECT n    a compiled effect in place of the one named EFFECT_NAMES[n].
"""

from stackwell.portable import const

FOLDER = "/stackwell-themes"
SUFFIX = ".theme"

MAGIC = b"SWTH"
VERSION = const(1)
HEADER = "<4sBBBBHHH16sII"
SECTION = "<BBII"
STAGE_HEAD = "<BBB14H"
NONE = const(255)  # for a picture or a tune

# Flags.
TEXTURED = const(1)
UNJOINED = const(2)  # every cell stands alone
NO_RIM = const(4)
SQUARE_CORNERS = const(8)
SEE_THROUGH_WELL = const(16)

# Tags.
STAGE = const(1)
PICTURE = const(2)
TEXTURES = const(3)
SLOTS = const(4)
FONT = const(5)
TUNE = const(6)
EFFECT = const(7)

EFFECT_NAMES = (
    "MOVE TURN HOLD LOCK DROP SINGLE DOUBLE TRIPLE QUAD SPIN PERFECT SQUARE LEVEL GAME_OVER WIN "
    "COUNT GO CURSOR SELECT BACK DANGER FREEZE THAW RISE GRADE STREAK"
)
