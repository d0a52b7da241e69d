"""A theme's font, from a sheet or a font file, made to fit where the default font fits."""

import string

import numpy as np
from PIL import Image

from stackwell.assets import font_data
from stackwell_host.assets import font
from stackwell_host.assets.font import FIRST_CODE, PLACEHOLDER, SPACING, Glyph
from stackwell_host.text_files import decode
from stackwell_host.themes import images, outline_fonts
from stackwell_host.themes.folder import MAX_IMAGE_BYTES, MAX_TEXT_BYTES
from stackwell_host.themes.ini import Entry
from stackwell_host.themes.model import Font
from stackwell_host.themes.source import Source

DEFAULTS = {"large": font_data.LARGE, "small": font_data.SMALL}  # in the file's order
SHEET_COLUMNS = 16
SHEET_ROWS = 6
_DIGITS = string.digits.encode()
_NAMES = {code: name for name, code in font.NAMED_CODES.items()}


def read_font(folder: Source, entry: Entry, size: str) -> Font:
    name = entry.text
    default = font.unpack_font(DEFAULTS[size])
    if name.lower().endswith(".txt"):
        sheet = decode(folder.read(entry, name, MAX_TEXT_BYTES))
        glyphs = font.read_sheet(sheet, folder.where(name))
    elif name.lower().endswith(outline_fonts.SUFFIXES):
        content = folder.read(entry, name, MAX_IMAGE_BYTES)
        glyphs = outline_fonts.draw_glyphs(content, default, entry)
    else:
        glyphs = _read_picture(images.open_image(folder, entry, name), entry, size)
    if not glyphs:
        raise entry.mistake("there are no glyphs in it; draw some")
    glyphs = _with_even_digits(_at_height(glyphs, DEFAULTS[size][0], entry))
    _check_widths(glyphs, default, entry)
    glyphs = {code: default[code] for code in _NAMES} | glyphs
    for code in string.ascii_lowercase.encode():
        if code in glyphs:
            glyphs.setdefault(ord(chr(code).upper()), glyphs[code])
    lacking = [code for code in font.CODES if code not in glyphs and not chr(code).islower()]
    for code in lacking:
        glyphs[code] = _narrowed(glyphs[PLACEHOLDER], default[code].advance)
    return Font(name, font.pack_font(_with_even_digits(glyphs)), bytes(lacking).decode())


def _read_picture(image: Image.Image, entry: Entry, size: str) -> dict[int, Glyph]:
    """ASCII from the space on, in a grid. Ink is what differs from the top left pixel."""
    if image.width % SHEET_COLUMNS or image.height % SHEET_ROWS:
        raise entry.mistake(
            f"the sheet is {image.width}x{image.height}; "
            f"draw {SHEET_COLUMNS} equal boxes across and {SHEET_ROWS} down"
        )
    pixels = np.asarray(image.convert("RGBa")).astype(np.int16)
    contrast = np.abs(pixels - pixels[0, 0]).max(axis=2)
    ink = contrast > contrast.max() // 2
    boxes = [box for row in np.vsplit(ink, SHEET_ROWS) for box in np.hsplit(row, SHEET_COLUMNS)]
    used_rows = np.flatnonzero(np.any(boxes, axis=(0, 2)))
    glyphs = {}
    for code, box in enumerate(boxes, FIRST_CODE):
        columns = np.flatnonzero(box.any(axis=0))
        if len(columns) > 0:
            art = box[used_rows[0] : used_rows[-1] + 1, columns[0] : columns[-1] + 1]
            if art.shape[1] > font.MAX_WIDTH:
                widest = font.unpack_font(DEFAULTS[size])[code].advance - SPACING
                raise entry.mistake(f"{_name(code)} is {art.shape[1]} wide; keep it to {widest}")
            rows = np.packbits(art, axis=1, bitorder="little").tobytes()
            glyphs[code] = Glyph(art.shape[1] + SPACING, rows)
    return glyphs


def _at_height(glyphs: dict[int, Glyph], height: int, entry: Entry) -> dict[int, Glyph]:
    """A lower font is centred, so that no layout moves."""
    drawn = max(len(glyph.rows) for glyph in glyphs.values())
    if drawn > height:
        raise entry.mistake(f"the font is {drawn} pixels high; keep it to {height}")
    above = bytes((height - drawn + 1) // 2)
    return {
        code: Glyph(glyph.advance, (above + glyph.rows).ljust(height, b"\0"))
        for code, glyph in glyphs.items()
    }


def _with_even_digits(glyphs: dict[int, Glyph]) -> dict[int, Glyph]:
    """A figure is redrawn a digit at a time, so all digits must take the same room."""
    digits = {code: glyphs[code] for code in _DIGITS if code in glyphs}
    advance = max((glyph.advance for glyph in digits.values()), default=0)
    return glyphs | {
        code: Glyph(advance, bytes(row << (advance - glyph.advance + 1) // 2 for row in glyph.rows))
        for code, glyph in digits.items()
    }


def _check_widths(glyphs: dict[int, Glyph], default: dict[int, Glyph], entry: Entry) -> None:
    wide = [
        f"{_name(code)} to {default[code].advance - SPACING}"
        for code, glyph in sorted(glyphs.items())
        if glyph.advance > default[code].advance
    ]
    if wide:
        raise entry.mistake(f"some glyphs are too wide for the screens; narrow {', '.join(wide)}")


def _narrowed(glyph: Glyph, advance: int) -> Glyph:
    """Without some middle columns, so that a box is still a box."""
    if glyph.advance <= advance:
        return glyph
    old_last, last = glyph.advance - SPACING - 1, advance - SPACING - 1
    return Glyph(advance, bytes(r & (1 << last) - 1 | r >> old_last << last for r in glyph.rows))


def _name(code: int) -> str:
    return _NAMES.get(code, chr(code))
