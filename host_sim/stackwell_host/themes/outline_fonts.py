"""Draws a TrueType or OpenType font as bitmap glyphs that fit where the default font's do."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from stackwell_host.assets.font import FIRST_CODE, PLACEHOLDER, SPACING, Glyph
from stackwell_host.themes.ini import Entry

SUFFIXES = (".ttf", ".otf", ".ttc")
# Small letters are left to follow the capitals: the screens have no room below the baseline.
_CHARACTERS = [chr(code) for code in range(FIRST_CODE + 1, PLACEHOLDER) if not chr(code).islower()]
_IN_NO_FONT = "\U0010fffe"
_SIZES = range(4, 49)  # pixels to the em; some pixel fonts have small capitals in a large em
_LOWEST_LEGIBLE = 5
_CANVAS, _LEFT, _BASELINE = 96, 16, 64

Ink = NDArray[np.bool_]


def draw_glyphs(content: bytes, default: dict[int, Glyph], entry: Entry) -> dict[int, Glyph]:
    """Capitals are as high as those of `default`, and a glyph that is larger is squeezed."""
    height = len(default[PLACEHOLDER].rows)
    try:
        face = _at_best_size(content, height)
        if face is None:
            raise entry.mistake("is damaged, or has no Latin capitals; choose another font")
        missing = _ink(face, _IN_NO_FONT)
        inks = {ord(character): _ink(face, character) for character in _CHARACTERS}
    except (OSError, ValueError, Image.DecompressionBombError):
        raise entry.mistake("is not a font, or is damaged; use a .ttf or .otf file") from None
    line = _rows_of(inks[ord("H")])
    return {
        code: _glyph(ink, line, default[code].advance - SPACING)
        for code, ink in inks.items()
        if ink.any() and not np.array_equal(ink, missing)
    }


def _at_best_size(content: bytes, height: int) -> ImageFont.FreeTypeFont | None:
    """The largest that fits. A pixel font is kept to a size that is true to its own grid."""
    largest = on_grid = None
    for size in _SIZES:
        face = ImageFont.truetype(io.BytesIO(content), size, layout_engine=ImageFont.Layout.BASIC)
        capital = _ink(face, "H")
        if not capital.any() or np.array_equal(capital, _ink(face, _IN_NO_FONT)):
            continue
        if len(_rows_of(capital)) > height:
            break
        largest = face
        if len(_rows_of(capital)) >= _LOWEST_LEGIBLE and _is_sharp(face):
            on_grid = face
    return on_grid or largest


def _is_sharp(face: ImageFont.FreeTypeFont) -> bool:
    shades = np.concatenate([_drawn(face, letter, "L") for letter in "AOS"])
    return not np.any((shades > 48) & (shades < 208))


def _drawn(face: ImageFont.FreeTypeFont, character: str, mode: str) -> NDArray[np.uint8]:
    canvas = Image.new("L", (_CANVAS, _CANVAS))
    draw = ImageDraw.Draw(canvas)
    draw.fontmode = mode
    draw.text((_LEFT, _BASELINE), character, 255, face, anchor="ls")
    return np.asarray(canvas)


def _ink(face: ImageFont.FreeTypeFont, character: str) -> Ink:
    return _drawn(face, character, "1") > 0


def _rows_of(ink: Ink) -> range:
    used = np.flatnonzero(ink.any(axis=1))
    return range(used[0], used[-1] + 1)


def _glyph(ink: Ink, line: range, widest: int) -> Glyph:
    """What reaches above or below the rows of `line` is moved into them."""
    rows, columns = _rows_of(ink), _rows_of(ink.T)
    art = ink[rows.start : rows.stop, columns.start : columns.stop]
    art = _squeezed(_squeezed(art, len(line)).T, widest).T
    above = min(max(0, rows.start - line.start), len(line) - len(art))
    packed = np.packbits(art, axis=1, bitorder="little").tobytes()
    return Glyph(art.shape[1] + SPACING, (bytes(above) + packed).ljust(len(line), b"\0"))


def _squeezed(art: Ink, rows: int) -> Ink:
    """Merges the most alike neighbouring rows until it fits. Scaling would blur thin strokes."""
    while len(art) > rows:
        differences = (art[1:] != art[:-1]).sum(axis=1)
        off_centre = np.abs(np.arange(len(differences)) - (len(art) - 2) / 2) / len(art)
        thinning = (art[1:] & art[:-1]).sum(axis=1) / 4  # a gap narrows before a stroke does
        at = int(np.argmin(differences + thinning + off_centre))
        art = np.vstack((art[:at], art[at] | art[at + 1], art[at + 2 :]))
    return art
