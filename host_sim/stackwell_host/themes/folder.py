"""A theme's folder. Every file is read through here, so that none lies outside or is too large."""

import unicodedata
from pathlib import Path, PureWindowsPath

from stackwell_host.errors import UserError
from stackwell_host.paths import real_path, user_path
from stackwell_host.themes import values
from stackwell_host.themes.ini import Entry, shown

INI_NAME = "theme.ini"
INI_NAMES = (INI_NAME, INI_NAME + ".txt")  # Notepad adds .txt, and Windows hides it
LEADS_OUT = "leads out of the theme's folder; copy the file in and name it"
BUILT_IN = Path(__file__).with_name("built_in")
DEFAULT = BUILT_IN / "default"
MAX_TEXT_BYTES = 64 * 1024
MAX_IMAGE_BYTES = 20 * 1024 * 1024


def built_in_folders() -> dict[str, Path]:
    """By the names that OPTIONS shows, in small letters."""
    folders = {ini.parent.name: ini.parent for ini in sorted(BUILT_IN.glob(f"*/{INI_NAME}"))}
    return {"midnight": folders.pop(DEFAULT.name)} | folders


def find_built_in(name: str) -> Path | None:
    return DEFAULT if name.lower() == DEFAULT.name else built_in_folders().get(name.lower())


def find_ini(folder_or_ini: str | Path) -> Path:
    """A folder's theme.ini, or else the file that was named, or else a built-in theme's."""
    path = user_path(folder_or_ini)
    try:
        if path.is_dir():
            path = next(filter(None, (_child(path, name) for name in INI_NAMES)), path / INI_NAME)
        if path.is_file():
            return path
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    if built_in := find_built_in(str(folder_or_ini)):
        return built_in / INI_NAME
    raise UserError(
        f"there is no theme at {path}; `stackwell theme new DIR` starts one,"
        f" and the built-in ones are {', '.join(built_in_folders())}"
    )


class Folder:
    def __init__(self, ini: Path) -> None:
        self._ini = ini
        self.path = real_path(ini.parent)
        self.name = self.path.name
        self.source = str(ini)
        self.files_read = {ini}

    def where(self, name: str) -> str:
        return str(self.path / shown(name))

    def read_ini(self) -> bytes:
        if not real_path(self._ini).is_relative_to(self.path):
            raise UserError(
                f"{self._ini}: this link leads out of the theme's folder; copy the file in"
            )
        return read_file(self._ini, MAX_TEXT_BYTES, self.source)

    def holds(self, name: str) -> bool:
        try:
            return _child(self.path, name) is not None
        except OSError:
            return False

    def read(self, entry: Entry, name: str, limit: int) -> bytes:
        """The file that a setting names, with either kind of slash and in any letter case."""
        try:
            path = self._find(entry, PureWindowsPath(name))
        except (OSError, RuntimeError) as error:  # the second is a loop of links
            raise entry.mistake(f"cannot be read: {error}") from None
        self.files_read.add(path)
        return read_file(path, limit, str(entry))

    def _find(self, entry: Entry, name: PureWindowsPath) -> Path:
        outside = entry.mistake(LEADS_OUT)
        if name.anchor:
            raise outside
        path = self.path
        for part in name.parts:
            if not path.is_dir():
                raise entry.mistake(f"{shown(path.name)} is not a folder; check the path")
            child = path.parent if part == ".." else _child(path, part)
            if child is None:
                names = sorted(shown(file.name) for file in path.iterdir())[:20]
                mend = values.nearest(part, names) if names else "copy it there"
                raise entry.mistake(f"there is no {shown(part)} in the theme's folder; {mend}")
            path = child.resolve()
            if not path.is_relative_to(self.path):
                raise outside
        if not path.is_file():
            raise entry.mistake("is not a file; name one in the theme's folder")
        return path


def _child(folder: Path, name: str) -> Path | None:
    """A theme made on Windows or macOS must work where names are matched exactly."""
    alike = [path for path in folder.iterdir() if folded(path.name) == folded(name)]
    return min(alike, key=lambda path: (path.name != name, path.name), default=None)


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def read_file(path: Path, limit: int, where: str) -> bytes:
    try:
        if path.stat().st_size <= limit:
            return path.read_bytes()
    except OSError as error:
        raise UserError(f"{where}: cannot be read: {error.strerror}") from None
    raise too_large(where, limit)


def too_large(where: str, limit: int) -> UserError:
    most = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    return UserError(f"{where}: the file is too large; keep it to {most}")
