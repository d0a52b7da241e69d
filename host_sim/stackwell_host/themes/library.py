"""Which theme files a device gets, and under what names."""

import functools
import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from stackwell.gfx.theme_format import FOLDER, SUFFIX
from stackwell_host.boards import Board
from stackwell_host.errors import UserError
from stackwell_host.themes.compiler import compile_theme, pack
from stackwell_host.themes.folder import BUILT_IN, DEFAULT, INI_NAME, find_ini
from stackwell_host.themes.reader import load_theme
from stackwell_host.themes.source import open_source

USER_PREFIX = "my-"  # so that a user's theme never takes the place of a built-in one
_LONGEST_STEM = 20


def device_path(slug: str) -> str:
    return f"{FOLDER}/{slug}{SUFFIX}"


def default_theme() -> bytes:
    """The theme inside the firmware, which suits any screen."""
    return pack(load_theme(DEFAULT), (0, 0))


def built_in_slugs() -> list[str]:
    """All but the default, which has no file."""
    return sorted(
        ini.parent.name for ini in BUILT_IN.glob(f"*/{INI_NAME}") if ini.parent != DEFAULT
    )


def slugs_for(screen: tuple[int, int]) -> list[str]:
    """On the largest screens, two themes with pictures would leave a Pico no room for saves."""
    is_large = screen[0] * screen[1] > 320 * 320
    return [slug for slug in built_in_slugs() if not (is_large and slug == "sketch")]


@functools.cache
def built_in_file(slug: str, screen: tuple[int, int]) -> bytes:
    return pack(load_theme(BUILT_IN / slug), screen)


def built_in_files(board: Board) -> dict[str, bytes]:
    """By their paths on the device."""
    screen = board.width, board.height
    return {device_path(slug): built_in_file(slug, screen) for slug in slugs_for(screen)}


def user_slug(folder_name: str) -> str:
    """A short, safe name for a file. A checksum stands in for whatever had to be left out."""
    name = re.sub(r"[ _]", "-", folder_name.lower())
    if not re.fullmatch(rf"[a-z0-9-]{{1,{_LONGEST_STEM}}}", name):
        kept = "-".join(re.findall(r"[a-z0-9]+", name))[: _LONGEST_STEM - 9]
        name = f"{kept}-{zlib.crc32(name.encode(errors='replace')):08x}".lstrip("-")
    return USER_PREFIX + name


def slug_of(folder_or_ini: str | Path) -> str:
    return user_slug(open_source(folder_or_ini).name)


def user_files(themes: Iterable[str | Path], board: Board) -> dict[str, bytes]:
    """By their paths on the device. A built-in theme is there already."""
    files: dict[str, bytes] = {}
    for theme in themes:
        if find_ini(theme).parent.parent == BUILT_IN and not Path(theme).exists():
            continue
        content = compile_theme(theme, board)
        if files.setdefault(device_path(slug_of(theme)), content) != content:
            raise UserError(f"{theme}: another theme's folder has the same name; rename one")
    return files
