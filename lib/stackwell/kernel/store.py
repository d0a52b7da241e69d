"""Saving and loading as the screens see it: no fault raises, and each leaves a notice.

This module and `envelope` stay loaded. The codecs are imported where they are used, and can be
dropped from memory between calls.
"""

from stackwell.formats.envelope import Damaged, Newer, unseal, version_of, wrap
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from stackwell.formats.envelope import Bytes
    from stackwell.formats.summary import Summary
    from stackwell.kernel.interfaces import Storage
    from stackwell.profile.profile import Profile
    from stackwell.replay.session import Session

    Kind = tuple[str, bytes, int, str]
    T = TypeVar("T")

VERSION = const(1)
_HEAD_SIZE = const(6)
_SUMMARY_SIZE = const(560)
_NOTICE_WIDTH = const(28)
_ENOSPC = const(28)
_READ_ONLY = (1, 13, 30)  # EPERM, EACCES, EROFS

# A file's name, its magic, the most bytes it may have, and what the player knows it as.
OPTIONS_FILE = ("options.sav", b"SWOP", 1024, "OPTIONS")
RECORDS_FILE = ("records.sav", b"SWRC", 4096, "RECORDS")
GAME_FILES = (
    ("game0.sav", b"SWGM", 18432, "GAME"),
    ("game1.sav", b"SWGM", 18432, "SLOT 1"),
    ("game2.sav", b"SWGM", 18432, "SLOT 2"),
    ("game3.sav", b"SWGM", 18432, "SLOT 3"),
)


