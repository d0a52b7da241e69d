"""A zipped theme."""

import posixpath
from pathlib import Path

from stackwell_host.errors import UserError
from stackwell_host.themes import folder, values
from stackwell_host.themes.folder import INI_NAME, INI_NAMES, MAX_TEXT_BYTES, folded
from stackwell_host.themes.ini import Entry, shown
from stackwell_host.zip_reader import Member, ZipReader, leads_out, normal


class Archive:
    """Has the methods of a `Folder`. The theme is the folder in it that holds theme.ini."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._zip = ZipReader(path)
        self._ini = self._find_ini()
        self._top = _folder_of(self._ini.name)
        tops = dict.fromkeys(map(_folder_of, self._ini.spellings))
        # Under every spelling, so that theme.ini settles which code page the names are in.
        self._files: dict[str, Member] = {}
        for member in self._zip.members:
            for name in member.spellings:
                for top in filter(name.startswith, tops):
                    self._files.setdefault(name.removeprefix(top), member)
        self.name = posixpath.basename(self._top.rstrip("/")) or path.stem
        self.source = self.where(posixpath.basename(self._ini.name))
        self.files_read = {path}

    def where(self, name: str) -> str:
        return f"{self._path}/{shown(self._top + name)}"

    def read_ini(self) -> bytes:
        return self._unpack(self._ini, MAX_TEXT_BYTES, self.source)

    def holds(self, name: str) -> bool:
        return self._find(name) is not None

    def read(self, entry: Entry, name: str, limit: int) -> bytes:
        if leads_out(name):
            raise entry.mistake(folder.LEADS_OUT)
        member = self._find(name)
        if member is None:
            names = {shown(each.name.removeprefix(self._top)) for each in self._files.values()}
            fix = values.nearest(name, sorted(names)[:20])
            raise entry.mistake(f"there is no {shown(name)} in the theme's zip file; {fix}")
        return self._unpack(member, limit, str(entry))

    def _find_ini(self) -> Member:
        found = [it for it in self._zip.members if folded(posixpath.basename(it.name)) in INI_NAMES]
        if not found:
            raise UserError(f"{self._path} holds no {INI_NAME}; zip the theme's whole folder")
        first = min(found, key=lambda it: (it.name.count("/"), len(it.name)))
        depth = first.name.count("/")
        folders = {_folder_of(it.name) for it in found if it.name.count("/") == depth}
        if len(folders) > 1:
            raise UserError(f"{self._path} holds {len(folders)} themes; unzip it and name one")
        return first

    def _find(self, name: str) -> Member | None:
        wanted = normal(name)
        alike = (member for name, member in self._files.items() if folded(name) == folded(wanted))
        return self._files.get(wanted) or next(alike, None)

    def _unpack(self, member: Member, limit: int, where: str) -> bytes:
        if member.size > limit:
            raise folder.too_large(where, limit)
        return self._zip.read(member, where)


def _folder_of(name: str) -> str:
    """With its last slash, or empty at the top."""
    return name.removesuffix(posixpath.basename(name))
