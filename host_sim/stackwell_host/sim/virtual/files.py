"""The flash file system, kept in a folder: `open` and the `os` module."""

import errno
import io
import os
import posixpath
import random
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import IO, Any, NamedTuple

from stackwell_host.sim.clock import MS, US
from stackwell_host.sim.core import Core
from stackwell_host.sim.virtual.chip import module

ERRNO = {"EPERM": 1, "ENOENT": 2, "EIO": 5, "EBADF": 9, "EAGAIN": 11, "ENOMEM": 12}
ERRNO |= {"EACCES": 13, "EEXIST": 17, "ENODEV": 19, "EISDIR": 21, "EINVAL": 22, "ETIMEDOUT": 110}
_UNNAMED_ERRNO = {"ENOTDIR": 20, "ENOSPC": 28, "EROFS": 30, "ENOTEMPTY": 39}

_PAGE, _BLOCK, _BLOCKS = 256, 4096, 352
_PAGE_NS, _ERASE_NS = 400 * US, 45 * MS  # typical of a W25Q flash
_INLINE_BYTES = 512  # littlefs keeps smaller files in its directory's log


class Stall(NamedTuple):
    """A write to flash, during which interrupts were off."""

    ms: float
    duration_ms: float


@dataclass
class Faults:
    """What is wrong with the flash, and a look at each write. They outlast a reset."""

    full: bool = False  # files can be removed and renamed, but nothing can be put in one
    read_only: bool = False
    least_stall_ms: float = 0  # a worn chip takes up to 400 ms to erase
    on_write: Callable[[], object] | None = None


def _error(name: str) -> OSError:
    """As MicroPython raises it: a plain OSError whose only argument is the number."""
    number = (ERRNO | _UNNAMED_ERRNO).get(name, ERRNO["EIO"])
    error = OSError(number)
    error.errno, error.strerror = number, name
    return error


class _Draft(io.BytesIO):
    """An open file. As in littlefs, the old content stands until it is flushed or closed."""

    def __init__(self, content: bytes, commit: Callable[[bytes], None]) -> None:
        super().__init__(content)
        self._commit = commit
        self._committed: bytes | None = None

    def write(self, data: Any, /) -> int:
        return super().write(data.encode() if isinstance(data, str) else data)

    def flush(self) -> None:
        if not self.closed and self.getvalue() != self._committed:
            self._committed = self.getvalue()
            self._commit(self._committed)

    def close(self) -> None:
        try:
            self.flush()
        finally:
            super().close()

    def __del__(self) -> None:
        """A file that is never closed is never written."""


def _absolute(path: str) -> str:
    return posixpath.normpath("/" + path.replace("\\", "_").lstrip("/"))


