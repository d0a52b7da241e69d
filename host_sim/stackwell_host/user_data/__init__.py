"""The player's files, /stackwell-data, wherever they lie: in a folder here or on a handheld.

    with open_data(port=args.port, data=args.data) as place:
        place.write({"mine.board": content})

A name is a path below /stackwell-data. Each call to a handheld costs a second, so calls take many.
"""

import contextlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Protocol

import platformdirs

from stackwell_host import output
from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.merge.kinds import kind_of
from stackwell_host.paths import real_path, user_path
from stackwell_host.user_data import lock
from stackwell_host.user_data.handheld import open_handheld
from stackwell_host.user_data.names import checked, inside, worth_listing

MAX_FILE_BYTES = 1 << 20


class Place(Protocol):
    """`str(place)` says where it is."""

    def names(self) -> list[str]: ...

    def read(self, names: Iterable[str]) -> dict[str, bytes]: ...

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write them in order, each whole or not at all."""

    def remove(self, name: str) -> None: ...


def simulator_root() -> Path:
    """The folder that stands for the root of the simulator's flash, unless --data names another."""
    return platformdirs.user_data_path("stackwell", appauthor=False)


def data_root(typed: str) -> Path:
    """Reads --data. It may name the root, or the stackwell-data folder inside that."""
    root = user_path(typed)
    if not os.path.isdir(root / layout.DATA_FOLDER):  # noqa: PTH112 (Path.is_dir can raise)
        for spelling in (root, real_path(root)):
            if spelling.name == layout.DATA_FOLDER:
                return spelling.parent
    return root


@contextlib.contextmanager
def open_data(
    *, port: str | None = None, data: Path | None = None, writing: bool = True
) -> Iterator[Place]:
    """The handheld on `port` ("auto" finds it) if that is given, or else the simulator's files."""
    if port is None:
        folder = Folder(data)
        with lock.for_writing(folder.path) if writing else contextlib.nullcontext():
            yield folder
    else:
        with open_handheld(port) as handheld:
            yield handheld


class Folder:
    """`root` stands for the root of the flash, as --data does."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or simulator_root()
        self.path = self.root / layout.DATA_FOLDER

    def __str__(self) -> str:
        return str(self.path)

    def names(self) -> list[str]:
        with _explained("read", self.path):
            with contextlib.suppress(FileNotFoundError):
                os.scandir(self.path).close()  # rglob would pass over what is wrong with it
            files = [path for path in self.path.rglob("*") if path.is_file()]
        return worth_listing(path.relative_to(self.path).as_posix() for path in files)

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        return {name: self._read(self.path / inside(name)) for name in names}

    def read_loose(self) -> dict[str, bytes]:
        """`root` itself if it is a file, or else the game's files that lie directly in it."""
        if self.root.is_file():
            return {self.root.name: self._read(self.root)} if _is_ours(self.root) else {}
        with _explained("read", self.root):
            paths = sorted(self.root.iterdir()) if self.root.is_dir() else []
        return {path.name: self._read(path) for path in paths if path.is_file() and _is_ours(path)}

    def write(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            output.write(self.path / checked(name), content)

    def remove(self, name: str) -> None:
        path = self.path / inside(name)
        with _explained("remove", path):
            path.unlink()

    @staticmethod
    def _read(path: Path) -> bytes:
        with _explained("read", path), path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise UserError(f"{path} is over 1 MB, too large for a handheld; move it elsewhere")
        return content


def _is_ours(path: Path) -> bool:
    with _explained("read", path), path.open("rb") as file:
        return not path.name.startswith(".") and bool(kind_of(path.name, file.read(4)))


@contextlib.contextmanager
def _explained(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"cannot {verb} {path}: {error.strerror}; choose another folder") from None
