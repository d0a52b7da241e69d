"""Draws a TrueType or OpenType font, of outlines or bitmaps, to fit where the default font's do."""

import io
import logging
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from stackwell_host.assets.font import FIRST_CODE, PLACEHOLDER, SPACING, Glyph
from stackwell_host.themes.ini import Entry

SUFFIXES = (".ttf", ".otf", ".ttc", ".otb")
# Small letters are left to follow the capitals: the screens have no room below the baseline.
_CHARACTERS = [chr(code) for code in range(FIRST_CODE + 1, PLACEHOLDER) if not chr(code).islower()]
_SIZES = range(4, 49)  # pixels to the em; some pixel fonts have small capitals in a large em
_LOWEST_LEGIBLE = 5
_MOST_SQUEEZED = 2  # times as high as the room for it
_CANVAS, _LEFT, _BASELINE = 96, 16, 64
_DAMAGED = "is not a font, or is damaged; use a .ttf, .otf or .otb file"

Ink = NDArray[np.bool_]


def draw_glyphs(content: bytes, default: dict[int, Glyph], entry: Entry) -> dict[int, Glyph]:
    """Capitals are as high as those of `default`, and a glyph that is larger is squeezed."""
    height = len(default[PLACEHOLDER].rows)
    characters = _characters_in(content, entry)
    if "H" not in characters:
        raise entry.mistake("has no Latin capitals; choose another font")
    try:
        face = _at_best_size(content, height)
        if face is None:
            raise entry.mistake(
                f"is damaged, or has no size with capitals of {_MOST_SQUEEZED * height} pixels"
                " or less; choose another font"
            )
        inks = {ord(character): _ink(face, character) for character in characters}
    except (OSError, ValueError, Image.DecompressionBombError):
        raise entry.mistake(_DAMAGED) from None
    capitals = _rows_of(inks[ord("H")])
    line = range(max(capitals.start, capitals.stop - height), capitals.stop)
    return {
        code: _glyph(ink, line, default[code].advance - SPACING)
        for code, ink in inks.items()
        if ink.any()
    }


def _characters_in(content: bytes, entry: Entry) -> list[str]:
    """Those that the game uses. Pillow would draw a box for any that the font lacks."""
    from fontTools import agl, ttLib

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # it remarks on harmless flaws
    try:
        font = ttLib.TTFont(io.BytesIO(content), fontNumber=0, lazy=True)
        codes = font.getBestCmap()
        # In an old font with no Unicode map, Pillow goes by the glyphs' names.
        held = set(map(chr, codes) if codes else map(agl.toUnicode, font.getGlyphOrder()))
    except Exception:  # noqa: BLE001 - a damaged table can raise anything
        raise entry.mistake(_DAMAGED) from None
    return [character for character in _CHARACTERS if character in held]


def _at_best_size(content: bytes, height: int) -> ImageFont.FreeTypeFont | None:
    """The largest that fits, or else the smallest. A pixel font is kept true to its own grid."""
    largest = on_grid = None
    for face in _each_size(content):
        capital = _ink(face, "H")
        if not capital.any():
            continue
        rows = len(_rows_of(capital))
        if rows > height:
            return on_grid or largest or (face if rows <= _MOST_SQUEEZED * height else None)
        largest = face
        if rows >= _LOWEST_LEGIBLE and _is_sharp(face):
            on_grid = face
    return on_grid or largest


def _each_size(content: bytes) -> Iterator[ImageFont.FreeTypeFont]:
    for size in _SIZES:
        try:
            yield ImageFont.truetype(
                io.BytesIO(content), size, layout_engine=ImageFont.Layout.BASIC
            )
        except OSError:  # a font of bitmaps opens only at their sizes
            continue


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
