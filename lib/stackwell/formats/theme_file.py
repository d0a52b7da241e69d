"""Opens a compiled theme, checking all that drawing will later trust. Bad ones raise ValueError."""

import io
import struct
from binascii import crc32

from stackwell.gfx import theme_format as form
from stackwell.gfx.theme import STAGE_HEAD_SIZE, Theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Canvas, File

_MOST_KEPT = 8192  # of one font, tune or effect


def default_theme(canvas: "Canvas") -> Theme:
    """It has one stage, so its file is let go. To read that stage again, give it `default_file`."""
    theme = load_theme(default_file(), canvas)
    theme.file = io.BytesIO()
    return theme


def default_file() -> "File":
    from stackwell.assets.look_data import DEFAULT_THEME

    file: File = io.BytesIO(DEFAULT_THEME)
    return file


def load_theme(file: "File", canvas: "Canvas") -> Theme:
    """The theme keeps the file, to read its stages and pictures from."""
    size = struct.calcsize(form.HEADER)
    header = file.read(size)
    _require(len(header) == size)
    magic, version, flags, gap, title, width, height, count, name, length, crc = struct.unpack(
        form.HEADER, header
    )
    _require(magic == form.MAGIC and version == form.VERSION and gap <= 3 and count < 100)
    _require(file.seek(0, 2) == length and _checksum(file, header, canvas.pixels) == crc)
    file.seek(size)
    theme = Theme(file, flags, _read_sections(file, count, length))
    theme.name = name.rstrip(b"\0").decode()
    theme.gap = gap
    theme.title_picture = title
    if width:
        _require(width == canvas.width and height == canvas.height)
        theme.has_pictures = True
        theme.clear_ink = 0
    _check_sizes(theme, width * height)
    _read_fonts(theme)
    _read_sounds(theme)
    _read_stages(theme)
    return theme


def _checksum(file: "File", header: bytes, buffer: bytearray) -> int:
    crc: int = crc32(header[:-4])
    file.seek(len(header))
    view = memoryview(buffer)
    while count := file.readinto(buffer):
        crc = crc32(view[:count], crc)
    return crc


def _read_sections(file: "File", count: int, file_length: int) -> "dict[int, tuple[int, int]]":
    size = struct.calcsize(form.SECTION)
    table = file.read(count * size)
    _require(len(table) == count * size)
    sections = {}
    for at in range(0, len(table), size):
        tag, number, offset, length = struct.unpack_from(form.SECTION, table, at)
        _require(offset + length <= file_length)
        sections[tag << 8 | number] = (offset, length)
    return sections


def _check_sizes(theme: Theme, area: int) -> None:
    has_textures = False
    for key, (_, length) in theme.sections.items():
        tag, number = key >> 8, key & 0xFF
        if tag == form.STAGE:
            _require(length == STAGE_HEAD_SIZE + len(theme.inks))
        elif tag == form.PICTURE:
            _require(area > 0 and length == 3 * 512 + area)
        elif tag == form.TEXTURES:
            _require(0 < number <= 32 and length == 16 * number * number)
            has_textures = True
        elif tag == form.SLOTS:
            _require(length == 16 * 8)
        else:
            _require(length <= _MOST_KEPT)
    _require(has_textures or not theme.textured)


def _read_fonts(theme: Theme) -> None:
    theme.large, theme.small = theme.read(form.FONT, 0), theme.read(form.FONT, 1)
    if not (theme.large and theme.small):
        from stackwell.assets.font_data import LARGE, SMALL

        theme.large, theme.small = theme.large or LARGE, theme.small or SMALL
    for font, highest in (theme.large, 10), (theme.small, 7):
        _require(len(font) > 2 and font[0] <= highest and font[1] >= 96)
        _require(len(font) == 2 + font[1] * (font[0] + 1))


def _read_sounds(theme: Theme) -> None:
    from stackwell.sound import effects

    while tune := theme.read(form.TUNE, len(theme.tunes)):
        theme.tunes.append(tune)
    for key in theme.sections:
        if key >> 8 == form.EFFECT:
            names = form.EFFECT_NAMES.split()
            _require(key & 0xFF < len(names))
            theme.effects[getattr(effects, names[key & 0xFF])] = theme.read(form.EFFECT, key & 0xFF)


def _read_stages(theme: Theme) -> None:
    levels = bytearray()
    pictures = [theme.title_picture]
    while form.STAGE << 8 | len(levels) in theme.sections:
        theme.file.seek(theme.sections[form.STAGE << 8 | len(levels)][0])
        level, picture, tune = theme.file.read(3)
        _require(tune == form.NONE or tune < len(theme.tunes))
        levels.append(level)
        pictures.append(picture)
    _require(len(levels) > 0)
    for picture in pictures:
        _require(picture == form.NONE or form.PICTURE << 8 | picture in theme.sections)
    theme.stage_levels = bytes(levels)
    theme.enter_stage(0)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("the theme is damaged")
