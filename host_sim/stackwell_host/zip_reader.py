"""Reads a zip file, whatever system made it. Nothing is unpacked to the disk."""

import contextlib
import io
import posixpath
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from stackwell_host.errors import UserError

MAX_ZIP_BYTES = 64 << 20
MAX_UNPACKED_BYTES = 128 << 20
MAX_FILES = 2000
# zipfile bounds the output of only these two, and they are what desktops write.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
# A zip does not say which code page its names are in. macOS and Linux use UTF-8, and Windows
# one of the others, by its language.
_CODE_PAGES = (
    *("utf-8", "cp437", "cp850", "cp852", "cp857", "cp737", "cp775", "cp862", "cp866", "cp720"),
    *("cp1250", "cp1251", "cp1252", "cp874", "cp932", "cp936", "cp949", "cp950"),
)


@dataclass(frozen=True)
class Member:
    spellings: tuple[str, ...]  # its path in each code page that can read it, likeliest first
    info: zipfile.ZipInfo

    @property
    def name(self) -> str:
        return self.spellings[0]

    @property
    def size(self) -> int:
        return self.info.file_size


class ZipReader:
    """`members` has the files, without what macOS adds and any whose path leads out."""

    def __init__(self, path: Path) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(_read(path)))
        except _DAMAGE:
            raise UserError(f"{path} is not a readable zip file; fetch it again") from None
        infos = self._zip.infolist()
        if len(infos) > MAX_FILES or sum(info.file_size for info in infos) > MAX_UNPACKED_BYTES:
            raise UserError(
                f"{path} holds too much;"
                f" keep to {MAX_FILES:,} files and {MAX_UNPACKED_BYTES >> 20} MB unpacked"
            )
        members = (Member(_spellings(info), info) for info in infos if _is_file(info))
        self.members = [
            member
            for member in members
            if not leads_out(member.name) and "__MACOSX" not in member.name.split("/")
        ]

    def read(self, member: Member, where: str) -> bytes:
        """At most `member.size` bytes. `where` names it in messages."""
        if member.info.flag_bits & _ENCRYPTED or member.info.compress_type not in _METHODS:
            raise UserError(f"{where}: has a password or an unusual compression; unzip it first")
        try:
            with self._zip.open(member.info) as file:
                return file.read(member.size + 1)  # bounded, in case the stated size is false
        except _DAMAGE:
            raise UserError(f"{where}: the zip file is damaged; fetch it again") from None


def normal(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def leads_out(name: str) -> bool:
    return bool(PureWindowsPath(name).anchor) or normal(name).partition("/")[0] == ".."


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_ZIP_BYTES:
            raise UserError(f"{path} is too large; keep a zip file to {MAX_ZIP_BYTES >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None


def _is_file(info: zipfile.ZipInfo) -> bool:
    return not info.filename.endswith(("/", "\\"))


def _spellings(info: zipfile.ZipInfo) -> tuple[str, ...]:
    if info.flag_bits & _UTF_8 or info.filename.isascii():
        return (normal(info.filename),)
    stored = info.orig_filename.encode("cp437")  # which zipfile took it for
    spellings = []
    for code_page in _CODE_PAGES:
        with contextlib.suppress(UnicodeDecodeError):
            spellings.append(normal(stored.decode(code_page)))
    return tuple(dict.fromkeys(spellings))
