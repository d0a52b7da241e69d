"""From a few colours to the inks that the device draws cells with: see `stackwell.gfx.looks`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stackwell.engine.cells import EMPTY, GOLD, LETTERS, SILVER
from stackwell.gfx import looks

Colour = tuple[int, int, int]
Ink = list[Colour | None]  # gap, rim, then face and seam or a texture's colours; None is clear

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
KINDS = 16
FIRST_SHADE = 2  # of a face
TEXTURE_SHADES = 14

_CLEAR = 0x0000
_ALMOST_BLACK = 0x0020
_OUTSIDE_THE_WELL = (looks.ON_PANEL, looks.DIM_ON_PANEL, looks.ON_BACKGROUND)


@dataclass(frozen=True)
class Palette:
    background: Colour
    panel: Colour
    well: Colour
    line: Colour
    text: Colour
    dim: Colour
    accent: Colour
    cells: Mapping[str, Colour]  # by letter
    ghost_opacity: float
    grid_opacity: float

    def screen_colours(self) -> tuple[int, ...]:
        """In the order that `stackwell.gfx.theme` reads them."""
        colours = (self.background, self.panel, self.well, self.line, self.text, self.dim)
        return tuple(rgb565(colour) for colour in (*colours, self.accent))

    def piece_colours(self) -> tuple[int, ...]:
        return tuple(rgb565(self.cells[letter]) for letter in "IJLOSTZ")


@dataclass(frozen=True)
class Texture:
    colours: tuple[Colour, ...]
    average: Colour
    edge_shades: int  # so many of the first colours lie only along the cell's edge
    tinted: bool


@dataclass(frozen=True)
class Style:
    rim: bool = True
    textures: Mapping[int, Texture] = field(default_factory=dict)  # by slot
    over_pictures: bool = False
    see_through_well: bool = False


def rgb565(colour: Colour) -> int:
    red, green, blue = colour
    return round(red * 31 / 255) << 11 | round(green * 63 / 255) << 5 | round(blue * 31 / 255)


def mix(under: Colour, over: Colour, opacity: float) -> Colour:
    red, green, blue = (round(a + (b - a) * opacity) for a, b in zip(under, over, strict=True))
    return red, green, blue


def compile_inks(palette: Palette, style: Style) -> bytes:
    """The shades, high byte first, for each slot of each tone."""
    shades = FIRST_SHADE + (TEXTURE_SHADES if style.textures else 2)
    black = _ALMOST_BLACK if style.over_pictures else 0
    inks = (_ink(palette, style, t << 8, slot) for t in range(looks.TONES) for slot in range(KINDS))
    return b"".join(
        (_CLEAR if shade is None else rgb565(shade) or black).to_bytes(2, "big")
        for ink in inks
        for shade in ink + ink[-1:] * (shades - len(ink))
    )


def _ink(palette: Palette, style: Style, tone: int, slot: int) -> Ink:
    well = None if style.see_through_well else palette.well
    if slot == looks.BAR:
        return [well, palette.text]
    if slot == EMPTY or slot >= len(LETTERS):  # its gaps are the grid's lines
        grid = mix(palette.well, palette.line, palette.grid_opacity)
        return [grid if palette.grid_opacity else well, well]
    colour = palette.cells[LETTERS[slot]]
    texture = style.textures.get(slot)
    if tone == looks.GHOST:
        return [well, *_ghost(palette, style, colour, texture)]
    ground = well
    if tone in _OUTSIDE_THE_WELL:
        flat = palette.background if tone == looks.ON_BACKGROUND else palette.panel
        ground = None if style.over_pictures else flat
    if texture:
        colours = (
            _painted(texture, shade, colour) for shade in (texture.average, *texture.colours)
        )
        average, *faces = (_toned(palette, tone, shade) for shade in colours)
        return [ground, _rim(palette, average, tone), *faces]
    colour = _toned(palette, tone, colour)
    if not style.rim:
        return [ground, colour]
    if slot in (GOLD, SILVER):  # one smooth block
        return [ground, mix(colour, WHITE, 0.6), colour]
    face = mix(colour, BLACK, 0.14)
    return [ground, _rim(palette, colour, tone), face, mix(face, BLACK, 0.12)]


def _ghost(palette: Palette, style: Style, colour: Colour, texture: Texture | None) -> Ink:
    """An outline round a faint face. With nothing to outline it, the face is all there is."""
    if texture and not texture.tinted:
        colour = texture.average
    outline: Colour | None = mix(palette.well, colour, palette.ghost_opacity)
    face: Colour | None = mix(palette.well, colour, palette.ghost_opacity / 4)
    if style.see_through_well:
        outline, face = outline if palette.ghost_opacity else None, None
    if style.textures and not style.rim and not texture:
        return [outline]
    return [outline, *[outline] * (texture.edge_shades if texture else 0), face]


def _painted(texture: Texture, shade: Colour, colour: Colour) -> Colour:
    """Tinting turns mid grey into the piece's colour, and leaves black and white as they are."""
    if not texture.tinted:
        return shade
    grey = _grey(shade)
    return mix(BLACK, colour, grey / 128) if grey < 128 else mix(colour, WHITE, (grey - 128) / 127)


def _grey(colour: Colour) -> int:
    return round(0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2])


def _toned(palette: Palette, tone: int, colour: Colour) -> Colour:
    if tone == looks.GLOW:
        return mix(colour, WHITE, 0.35)
    if tone == looks.FLASH:
        return mix(colour, WHITE, 0.75)
    if tone == looks.DRAINED:
        return mix(palette.line, colour, 0.12)
    if tone == looks.DIM_ON_PANEL:
        return mix(palette.panel, colour, 0.45)
    return colour


def _rim(palette: Palette, colour: Colour, tone: int) -> Colour:
    """Lighter than the face in a dark well, and darker in a light one."""
    away = WHITE if _grey(palette.well) < 128 else BLACK
    return mix(colour, away, 0.1 if tone in (looks.DRAINED, looks.DIM_ON_PANEL) else 0.35)
