"""Lists, reads and writes any files of a board. A path has no leading slash."""

import base64
import hashlib
import zlib
from collections.abc import Callable, Iterable
from typing import Any

from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.install.session import Session, agent, call

# Bytes a step: enough to compress well, and little of the device's memory.
CHUNK = 16384
_WINDOW_BITS = 14
LINE = 256


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def on_device(path: str) -> bytes:
    """A surrogate in `path` stands for a byte that is not UTF-8."""
    return b"/" + path.encode(errors="surrogateescape")


def from_device(path: bytes) -> str:
    return path.removeprefix(b"/").decode(errors="surrogateescape")


def listing(session: Session, folder: str = "") -> dict[str, int | None]:
    """The size of every file below `folder` in the board's own flash, and None for each folder."""
    found = session.ask([agent(), call("list_all", on_device(folder))])
    return {from_device(bytes.fromhex(path)): size for path, size in found[1:]}


def read(
    session: Session, paths: Iterable[str], advance: Callable[[int], None] = lambda _: None
) -> dict[str, bytes]:
    """Each file is checked against the SHA-256 that the board works out."""
    if not (paths := list(paths)):
        return {}
    contents: list[bytes] = []
    arriving = bytearray()

    def receive(message: Any) -> None:
        if isinstance(message, list):
            part = base64.b64decode(message[0])
            arriving.extend(part)
            advance(len(part))
        elif message == sha256(bytes(arriving)):
            contents.append(bytes(arriving))
            arriving.clear()

    # In steps, since the board compiles each one whole.
    calls = [call("send", on_device(path)) for path in paths]
    session.run(
        [agent(), *("\n".join(calls[at : at + 50]) for at in range(0, len(calls), 50))], receive
    )
    if len(contents) != len(paths):
        raise UserError(f"files from {session.port} arrived damaged; check its cable and try again")
    return dict(zip(paths, contents, strict=True))


def steps_to_write(path: str, data: bytes) -> list[str]:
    """For the agent. The file takes its name only once it has been read back whole."""
    steps = [_adding(data[at : at + CHUNK]) for at in range(0, len(data), CHUNK)] or [""]
    # Each step is a round trip, so a small file goes in one.
    steps[0] = f"upload = {call('Upload', f'/{layout.PARTIAL}')}\n{steps[0]}"
    steps[-1] += "\n" + call("upload.commit", on_device(path), sha256(data))
    return steps


def _adding(chunk: bytes) -> str:
    text = base64.b64encode(zlib.compress(chunk, 9, _WINDOW_BITS))
    return call("upload.add", *(text[at : at + LINE] for at in range(0, len(text), LINE)))