class Store:
    """Slot 0 is the interrupted game. Whoever shows `notices` clears them."""

    def __init__(self, storage: "Storage") -> None:
        self.notices: list[str] = []
        self._storage = storage
        self._newer: list[str] = []  # files found to be from a later release
        try:
            self._names = storage.names()
        except OSError:
            self._names = []
            self.tell("SAVES CANNOT BE READ")

    # The profile

    def load_profile(self, profile: "Profile") -> None:
        self.load_options(profile)
        self.load_records(profile)

    def load_options(self, profile: "Profile") -> None:
        if self._has(OPTIONS_FILE[0]):
            from stackwell.formats.profile_files import read_options

            self._load(OPTIONS_FILE, lambda payload: read_options(payload, profile))

    def load_records(self, profile: "Profile") -> None:
        if self._has(RECORDS_FILE[0]):
            from stackwell.formats.profile_files import read_records

            self._load(RECORDS_FILE, lambda payload: read_records(payload, profile))

    def save_profile(self, profile: "Profile") -> bool:
        try:
            return self._save_profile(profile)
        except MemoryError:
            self.tell("NOT SAVED: OUT OF MEMORY")
        return False

    def _save_profile(self, profile: "Profile") -> bool:
        from stackwell.formats.profile_files import write_options, write_records

        saved = True
        for kind, write in (OPTIONS_FILE, write_options), (RECORDS_FILE, write_records):
            # What is stored is read again, which costs less than keeping it in memory.
            payload = self._load(kind, lambda stored: write(profile, stored))  # noqa: B023
            payload = payload or write(profile, None)
            if payload and not self._write(kind[0], wrap(kind[1], VERSION, payload)):
                saved = False
        return saved

    # Games

    def has_game(self, slot: int) -> bool:
        """Until `summary` or `load_game` has looked, a bad file counts as a game."""
        return self._has(GAME_FILES[slot][0])

    def summary(self, slot: int) -> "Summary | None":
        if not self.has_game(slot):
            return None
        from stackwell.formats.summary import Summary

        told = len(self.notices)
        summary = self._load(GAME_FILES[slot], Summary)
        if summary is None and self.has_game(slot):
            # Too long for the memory left. Its start will do; loading checks it all.
            try:
                start = self._storage.head(GAME_FILES[slot][0], _SUMMARY_SIZE)
                summary = Summary(memoryview(start)[_HEAD_SIZE:])
                del self.notices[told:]
            except (MemoryError, OSError, ValueError):
                pass
        return summary

    def load_game(self, slot: int) -> "Session | None":
        if not self.has_game(slot):
            return None
        from stackwell.formats.game_file import read_game

        return self._load(GAME_FILES[slot], read_game)

    def save_game(self, slot: int, session: "Session") -> bool:
        kind = GAME_FILES[slot]
        try:
            from stackwell.formats.game_file import write_game

            return self._write(kind[0], wrap(kind[1], VERSION, *write_game(session)))
        except MemoryError:
            self.tell("NOT SAVED: OUT OF MEMORY")
        except ValueError:
            self.tell("THIS GAME CANNOT BE SAVED")
        return False

    def delete_game(self, slot: int) -> bool:
        name = GAME_FILES[slot][0]
        deleted = self.delete(name)
        if not slot and self._has(name):
            self._names.remove(name)  # a finished game is not offered again, whatever flash says
        return deleted

    # Files whose formats are others' business

    def names(self, suffix: str) -> "list[str]":
        return sorted([name for name in self._names if name.endswith(suffix)])

    def read_blob(self, name: str, limit: int, newest_version: int = VERSION) -> "bytes | None":
        return self._read(name, limit, newest_version, name[name.rfind(".") + 1 :].upper())

    def write_blob(self, name: str, *parts: "Bytes") -> bool:
        return self._write(name, parts)

    def delete(self, name: str, newest_version: int = VERSION) -> bool:
        """Says whether the file is gone. One from a later release stays."""
        if name in self._names:
            if self._is_newer(name, newest_version):
                return False
            try:
                self._storage.remove(name)
            except OSError as error:
                self.tell("NOT DELETED: " + _cause(error))
                return False
            self._names.remove(name)
        return True

    def reject(self, name: str, error: Exception, what: str) -> None:
        """Tell the player that a file is of no use, and set it aside unless it is only newer."""
        if isinstance(error, Newer):
            if name not in self._newer:
                self._newer.append(name)
            self.tell(what + ": FROM NEWER VERSION")
            return
        if name in self._names:
            self._names.remove(name)
        try:
            self._storage.set_aside(name)
            self.tell(what + " DAMAGED, SET ASIDE")
        except OSError:
            self.tell(what + " DAMAGED")

    def _has(self, name: str) -> bool:
        return name in self._names and name not in self._newer

    def _load(self, kind: "Kind", decode: "Callable[[memoryview], T]") -> "T | None":
        name, magic, limit, what = kind
        data = self._read(name, limit, VERSION, what) if self._has(name) else None
        try:
            return None if data is None else decode(unseal(data, magic, VERSION)[1])
        except MemoryError:
            self.tell(what + ": OUT OF MEMORY")
        except ValueError as error:
            self.reject(name, error, what)
        return None

    def _read(self, name: str, limit: int, version: int, what: str) -> "bytes | None":
        try:
            return self._storage.read(name, limit) if name in self._names else None
        except MemoryError:
            self.tell(what + ": OUT OF MEMORY")
        except (OSError, Damaged) as error:  # a later release may write larger files
            self.reject(name, Newer() if self._is_newer(name, version) else error, what)
        return None

    def _write(self, name: str, parts: "tuple[Bytes, ...]") -> bool:
        known = name in self._names
        if self._is_newer(name, _version(parts[0])):
            self.tell("NOT SAVED: NEWER FILE KEPT")
            return False
        try:
            if not (known and self._storage.holds(name, *parts)):
                self._storage.write(name, *parts)
        except OSError as error:
            self.tell("NOT SAVED: " + _cause(error))
            return False
        if not known:
            self._names.append(name)
        return True

    def _is_newer(self, name: str, version: int) -> bool:
        try:
            return name in self._newer or _version(self._storage.head(name, _HEAD_SIZE)) > version
        except OSError:
            return False

    def tell(self, notice: str) -> None:
        notice = notice[:_NOTICE_WIDTH]
        if notice not in self.notices:
            self.notices.append(notice)


def _version(head: "Bytes") -> int:
    return version_of(head, bytes(head[:4]))


def _cause(error: OSError) -> str:
    if error.errno == _ENOSPC:
        return "FLASH IS FULL"
    return "READ-ONLY" if error.errno in _READ_ONLY else "FLASH ERROR"
