"""Saving and loading as the screens see it: no fault raises, and each leaves a notice.

Each call is a job, so the codec that it imports is unloaded when it returns.
"""

from stackwell.formats import envelope
from stackwell.formats.envelope import HEAD_SIZE, Newer, Reader, is_newer, unseal, wrap
from stackwell.kernel import memory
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

    File = tuple[str, int, str]
    T = TypeVar("T")

_SUMMARY_SIZE = const(560)
_ENOSPC = const(28)
_READ_ONLY = (1, 13, 30)  # EPERM, EACCES, EROFS
_NO_MEMORY_TO_SAVE = "NOT SAVED: OUT OF MEMORY"

# A file's name, the most bytes it may have, and what the player knows it as.
OPTIONS_FILE = ("options.sav", 2048, "OPTIONS")
RECORDS_FILE = ("records.sav", 8192, "RECORDS")
GAME_FILES = (
    ("game0.sav", 20480, "GAME"),
    ("game1.sav", 20480, "SLOT 1"),
    ("game2.sav", 20480, "SLOT 2"),
    ("game3.sav", 20480, "SLOT 3"),
)


class Store:
    """Slot 0 is the interrupted game. `tell` takes the notices."""

    def __init__(
        self, storage: "Storage", profile: "Profile", tell: "Callable[[str], None]"
    ) -> None:
        self._storage = storage
        self._profile = profile
        self._tell = tell
        self.profile_failed = False  # whether its latest save did
        self.suspects: tuple[str, ...] = ()
        self._newer: list[str] = []  # files found to be from a later release
        try:
            self._names = storage.names()
        except OSError:
            self._names = []
            tell("SAVES CANNOT BE READ")

    def suspect(self, *names: str) -> None:
        """Name the files to set aside if the game crashes now."""
        self.suspects = names

    def clear_suspects(self) -> None:
        self.suspects = ()

    # The profile

    def load_options(self) -> None:
        def decode(data: bytes) -> None:
            from stackwell.formats.options_file import read_options

            version, payload = unseal(data, envelope.OPTIONS)
            read_options(version, payload, self._profile)

        self.load(OPTIONS_FILE, decode)

    def load_records(self) -> None:
        def decode(data: bytes) -> None:
            from stackwell.formats.records_file import read_records

            version, payload = unseal(data, envelope.RECORDS)
            read_records(version, payload, self._profile)

        self.load(RECORDS_FILE, decode)

    def save_profile(self) -> bool:
        """Write the options and the records, if they have changed."""
        profile = self._profile
        if profile.records_changed or profile.options_changed:
            with memory.Job() as job:
                self._write_profile()
            if job.out_of_memory:
                self._tell(_NO_MEMORY_TO_SAVE)
        self.profile_failed = profile.records_changed or profile.options_changed
        return not self.profile_failed

    def _write_profile(self) -> None:
        profile = self._profile
        if profile.records_changed:
            from stackwell.formats.records_file import write_records

            parts = wrap(envelope.RECORDS, write_records(profile))
            profile.records_changed = not self.write(RECORDS_FILE[0], *parts)
        if profile.options_changed:
            from stackwell.formats.options_file import has_choices, write_options

            wanted = OPTIONS_FILE[0] in self._names or has_choices(profile)
            parts = wrap(envelope.OPTIONS, write_options(profile))
            profile.options_changed = wanted and not self.write(OPTIONS_FILE[0], *parts)

    # Games

    def has_game(self, slot: int) -> bool:
        """Until `summary` or `load_game` has looked, a bad file counts as a game."""
        return self._has(GAME_FILES[slot][0])

    def summary(self, slot: int) -> "Summary | None":
        if not self.has_game(slot):
            return None
        name, limit, what = GAME_FILES[slot]
        with memory.Job() as job:
            from stackwell.formats.summary import Summary

            try:
                with memory.Job():
                    return Summary(
                        Reader(unseal(self._storage.read(name, limit), envelope.GAME)[1])
                    )
                # Too long for the memory left. Its start will do; loading checks it all.
                start = memoryview(self._storage.head(name, _SUMMARY_SIZE))
                return Summary(Reader(start[HEAD_SIZE:]))
            except (OSError, ValueError) as error:
                self._reject(name, error, what)
        if job.out_of_memory:
            self._tell(what + ": OUT OF MEMORY")
        return None

    def load_game(self, slot: int) -> "Session | None":
        return self.load(GAME_FILES[slot], _decode_game)

    def save_game(self, slot: int, session: "Session") -> bool:
        with memory.Job():
            from stackwell.formats.game_writer import write_game

            try:
                return self.write(GAME_FILES[slot][0], *wrap(envelope.GAME, *write_game(session)))
            except ValueError:
                self._tell("THIS GAME CANNOT BE SAVED")
                return False
        self._tell(_NO_MEMORY_TO_SAVE)
        return False

    def delete_game(self, slot: int) -> bool:
        name = GAME_FILES[slot][0]
        deleted = self.delete(name)
        if not slot and self._has(name):
            self._names.remove(name)  # a finished game is not offered again, whatever flash says
        return deleted

    # Any file

    def names(self, suffix: str) -> "list[str]":
        return sorted([name for name in self._names if name.endswith(suffix)])

    def load(self, file: "File", decode: "Callable[[bytes], T]") -> "T | None":
        """What `decode` makes of a file. It raises ValueError for one that is of no use."""
        name, limit, what = file
        if not self._has(name):
            return None
        with memory.Job():
            try:
                return decode(self._storage.read(name, limit))
            except (OSError, ValueError) as error:
                self._reject(name, error, what)
                return None
        self._tell(what + ": OUT OF MEMORY")
        return None

    def write(self, name: str, *parts: "Bytes") -> bool:
        known = name in self._names
        if self._is_newer(name):
            self._tell("NOT SAVED: NEWER FILE KEPT")
            return False
        try:
            if not (known and self._storage.holds(name, *parts)):
                self._storage.write(name, *parts)
        except OSError as error:
            self._tell("NOT SAVED: " + _cause(error))
            return False
        if not known:
            self._names.append(name)
        return True

    def delete(self, name: str) -> bool:
        """Says whether the file is gone. One from a later release stays."""
        if name in self._names:
            if self._is_newer(name):
                return False
            try:
                self._storage.remove(name)
            except OSError as error:
                self._tell("NOT DELETED: " + _cause(error))
                return False
            self._names.remove(name)
        return True

    def _reject(self, name: str, error: Exception, what: str) -> None:
        """Tell the player that a file is of no use, and set it aside unless it is only newer."""
        if isinstance(error, Newer) or self._is_newer(name):  # a later release's may be larger
            self._newer.append(name)
            self._tell(what + ": FROM NEWER VERSION")
            return
        self._names.remove(name)
        try:
            self._storage.set_aside(name)
            self._tell(what + " DAMAGED, SET ASIDE")
        except OSError:
            self._tell(what + " DAMAGED")

    def _has(self, name: str) -> bool:
        return name in self._names and name not in self._newer

    def _is_newer(self, name: str) -> bool:
        try:
            return name in self._newer or is_newer(self._storage.head(name, HEAD_SIZE))
        except OSError:
            return False


def _decode_game(data: bytes) -> "Session":
    memory.load(memory.ENGINE + " formats.game_state formats.summary formats.arguments")
    from stackwell.formats.game_reader import read_game

    version, payload = unseal(data, envelope.GAME)
    return read_game(version, payload)


def _cause(error: OSError) -> str:
    if error.errno == _ENOSPC:
        return "FLASH IS FULL"
    return "READ-ONLY" if error.errno in _READ_ONLY else "FLASH ERROR"
