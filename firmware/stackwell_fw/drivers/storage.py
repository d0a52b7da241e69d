"""The player's folder on flash. A file there is replaced whole or not at all."""

import os

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import IO

    from stackwell.formats.envelope import Bytes

_DRAFT = "saving.tmp"  # one name for all, so that power cuts cannot pile drafts up
_ASIDE = ".bad"
_MOST_ASIDE = const(9)
_CHUNK = const(256)
_ENOENT = const(2)


class Storage:
    """`before_write` is called before flash is touched, which stops interrupts for a while."""

    def __init__(self, folder: str = "/stackwell-data") -> None:
        self._folder = folder
        self._prefix = folder + "/"
        self.before_write: Callable[[], object] = lambda: None

    def names(self) -> "list[str]":
        try:
            return [name for name in os.listdir(self._folder) if name != _DRAFT]
        except OSError as error:
            if error.errno != _ENOENT:
                raise
        return []

    def exists(self, name: str) -> bool:
        """In doubt it does, so that it is not replaced unread."""
        try:
            os.stat(self._prefix + name)
        except OSError as error:
            return error.errno != _ENOENT
        return True

    def head(self, name: str, size: int, at: int = 0) -> bytes:
        with self.open(name, "rb") as file:
            file.seek(at)
            return file.read(size)

    def holds(self, name: str, *parts: "Bytes") -> bool:
        """Whether the file is just what `write` would make of those parts."""
        try:
            with self.open(name, "rb") as file:
                for part in parts:
                    for at in range(0, len(part), _CHUNK):
                        chunk = bytes(part[at : at + _CHUNK])
                        if file.read(len(chunk)) != chunk:
                            return False
                return not file.read(1)
        except OSError:
            return False

    def write(self, name: str, *parts: "Bytes", more: "Iterable[Bytes]" = ()) -> None:
        self.before_write()
        draft = self._prefix + _DRAFT
        _discard(draft)  # a power cut may have left one, and overwriting needs room for both
        try:
            with self._open_draft() as file:
                for part in parts:
                    file.write(part)
                for part in more:
                    file.write(part)
            os.rename(draft, self._prefix + name)
        except OSError:
            _discard(draft)
            raise

    def remove(self, name: str) -> None:
        self.before_write()
        os.remove(self._prefix + name)

    def rename(self, old: str, new: str) -> None:
        self.before_write()
        os.rename(self._prefix + old, self._prefix + new)

    def set_aside(self, name: str) -> None:
        """Rename a file to NAME.bad, or NAME.2.bad and so on. Only the ninth is ever replaced."""
        names, aside = self.names(), name + _ASIDE
        for number in range(2, _MOST_ASIDE + 1):
            if aside in names:
                aside = "%s.%d%s" % (name, number, _ASIDE)
        self.rename(name, aside)

    def open(self, name: str, mode: str) -> "IO[bytes]":
        file: IO[bytes] = open(self._prefix + name, mode)
        return file

    def _open_draft(self) -> "IO[bytes]":
        try:
            return self.open(_DRAFT, "wb")
        except OSError as error:
            if error.errno != _ENOENT:
                raise
        os.mkdir(self._folder)
        return self.open(_DRAFT, "wb")


def _discard(path: str) -> None:
    try:
        os.remove(path)
    except OSError:
        pass  # it is not there, or nothing more can be done about it
