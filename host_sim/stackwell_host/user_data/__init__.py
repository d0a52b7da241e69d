"""The player's files, /stackwell-data, wherever they lie: in a folder here or on a handheld.

    with open_data(port=args.port, data=args.data) as place:
        place.write({"mine.board": content})

A name is a path below /stackwell-data. Each call to a handheld costs a second, so calls take many.
"""

import base64
import contextlib
import errno
import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, Protocol

import platformdirs

from stackwell_host import output
from stackwell_host.errors import UserError
from stackwell_host.install import device, layout, ports
from stackwell_host.install.link import DeviceError, Link, LinkError, agent, call
from stackwell_host.install.transfer import CHUNK
from stackwell_host.paths import real_path, user_path
from stackwell_host.user_data import lock

MAX_FILE_BYTES = 1 << 20
_DRAFT = "saving.tmp"  # as the firmware names it

_SEND = """\
def send(path):
    with open("/" + path, "rb") as file:
        while block := file.read(1536):
            tell([path, binascii.b2a_base64(block).decode()])
def make_folder(path):
    if not exists(path):
        os.mkdir(path)
os.chdir("/")
"""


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


@contextlib.contextmanager
def open_handheld(port: str | None) -> Iterator["Handheld"]:
    """Stop the game on a handheld, and start it again afterwards."""
    link = Link(ports.choose(port))
    device.identify(link)
    try:
        yield Handheld(link)
    finally:
        with contextlib.suppress(LinkError):  # the work is done, or has its own complaint
            link.run([], restart=True)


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
        return _worth_listing(path.relative_to(self.path).as_posix() for path in files)

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        return {name: self._read(self.path / _checked(name)) for name in names}

    def write(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            output.write(self.path / _checked(name), content)

    def remove(self, name: str) -> None:
        path = self.path / _checked(name)
        with _explained("remove", path):
            path.unlink()

    @staticmethod
    def _read(path: Path) -> bytes:
        with _explained("read", path), path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise UserError(f"{path} is over 1 MB, too large for a handheld; move it elsewhere")
        return content


class Handheld:
    def __init__(self, link: Link) -> None:
        self._link = link

    def __str__(self) -> str:
        return f"the handheld on {self._link.port}"

    def names(self) -> list[str]:
        _, *found = self._ask([call("survey", [layout.DATA_FOLDER])])
        return _worth_listing(path.partition("/")[2] for path, _, sha in found if sha)

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        paths = {name: _on_device(name) for name in names}
        if not paths:
            return {}
        contents = dict.fromkeys(paths.values(), b"")
        code = "\n".join(call("send", path) for path in paths.values())
        *blocks, digests = self._ask([code, f"tell([digest(p) for p in {list(contents)!r}])"])
        for path, text in blocks:
            contents[path] += base64.b64decode(text)
        if digests != [_sha256(content) for content in contents.values()]:
            raise UserError(f"files from {self} arrived damaged; check its cable and try again")
        return {name: contents[path] for name, path in paths.items()}

    def write(self, files: Mapping[str, bytes]) -> None:
        if not files:
            return
        try:
            self._ask([step for item in files.items() for step in _steps_to_write(*item)])
        except LinkError:
            raise
        except UserError:
            with contextlib.suppress(UserError):
                self._ask([call("os.remove", layout.PARTIAL)])
            raise

    def remove(self, name: str) -> None:
        self._ask([call("os.remove", _on_device(name))])

    def _ask(self, steps: list[str]) -> list[Any]:
        try:
            return self._link.ask([agent() + _SEND, *steps])
        except DeviceError as error:
            if error.cause in (f"OSError: {errno.ENOSPC}", "OSError: [Errno 28] ENOSPC"):
                raise UserError(f"{self} is full; remove some files and try again") from error
            raise UserError(f"{self} reported {error.cause}; restart it and try again") from error


def _steps_to_write(name: str, content: bytes) -> Iterator[str]:
    path = _on_device(name)
    folders = reversed(PurePosixPath(path).parents[:-1])
    yield "\n".join(call("make_folder", str(folder)) for folder in folders)
    for start in range(0, max(len(content), 1), CHUNK):
        text = base64.b64encode(content[start : start + CHUNK]).decode()
        yield call("write", layout.PARTIAL, "ab" if start else "wb", text)
    yield call("commit", layout.PARTIAL, path, _sha256(content))


def _on_device(name: str) -> str:
    return f"{layout.DATA_FOLDER}/{_checked(name)}"


def _checked(name: str) -> str:
    """A name that stays inside the folder on every system."""
    if {"", ".", ".."} & set(name.split("/")) or set(name) & set("\\:\0"):
        raise UserError(
            f"{name!r} cannot be the name of a file in /{layout.DATA_FOLDER}; rename it"
        )
    return name


def _worth_listing(names: Iterable[str]) -> list[str]:
    """Leaves out drafts, and what desktops hide in folders."""
    return sorted(name for name in names if name not in ("", _DRAFT) and "/." not in f"/{name}")


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@contextlib.contextmanager
def _explained(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"cannot {verb} {path}: {error.strerror}; choose another folder") from None
