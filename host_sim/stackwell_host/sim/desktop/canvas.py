"""Lettering and key caps in the game's own font, drawn at a whole scale."""

import functools

import pygame
import pygame.freetype

from stackwell.assets import font_data
from stackwell_host.assets.font import NAMED_CODES, Glyph, unpack_font

Colour = tuple[int, int, int]
Box = tuple[int, int, int, int]

BACKDROP = (17, 19, 27)
EDGE = (44, 49, 66)
CAP = (58, 65, 88)
SHADE = (33, 37, 52)
TEXT = (222, 226, 238)
FAINT = (128, 136, 162)
ACCENT = (255, 190, 84)
WARNING = (255, 122, 110)

CAP_HEIGHT = 9
_FONT = unpack_font(font_data.SMALL)
_ARROWS = {name.upper(): chr(NAMED_CODES[name]) for name in ("left", "right", "up", "down")}
# For letters that the game's font lacks. Where none is installed, pygame's own font is used.
_SYSTEM_FONTS = "dejavusans,arialunicode,segoeui,arial,liberationsans,freesans"
_SYSTEM_SIZE, _SYSTEM_ADVANCE = 8, 8


def symbol(name: str) -> str:
    """An arrow in place of the name of a direction."""
    return _ARROWS.get(name.upper(), name)


def width_of(text: str) -> int:
    glyphs = (_FONT.get(ord(character)) for character in text)
    return sum(glyph.advance if glyph else _SYSTEM_ADVANCE for glyph in glyphs) - 1


def cap_width(text: str) -> int:
    return max(13, width_of(text) + 6)


class Canvas:
    """Coordinates are in the font's pixels, each `scale` of the surface's."""

    def __init__(self, size: tuple[int, int], scale: int) -> None:
        self._scale = scale
        self.surface = pygame.Surface((size[0] * scale, size[1] * scale))
        self.surface.fill(BACKDROP)

    def fill(self, box: Box, colour: Colour, radius: int = 0) -> None:
        scaled = [length * self._scale for length in box]
        pygame.draw.rect(self.surface, colour, scaled, border_radius=radius * self._scale)

    def write(self, text: str, x: int, y: int, colour: Colour) -> None:
        for character in text:
            if glyph := _FONT.get(ord(character)):
                picture = _picture(glyph, colour, self._scale)
                self.surface.blit(picture, (x * self._scale, y * self._scale))
            else:
                self._write_with_system_font(character, x, y, colour)
            x += width_of(character) + 1

    def cap(self, text: str, x: int, y: int, width: int, face: Colour = CAP) -> None:
        self.fill((x, y + 1, width, CAP_HEIGHT), SHADE, radius=2)
        self.fill((x, y, width, CAP_HEIGHT), face, radius=2)
        ink = BACKDROP if face == ACCENT else TEXT
        self.write(text, x + (width - width_of(text)) // 2, y + 1, ink)

    def _write_with_system_font(self, character: str, x: int, y: int, colour: Colour) -> None:
        scale = self._scale
        pygame.freetype.init()
        font = pygame.freetype.SysFont(_SYSTEM_FONTS, _SYSTEM_SIZE * scale, bold=True)
        picture, box = font.render(character, colour)
        box.center = round((x + 3.5) * scale), round((y + 3.5) * scale)
        self.surface.blit(picture, box)


@functools.lru_cache(maxsize=1024)
def _picture(glyph: Glyph, colour: Colour, scale: int) -> pygame.Surface:
    picture = pygame.Surface((glyph.advance * scale, len(glyph.rows) * scale), pygame.SRCALPHA)
    for row, bits in enumerate(glyph.rows):
        for column in range(bits.bit_length()):
            if bits >> column & 1:
                picture.fill(colour, (column * scale, row * scale, scale, scale))
    return picture