class Flash:
    """`overlay` has read-only files that lie over the folder, each made when it is first read."""

    def __init__(
        self,
        root: Path,
        core: Core,
        stalls: list[Stall],
        overlay: Mapping[str, Callable[[], bytes]],
        faults: Faults,
    ) -> None:
        self._root, self._core, self._stalls, self._overlay = root, core, stalls, overlay
        self._faults = faults
        self._log_bytes = 0

    @contextmanager
    def _at(self, path: str) -> Iterator[Path]:
        self._core.check_power()
        try:
            yield self._root / _absolute(path).lstrip("/")
        except OSError as error:
            raise _error(errno.errorcode.get(error.errno or 0, "EIO")) from None

    def _check_writable(self) -> None:
        if self._faults.read_only:
            raise _error("EROFS")

    def _charge(self, size: int = 0) -> None:
        pages = -(-size // _PAGE)
        inline = size <= _INLINE_BYTES
        logged = max(1, pages if inline else 0) * _PAGE
        erases, self._log_bytes = divmod(self._log_bytes + logged, _BLOCK)
        if not inline:
            erases += -(-size // _BLOCK)
        ns = (pages + 1) * _PAGE_NS + erases * _ERASE_NS
        ns = max(ns, round(self._faults.least_stall_ms * MS))
        if self._faults.on_write:
            self._faults.on_write()
        self._stalls.append(Stall(self._core.clock.ns / MS, ns / MS))
        self._core.stall(ns)

    def open(self, path: str, mode: str = "r", encoding: str = "utf-8") -> IO[Any]:
        kind = mode.replace("b", "").replace("t", "")
        if kind not in ("r", "w", "a", "x", "r+"):
            raise ValueError(f"mode {mode!r} is not simulated")
        if kind != "r":
            self._check_writable()
        with self._at(path) as file:
            if kind in ("w", "a", "x"):
                file.open("xb" if kind == "x" else "ab").close()
            read = self._overlay.get(_absolute(path), file.read_bytes)
            content = b"" if kind == "w" else read()
        if kind == "r":
            stream = io.BufferedReader(io.BytesIO(content))
            return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", newline="\n")
        draft = _Draft(content, lambda data: self._store(path, data))
        draft.seek(len(content) if kind == "a" else 0)
        return draft

    def _store(self, path: str, data: bytes) -> None:
        if self._faults.full and data:
            raise _error("ENOSPC")
        self._charge(len(data))
        with self._at(path) as file:
            partial = file.with_name(f".{file.name}.{os.getpid()}")
            partial.write_bytes(data)
            partial.replace(file)

    def listdir(self, path: str = "") -> list[str]:
        names = self._laid_over(path)
        with self._at(path) as folder:
            if not names or folder.is_dir():
                names |= {entry.name for entry in folder.iterdir()}
        return sorted(names)

    def _laid_over(self, folder: str) -> set[str]:
        prefix = _absolute(folder).rstrip("/") + "/"
        below = (path.removeprefix(prefix) for path in self._overlay if path.startswith(prefix))
        return {path.partition("/")[0] for path in below}

    def ilistdir(self, path: str = "") -> Iterator[tuple[str, int, int, int]]:
        found = [(name, self.stat(f"{path}/{name}")) for name in self.listdir(path)]
        return ((name, status[0], 0, status[6]) for name, status in found)

    def stat(self, path: str) -> tuple[int, ...]:
        if read := self._overlay.get(_absolute(path)):
            return (stat.S_IFREG, 0, 0, 0, 0, 0, len(read()), 0, 0, 0)
        with self._at(path) as entry:
            status = (self._root if self._laid_over(path) else entry).stat()
        size = 0 if stat.S_ISDIR(status.st_mode) else status.st_size
        return (stat.S_IFMT(status.st_mode), 0, 0, 0, 0, 0, size, 0, 0, 0)

    def statvfs(self, path: str) -> tuple[int, ...]:
        sizes = (file.stat().st_size for file in self._root.rglob("*") if file.is_file())
        free = max(0, _BLOCKS - 2 - sum(-(-size // _BLOCK) for size in sizes))
        return (_BLOCK, _BLOCK, _BLOCKS, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str) -> None:
        self._check_writable()
        with self._at(path) as folder:
            folder.mkdir()
        self._charge()

    def remove(self, path: str) -> None:
        self._check_writable()
        with self._at(path) as entry:
            if entry == self._root:
                raise OSError(errno.EINVAL, "the root cannot be removed")
            (entry.rmdir if entry.is_dir() else entry.unlink)()
        self._charge()

    def rename(self, old: str, new: str) -> None:
        self._check_writable()
        self._charge()
        with self._at(old) as source, self._at(new) as target:
            source.replace(target)


def make_os(flash: Flash, noise: random.Random) -> ModuleType:
    names = ("listdir", "ilistdir", "stat", "statvfs", "mkdir", "remove", "rename")
    return module(
        "os",
        **{name: getattr(flash, name) for name in names},
        rmdir=flash.remove,
        unlink=flash.remove,
        getcwd=lambda: "/",
        sync=lambda: None,
        uname=lambda: SimpleNamespace(machine="Simulator with RP2040"),
        urandom=noise.randbytes,
    )
