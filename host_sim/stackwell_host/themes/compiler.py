"""Compile a theme for one screen, to the file that `stackwell.gfx.theme_format` describes."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from stackwell.assets import font_data
from stackwell.engine.rules import Rules
from stackwell.gfx import theme_format
from stackwell.gfx.pen import Pen
from stackwell.gfx.theme_format import EFFECT, FONT, NONE, PICTURE, SLOTS, STAGE, TEXTURES, TUNE
from stackwell.view.layout import Layout
from stackwell_host.assets.font import unpack_font
from stackwell_host.assets.inks import Style, compile_inks
from stackwell_host.boards import Board
from stackwell_host.errors import UserError
from stackwell_host.themes import fonts, textures
from stackwell_host.themes.model import Picture, Stage, Theme
from stackwell_host.themes.pictures import compile_picture
from stackwell_host.themes.reader import load_theme

MAX_RAM = 12 * 1024

Size = tuple[int, int]
Sections = dict[tuple[int, int], bytes]  # by tag and number


def compile_theme(folder_or_ini: str | Path, board: Board) -> bytes:
    return pack(load_theme(folder_or_ini), (board.width, board.height))


def pack(theme: Theme, screen: Size) -> bytes:
    sections, title = _sections(theme, screen)
    offset = struct.calcsize(theme_format.HEADER)
    offset += len(sections) * struct.calcsize(theme_format.SECTION)
    table = contents = b""
    for (tag, number), content in sections.items():
        # The chip copies a picture from flash by words if it is aligned, and else by bytes.
        padding = -offset % 4 if tag == PICTURE else 0
        table += struct.pack(theme_format.SECTION, tag, number, offset + padding, len(content))
        contents += bytes(padding) + content
        offset += padding + len(content)
    body = table + contents
    header = struct.pack(
        theme_format.HEADER,
        *(theme_format.MAGIC, theme_format.VERSION, _flags(theme), theme.blocks.gap, title),
        *(screen if theme.has_pictures else (0, 0)),
        *(len(sections), theme.name.encode("ascii"), offset, 0),
    )[:-4]
    _check_ram(theme, sections, screen)
    return header + struct.pack("<I", zlib.crc32(header + body)) + body


def read_sections(file: bytes) -> Sections:
    """The sections of a compiled theme."""
    count = struct.unpack_from(theme_format.HEADER, file)[7]
    table = file[struct.calcsize(theme_format.HEADER) :]
    entries = struct.iter_unpack(
        theme_format.SECTION, table[: count * struct.calcsize(theme_format.SECTION)]
    )
    return {(tag, number): file[at : at + length] for tag, number, at, length in entries}


def ram_needed(sections: Sections, screen: Size) -> dict[str, int]:
    """What the device holds in memory. Pictures stay in flash."""

    def lengths(*tags: int) -> list[int]:
        return sorted(len(content) for (tag, _), content in sections.items() if tag in tags)

    def texture_bytes(size: int) -> int:
        """Slots that look alike share one."""
        shades, area = sections.get((TEXTURES, size), b""), size * size
        return area * len({shades[at : at + area] for at in range(0, len(shades), area or 1)})

    in_use = [{layout.cell, layout.mini} for layout in _layouts(screen)] + [_title_cells(screen)]
    tiles = max(sum(map(texture_bytes, each)) for each in in_use)
    return {
        "colours": lengths(STAGE)[-1],
        "tiles": tiles + sum(lengths(SLOTS)),
        "fonts": sum(lengths(FONT)),
        "music": sum(lengths(TUNE)),
        "effects": sum(lengths(EFFECT)),
    }


def cell_sizes(screen: Size) -> list[int]:
    """In the well and the previews, whether or not pieces enter above it, and on the title."""
    sizes = {size for layout in _layouts(screen) for size in (layout.cell, layout.mini)}
    return sorted(sizes | _title_cells(screen))


def _title_cells(screen: Size) -> set[int]:
    return {min(screen[0] // 20, 12)}


def _layouts(screen: Size) -> Iterator[Layout]:
    canvas: Any = SimpleNamespace(width=screen[0], height=screen[1], lay=None)
    canvas.measure = lambda font, text, _: sum(unpack_font(font)[code].advance for code in text)
    theme: Any = SimpleNamespace(large=font_data.LARGE, small=font_data.SMALL, colours=[])
    for spawn_inside, large_clock in ((False, False), (False, True), (True, False)):
        rules = Rules()
        rules.spawn_inside = spawn_inside
        yield Layout(Pen(canvas, theme), rules, None, large_clock)


def _sections(theme: Theme, screen: Size) -> tuple[Sections, int]:
    """The sections, and the number of the title's picture."""
    sections: Sections = {}
    blocks = theme.blocks
    by_slot = {}
    if blocks.strips:
        compiled = textures.compile_textures(blocks, theme.stages[0].palette, cell_sizes(screen))
        by_slot = compiled.by_slot
        sections |= {(TEXTURES, size): shades for size, shades in compiled.by_size.items()}
    if blocks.random:
        sections[SLOTS, 0] = textures.compile_slots(blocks)
    style = Style(blocks.rim, by_slot, theme.has_pictures, theme.see_through_well)
    pictures = _PictureList(theme, screen)
    for number, stage in enumerate(theme.stages):
        sections[STAGE, number] = _stage(theme, stage, pictures.add(stage.picture, stage), style)
    title = pictures.add(theme.title, theme.stages[0])
    for number, size in enumerate(fonts.DEFAULTS):
        if size in theme.fonts:
            sections[FONT, number] = theme.fonts[size].packed
    sections |= {(TUNE, number): tune.packed for number, tune in enumerate(theme.tunes.values())}
    names = theme_format.EFFECT_NAMES.lower().split()
    sections |= {(EFFECT, names.index(name)): sound.packed for name, sound in theme.effects.items()}
    sections |= {(PICTURE, number): picture for number, picture in enumerate(pictures.compiled)}
    return dict(sorted(sections.items())), title


