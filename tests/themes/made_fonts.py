"""Small font files, made for the tests."""

import io
import struct

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.DefaultTable import DefaultTable

BOX = ["####", "#..#", "#..#", "#..#", "#..#", "#..#", "####"]
LETTERS = {
    "D": BOX,
    "H": ["#..#", "#..#", "#..#", "####", "#..#", "#..#", "#..#"],
    "L": ["#...", "#...", "#...", "#...", "#...", "#...", "####"],
}
_ART = {".notdef": BOX} | LETTERS
_UNIT = 128  # of a pixel, in an em of 8


def outline_font(letters=LETTERS):
    builder = _builder(letters)
    builder.setupGlyf({name: _outline(art) for name, art in _ART.items()})
    return _saved(builder)


def bitmap_font(scale):
    """With no outlines, and one size: its letters are 7 * scale pixels high."""
    height, width, em, last = 7 * scale, 4 * scale, 8 * scale, len(_ART) - 1
    metrics = bytes((height, width, 0, height, width + scale))
    images = [metrics + _bitmap(art, scale) for art in _ART.values()]
    offsets = [number * len(images[0]) for number in range(len(images) + 1)]
    index = struct.pack(f">HHIHHI{len(offsets)}I", 0, last, 8, 1, 1, 4, *offsets)
    line = struct.pack(">bbB9x", height, -scale, width)
    size = struct.pack(">4I12s12sHH4B", 56, len(index), 1, 0, line, line, 0, last, em, em, 1, 1)
    builder = _builder(LETTERS)
    for tag, data in (("EBLC", struct.pack(">I", 1) + size + index), ("EBDT", b"".join(images))):
        builder.font[tag] = DefaultTable(tag)
        builder.font[tag].data = struct.pack(">HH", 2, 0) + data
    return _saved(builder)


def _builder(letters):
    builder = FontBuilder(8 * _UNIT)
    builder.setupGlyphOrder(list(_ART))
    builder.setupCharacterMap({ord(letter): letter for letter in letters})
    builder.setupHorizontalMetrics(dict.fromkeys(_ART, (5 * _UNIT, 0)))
    builder.setupHorizontalHeader(ascent=7 * _UNIT, descent=-_UNIT)
    builder.setupNameTable({"familyName": "Test"})
    builder.setupPost()
    return builder


def _outline(art):
    pen = TTGlyphPen(None)
    for y, row in enumerate(reversed(art)):
        for x in (x for x, cell in enumerate(row) if cell == "#"):
            pen.moveTo((x * _UNIT, y * _UNIT))
            for right, up in ((0, 1), (1, 1), (1, 0)):
                pen.lineTo(((x + right) * _UNIT, (y + up) * _UNIT))
            pen.closePath()
    return pen.glyph()


def _bitmap(art, scale):
    length = -(-4 * scale // 8)
    rows = ("".join(str(int(cell == "#")) * scale for cell in row) for row in art)
    return b"".join(int(row.ljust(8 * length, "0"), 2).to_bytes(length) * scale for row in rows)


def _saved(builder):
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
