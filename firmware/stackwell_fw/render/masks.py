"""Makes a tile set's masks and textures for one size of cell."""

import micropython
from micropython import const

from stackwell.gfx.theme_format import NO_RIM, SQUARE_CORNERS, TEXTURES, UNJOINED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.theme import Theme

# The shades of an ink.
_GAP = const(0)
_RIM = const(1)
_FACE = const(2)
_SEAM = const(3)

# A mask's number is a cell's joins, and whether its piece has no inner corners.
_LEFT = const(1)
_RIGHT = const(2)
_UP = const(4)
_DOWN = const(8)
_SOLID = const(16)
_OUTLINE = const(32)  # and whether it has a rim round the whole piece, whatever the theme
_SLOTS = const(16)

_ROOMY = const(8)  # smaller cells need all their pixels: no round corners, and a thin gap


def make_masks(
    size: int, gap: int, flags: int, spare: "memoryview | None", outlines: bool = False
) -> "tuple[bytearray | memoryview, bytes, memoryview | None]":
    """The masks, where in a mask each row of a cell starts, and what they leave of `spare`.

    Rows that are alike share.
    """
    inner = size - (gap if size >= _ROOMY else min(gap, 1))
    unlike = bytes([y for y in range(size) if y in (0, 1, inner - 1, inner, size - 1)])
    starts = bytes([size * (sum([each <= y for each in unlike]) - 1) for y in range(size)])
    length, count = len(unlike) * size, _OUTLINE + _SOLID * outlines
    masks: bytearray | memoryview
    if spare and count * length <= len(spare):
        masks, spare = spare[: count * length], spare[count * length :]
    else:
        masks = bytearray(count * length)
    rounded = size >= _ROOMY and not flags & SQUARE_CORNERS
    for number in range(count):
        joins, rim = 0 if flags & UNJOINED else number, _FACE if flags & NO_RIM else _RIM
        if number & _OUTLINE:
            joins, rim = number | _SOLID, _RIM
        _shade(masks, number * length, joins, size, inner, rim, unlike)
        if rounded:
            _round_corners(masks, number * length, joins, starts[inner - 1], inner - 1)
    return masks, starts, spare


def load_textures(
    theme: "Theme", size: int, scratch: memoryview, spare: "memoryview | None"
) -> "tuple[list[memoryview], memoryview | None]":
    """A texture for each slot, scaled from the nearest size, and what they leave of `spare`.

    Slots that look alike share one. What `spare` cannot hold goes to the heap in small blocks.
    """
    sizes = [key & 0xFF for key in theme.sections if key >> 8 == TEXTURES]
    source_size, area = min(sizes, key=lambda each: abs(each - size)), size * size
    nearest = bytes([(2 * i + 1) * source_size // (2 * size) for i in range(size)])
    scaled, source = scratch[:area], scratch[area : area + source_size * source_size]
    theme.file.seek(theme.sections[TEXTURES << 8 | source_size][0])
    textures: list[memoryview] = []
    for _ in range(_SLOTS):
        theme.file.readinto(source)
        _scale(source, source_size, scaled, size, nearest)
        if scaled in textures:
            texture = textures[textures.index(scaled)]
        elif spare and area <= len(spare):
            texture, spare = spare[:area], spare[area:]
            texture[:] = scaled
        else:
            texture = memoryview(bytes(scaled))
        textures.append(texture)
    return textures, spare


@micropython.viper
def _shade(
    masks: object, at: int, joins: int, size: int, inner: int, rim: int, rows: object
) -> object:
    """From `inner` on, a cell's columns and rows are the gap to its neighbour, unless joined."""
    out = ptr8(masks)
    edge = inner - 1
    hollow = joins & _SOLID == 0
    y = row = 0
    while y < size - 1:
        y = ptr8(rows)[row]
        row += 1
        y_gap = y >= inner and joins & _DOWN == 0
        y_rim = (y == 0 and joins & _UP == 0) or (y == edge and joins & _DOWN == 0)
        y_corner = hollow and (y == 0 or y >= edge)
        for x in range(size):
            if y_gap or (x >= inner and (joins & _RIGHT == 0 or (y >= inner and hollow))):
                out[at] = _GAP
            elif y_rim or (x == 0 and joins & _LEFT == 0) or (x == edge and joins & _RIGHT == 0):
                out[at] = rim
            elif y_corner and (x == 0 or x >= edge):
                out[at] = rim  # the outline turns an inner corner
            elif x == size - 1 or y == size - 1:
                out[at] = _SEAM
            else:
                out[at] = _FACE
            at += 1


@micropython.viper
def _round_corners(masks: object, top: int, joins: int, down: int, edge: int) -> object:
    out = ptr8(masks)
    bottom = top + down
    if not joins & (_LEFT | _UP):
        out[top] = _GAP
    if not joins & (_RIGHT | _UP):
        out[top + edge] = _GAP
    if not joins & (_LEFT | _DOWN):
        out[bottom] = _GAP
    if not joins & (_RIGHT | _DOWN):
        out[bottom + edge] = _GAP


@micropython.viper
def _scale(source: object, source_size: int, scaled: object, size: int, nearest: object) -> object:
    shades = ptr8(source)
    out = ptr8(scaled)
    places = ptr8(nearest)
    at = 0
    for y in range(size):
        row = places[y] * source_size
        for x in range(size):
            out[at] = shades[row + places[x]]
            at += 1
