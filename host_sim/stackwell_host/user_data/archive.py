"""A zip of the player's files: the web page's download, a zipped backup, or loose saves."""

import posixpath
from pathlib import Path

from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.user_data import MAX_FILE_BYTES
from stackwell_host.user_data.names import worth_listing
from stackwell_host.zip_reader import Member, ZipReader

MAX_TOTAL_BYTES = 2 << 20
_SAVES = (".sav", ".replay", ".board", ".history", ".input")
_REPLACED = "stackwell-replaced"  # where a backup keeps the files that it replaced

Files = dict[str, Member]


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def read_archive(path: Path) -> dict[str, bytes]:
    """The files in its stackwell-data folder, by their names below that, or else its saves."""
    archive = ZipReader(path)
    folders = _data_folders(archive.members) or _loose_saves(archive.members)
    current = [name for name in folders if _REPLACED not in name.split("/")] or list(folders)
    if len(current) > 1:
        raise UserError(f"{path} holds saves in {len(current)} folders; unzip it and name one")
    files = folders[current[0]] if current else {}
    sizes = [member.size for member in files.values()]
    if sum(sizes) > MAX_TOTAL_BYTES or max(sizes, default=0) > MAX_FILE_BYTES:
        raise UserError(f"{path} holds too much: the limits are 1 MB a file, 2 MB in all")
    return {name: archive.read(files[name], f"{path}: {name!r}") for name in worth_listing(files)}


def _data_folders(members: list[Member]) -> dict[str, Files]:
    folders: dict[str, Files] = {}
    for member in members:
        above, found, name = f"/{member.name}".partition(f"/{layout.DATA_FOLDER}/")
        if found:
            folders.setdefault(above, {})[name] = member
    return folders


def _loose_saves(members: list[Member]) -> dict[str, Files]:
    folders: dict[str, Files] = {}
    for member in members:
        above, name = posixpath.split(member.name)
        if name.endswith(_SAVES):
            folders.setdefault(above, {})[name] = member
    return folders
