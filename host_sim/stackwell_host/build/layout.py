"""Where the game lies on a device, and so which files there are ours to replace or remove."""

import re
from collections.abc import Iterable

from stackwell.gfx import theme_format

PACKAGES = ("stackwell", "stackwell_fw")
BOARD_MODULE = "stackwell_board"
MAIN = "main.py"
# firmware/main.py is outside every package, so an installed copy could not find it.
MAIN_SOURCE = b"from stackwell_fw.boot import main\n\nmain()\n"
# On a Thumby Color, /main.py is the maker's menu, which lists each folder in /Games.
MENU_FOLDER = "Games/Stackwell"
MENU_MAIN, MENU_ICON = f"{MENU_FOLDER}/{MAIN}", f"{MENU_FOLDER}/icon.bmp"
SHARED_FOLDERS = ("lib", "Games")  # these are everyone's, and never removed
PACKAGE_FOLDERS = tuple(f"lib/{package}" for package in PACKAGES)
# Every module but these two, which mount it, lies in the pack: see `stackwell_fw.boot`.
PACK = "lib/stackwell_fw/modules.pack"
COURSE = "lib/stackwell_fw/course.pack"  # the lessons and puzzles
UNPACKED = ("stackwell_fw/__init__.mpy", "stackwell_fw/boot.mpy")
# The files of the modes that were built in with --mode-file. The device never runs these.
ADDED_MODES = "lib/stackwell_fw/added_modes"
BOARD_FILES = (f"lib/{BOARD_MODULE}.mpy", f"lib/{BOARD_MODULE}.py")
# Users' data. It cannot be /stackwell: MicroPython looks in / before /lib and takes any folder
# for a package, so that one would hide the game from `import stackwell`.
DATA_FOLDER = "stackwell-data"
CRASH_LOG = f"{DATA_FOLDER}/crash.txt"
THEME_FOLDER = theme_format.FOLDER.lstrip("/")
# Each file is written here and then renamed, so none is ever half there.
PARTIAL = "stackwell.part"
_BACKUP = re.compile(r"main_before_stackwell(?:_([0-9]+))?\.py")


def is_our_module(path: str) -> bool:
    """Whether `path` is a module of ours, from this release or another, compiled or not."""
    in_package = path.startswith(tuple(f"{folder}/" for folder in PACKAGE_FOLDERS))
    return path in (*BOARD_FILES, PACK, COURSE) or (in_package and path.endswith((".mpy", ".py")))


def backups(paths: Iterable[str]) -> list[str]:
    """Those of `paths` that hold someone's earlier main.py, oldest first."""
    return sorted(filter(_backup_number, paths), key=_backup_number)


def next_backup(paths: Iterable[str]) -> str:
    number = max(map(_backup_number, paths), default=0) + 1
    return "main_before_stackwell.py" if number == 1 else f"main_before_stackwell_{number}.py"


def _backup_number(path: str) -> int:
    match = _BACKUP.fullmatch(path)
    return int(match[1] or 1) if match else 0
