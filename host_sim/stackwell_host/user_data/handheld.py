"""The player's files on a handheld."""

import base64
import contextlib
import errno
import hashlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.install import device, ports
from stackwell_host.install.session import DeviceError, LinkError, Session, agent, call
from stackwell_host.install.transfer import CHUNK
from stackwell_host.user_data.names import as_bytes, inside, worth_listing

# Paths travel as bytes: littlefs takes any name, and MicroPython's text only UTF-8.
_SEND = """\
def list_files(path):
    if os.stat(path)[0] & FOLDER:
        for name in os.listdir(path):
            list_files(path + b"/" + name)
    else:
        tell(binascii.hexlify(path).decode())
def list_all(path):
    if exists(path):
        list_files(path)
def send(number, path):
    with open(path, "rb") as file:
        while block := file.read(1536):
            tell([number, binascii.b2a_base64(block).decode()])
def make_folder(path):
    if not exists(path):
        os.mkdir(path)
os.chdir("/")
"""


@contextlib.contextmanager
def open_handheld(port: str | None) -> Iterator["Handheld"]:
    """Stop the game on a handheld, and start it again afterwards."""
    session = Session(ports.choose(port))
    device.identify(session)
    try:
        yield Handheld(session)
    finally:
        with contextlib.suppress(LinkError):  # the work is done, or has its own complaint
            session.run([], restart=True)


class Handheld:
    def __init__(self, session: Session) -> None:
        self._session = session

    def __str__(self) -> str:
        return f"the handheld on {self._session.port}"

    def names(self) -> list[str]:
        found = self._ask([call("list_all", layout.DATA_FOLDER.encode())])
        paths = (bytes.fromhex(path).decode(errors="surrogateescape") for path in found)
        return worth_listing(path.partition("/")[2] for path in paths)

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        paths = {name: as_bytes(_on_device(name)) for name in names}
        if not paths:
            return {}
        contents = [b""] * len(paths)
        code = "\n".join(call("send", *numbered) for numbered in enumerate(paths.values()))
        check = f"tell([digest(path) for path in {list(paths.values())!r}])"
        *blocks, digests = self._ask([code, check])
        for number, text in blocks:
            contents[number] += base64.b64decode(text)
        if digests != list(map(_sha256, contents)):
            raise UserError(f"files from {self} arrived damaged; check its cable and try again")
        return dict(zip(paths, contents, strict=True))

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
        self._ask([call("os.remove", as_bytes(_on_device(name)))])

    def _ask(self, steps: list[str]) -> list[Any]:
        try:
            return self._session.ask([agent() + _SEND, *steps])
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
    return f"{layout.DATA_FOLDER}/{inside(name)}"


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
