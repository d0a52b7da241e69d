"""A zipped theme. Its files are read where they lie, so nothing is ever unpacked to the disk."""

import io
import posixpath
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from stackwell_host.errors import UserError
from stackwell_host.themes import folder, values
from stackwell_host.themes.folder import INI_NAME, INI_NAMES, MAX_TEXT_BYTES, folded
from stackwell_host.themes.ini import Entry, shown

MAX_ZIP_BYTES = 64 << 20
MAX_UNPACKED_BYTES = 128 << 20
MAX_FILES = 2000
# zipfile bounds the output of only these two, and they are what desktops write.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


class Archive:
    """Has the methods of a `Folder`. The theme is the folder in it that holds theme.ini."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._zip = zipfile.ZipFile(
                io.BytesIO(folder.read_file(path, MAX_ZIP_BYTES, str(path)))
            )
        except _DAMAGE:
            raise UserError(f"{path} is not a zip file, or is damaged; fetch it again") from None
        members = self._members()
        top, _, self._ini = self._find_ini(members).rpartition("/")
        self._top = f"{top}/" if top else ""
        self._files = {
            name.removeprefix(self._top): member
            for name, member in members.items()
            if name.startswith(self._top)
        }
        self.name = posixpath.basename(top) or path.stem
        self.source = self.where(self._ini)
        self.files_read = {path}

    def where(self, name: str) -> str:
        return f"{self._path}/{shown(self._top + name)}"

    def read_ini(self) -> bytes:
        return self._unpack(self._files[self._ini], MAX_TEXT_BYTES, self.source)

    def holds(self, name: str) -> bool:
        return self._find(name) is not None

    def read(self, entry: Entry, name: str, limit: int) -> bytes:
        if _leads_out(name):
            raise entry.mistake(folder.LEADS_OUT)
        member = self._find(name)
        if member is None:
            mend = values.nearest(name, sorted(map(shown, self._files))[:20])
            raise entry.mistake(f"there is no {shown(name)} in the theme's zip file; {mend}")
        return self._unpack(member, limit, str(entry))

    def _members(self) -> dict[str, zipfile.ZipInfo]:
        members = self._zip.infolist()
        if len(members) > MAX_FILES or sum(it.file_size for it in members) > MAX_UNPACKED_BYTES:
            raise UserError(
                f"{self._path} is too large for a theme;"
                f" keep to {MAX_FILES:,} files and {MAX_UNPACKED_BYTES >> 20} MB unpacked"
            )
        named = ((_name_of(member), member) for member in members)
        return {
            _normal(name): member
            for name, member in named
            if not name.endswith(("/", "\\")) and not _leads_out(name)
        }

    def _find_ini(self, members: dict[str, zipfile.ZipInfo]) -> str:
        found = [name for name in members if folded(posixpath.basename(name)) in INI_NAMES]
        if not found:
            raise UserError(f"{self._path} holds no {INI_NAME}; zip the theme's whole folder")
        first = min(found, key=lambda name: (name.count("/"), len(name)))
        folders = {posixpath.dirname(name) for name in found if name.count("/") == first.count("/")}
        if len(folders) > 1:
            raise UserError(f"{self._path} holds {len(folders)} themes; unzip it and name one")
        return first

    def _find(self, name: str) -> zipfile.ZipInfo | None:
        wanted = _normal(name)
        alike = (member for name, member in self._files.items() if folded(name) == folded(wanted))
        return self._files.get(wanted) or next(alike, None)

    def _unpack(self, member: zipfile.ZipInfo, limit: int, where: str) -> bytes:
        if member.file_size > limit:
            raise folder.too_large(where, limit)
        if member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS:
            raise UserError(f"{where}: has a password or an unusual compression; unzip it first")
        try:
            with self._zip.open(member) as file:
                return file.read(limit + 1)  # bounded, in case the stated size is false
        except _DAMAGE:
            raise UserError(f"{where}: the zip file is damaged; fetch it again") from None


def _name_of(member: zipfile.ZipInfo) -> str:
    """macOS and Linux write UTF-8 without the flag that says so."""
    if member.flag_bits & _UTF_8:
        return member.filename
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _normal(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _leads_out(name: str) -> bool:
    return bool(PureWindowsPath(name).anchor) or _normal(name).partition("/")[0] == ".."