class _PictureList:
    """A picture is stored once, unless stages lay different colours over it."""

    def __init__(self, theme: Theme, screen: Size) -> None:
        self.compiled: list[bytes] = []
        self._theme = theme
        self._screen = screen

    def add(self, picture: Picture | None, stage: Stage) -> int:
        if picture is None:
            return NONE
        compiled = compile_picture(picture, self._screen, stage.palette, self._theme)
        if compiled not in self.compiled:
            self.compiled.append(compiled)
        return self.compiled.index(compiled)


def _stage(theme: Theme, stage: Stage, picture: int, style: Style) -> bytes:
    tune = NONE if stage.tune is None else list(theme.tunes).index(stage.tune)
    colours = stage.palette.screen_colours() + stage.palette.piece_colours()
    head = struct.pack(theme_format.STAGE_HEAD, stage.level, picture, tune, *colours)
    return head + compile_inks(stage.palette, style)


def _flags(theme: Theme) -> int:
    blocks = theme.blocks
    flags = {
        theme_format.TEXTURED: blocks.strips,
        theme_format.UNJOINED: not blocks.joined,
        # Plain blocks keep the rim's pixels, in the face's colour, for the ghost's outline.
        theme_format.NO_RIM: blocks.strips and not blocks.rim,
        theme_format.SQUARE_CORNERS: not blocks.round_corners,
        theme_format.SEE_THROUGH_WELL: theme.see_through_well,
    }
    return sum(flag for flag, wanted in flags.items() if wanted)


def _check_ram(theme: Theme, sections: Sections, screen: Size) -> None:
    needs = ram_needed(sections, screen)
    if (total := sum(needs.values())) > MAX_RAM:
        parts = ", ".join(f"{part} {size:,}" for part, size in needs.items() if size)
        raise UserError(
            f"{theme.source}: needs {total:,} bytes of the device's memory ({parts}); "
            f"keep to {MAX_RAM:,} with shorter tunes (2 bytes a note), or without a font or tiles"
        )
