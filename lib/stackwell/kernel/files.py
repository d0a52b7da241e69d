"""The player's files: no fault raises, each leaves a notice, and nothing unread is lost."""

from stackwell.formats.envelope import HEAD_SIZE, Damaged, is_newer
from stackwell.kernel import memory
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Protocol, TypeVar

    from stackwell.formats.envelope import Bytes
    from stackwell.kernel.interfaces import Storage
    from stackwell.profile.profile import Parts

    File = tuple[str, int, str]  # its name, the most bytes it may have, what the player calls it
    T = TypeVar("T")

    class Load(Protocol):
        def __call__(
            self,
            file: File,
            decode: Callable[[Bytes], T],
            quiet: bool = False,
            buffer: bytearray | None = None,
            head: int = 0,
        ) -> T | None: ...


INTERRUPTED_GAME = "game0.sav"
PRACTICE = "practice.sav"
ENDING = "ended.sav"
STARS = "learn.sav"

# A player may have a hundred of these, so their names are not kept in the heap.
_NUMEROUS = (".replay", ".history", ".board", ".bad")
_ENOSPC = const(28)
_READ_ONLY = (1, 13, 30)  # EPERM, EACCES, EROFS


class Files:
    """`tell` takes the notices. `suspect` is the file being decoded, to blame for a crash now."""

    def __init__(self, storage: "Storage", tell: "Callable[[str], None]") -> None:
        self.storage = storage
        self.tell = tell
        self.suspect = ""
        self._names: set[str] = set()  # of the other files
        self.newer: list[str] = []  # found to be from a later release
        self.unread: set[str] = set()  # perhaps good, but a fault kept them from being read
        self.stale: set[str] = set()  # of a finished game: they go once its result is stored
        self.is_listed = self.has_failed = False
        if self.list_again() or self.list_again():
            self.unread.clear()
        else:
            tell("SAVES CANNOT BE READ")

    def names(self, suffix: str) -> "list[str]":
        try:
            names = self.storage.names() if suffix in _NUMEROUS else self._names
        except OSError:
            return []
        return sorted([name for name in names if name.endswith(suffix)])

    def head(self, name: str, size: int, at: int = 0) -> bytes:
        """A file's first bytes, or those from `at`: unchecked, or none if they cannot be had."""
        try:
            return self.storage.head(name, size, at)
        except OSError:
            return b""

    @property
    def load(self) -> "Load":
        """See `Reading.load`. Its code is in the heap only while something reads."""
        from stackwell.kernel.reading import Reading

        return Reading(self).load

    def encode(self, make: "Callable[[], Parts]") -> "Parts":
        """A game's file as `make` gives it, or nothing if it refuses the game as damaged."""
        try:
            with memory.Job():
                return make()
        except Damaged:
            self.tell("THIS GAME CANNOT BE SAVED")
            return ()

    def write(self, name: str, *parts: "Bytes", more: "Iterable[Bytes]" = ()) -> bool:
        """`more` is what the heap could not hold at once. It may raise OSError."""
        if self.is_newer(name):
            self.tell("NOT SAVED: NEWER FILE KEPT")
            return False
        try:
            self._make_way(name)
            if more or not (self._exists(name) and self.storage.holds(name, *parts)):
                self.storage.write(name, *parts, more=more)
        except OSError as error:
            self.tell("NOT SAVED: " + _cause(error))
            return False
        self._note(name)
        self.stale.discard(name)
        return True

    def rename(self, old: str, new: str) -> bool:
        try:
            self._make_way(new)
            self.storage.rename(old, new)
        except OSError as error:
            self.tell("NOT SAVED: " + _cause(error))
            return False
        self._names.discard(old)
        self._note(new)
        return True

    def delete(self, name: str) -> bool:
        """Says whether the file is gone. One from a later release stays."""
        if self._exists(name) and not self.is_newer(name):
            try:
                self._make_way(name)
                if self._exists(name):
                    self.storage.remove(name)
                    self._names.discard(name)
            except OSError as error:
                self.tell("NOT DELETED: " + _cause(error))
        return not self._exists(name)

    def list_again(self) -> bool:
        """A file that turns up only now was never offered to the player, so it counts as unread."""
        if not self.is_listed:
            try:
                for name in self.storage.names():
                    self._note(name)
                self.unread = set(self._names)
                self.is_listed = True
            except OSError:
                pass
        return self.is_listed

    def _make_way(self, name: str) -> None:
        """Before a file is replaced or removed: one that was never read is set aside instead."""
        if not self.list_again():
            raise OSError(5)
        if name in self.unread:
            self.storage.set_aside(name)
            self.unread.remove(name)
            self._names.discard(name)

    def set_aside(self, name: str) -> None:
        """It may raise OSError. Either way, the file is not offered again."""
        self._names.discard(name)
        self.storage.set_aside(name)

    def has(self, name: str) -> bool:
        return name not in self.newer and name not in self.stale and self._exists(name)

    def is_newer(self, name: str) -> bool:
        return name in self.newer or is_newer(self.head(name, HEAD_SIZE))

    def _exists(self, name: str) -> bool:
        return self.storage.exists(name) if _is_numerous(name) else name in self._names

    def _note(self, name: str) -> None:
        if not _is_numerous(name):
            self._names.add(name)


def _is_numerous(name: str) -> bool:
    return name[name.rfind(".") :] in _NUMEROUS


def _cause(error: OSError) -> str:
    if error.errno == _ENOSPC:
        return "FLASH IS FULL"
    return "READ-ONLY" if error.errno in _READ_ONLY else "FLASH ERROR"
