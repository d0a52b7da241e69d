"""Writes the files that commands make: whole or not at all, and never over the wrong one.

check(path, PNG, inputs=[...])  # before the work
with draft(path) as file:
    ...
"""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from stackwell_host.errors import UserError
from stackwell_host.paths import real_path


class Kind(NamedTuple):
    """A file format: its name in a message, and the bytes that its files start with."""

    name: str
    magic: bytes


PNG = Kind("a PNG picture", b"\x89PNG")
GIF = Kind("a GIF", b"GIF8")


def check(path: Path, kind: Kind, inputs: Iterable[Path] = ()) -> None:
    """Refuse a path that is one of the command's inputs, or holds a file of another kind."""
    with _explained(path):
        if path.is_dir():
            raise UserError(f"cannot write {path}: it is a folder; name a file")
        if not path.is_file():
            return
        if any(source.exists() and path.samefile(source) for source in inputs):
            raise UserError(f"cannot write {path}: this command reads it; name another file")
        if not os.access(path, os.W_OK):
            raise UserError(f"cannot write {path}: it is read-only; name another file")
        with path.open("rb") as file:
            start = file.read(len(kind.magic))
    if start and start != kind.magic:
        raise UserError(
            f"cannot write {path}: the file there is not {kind.name}; remove it or name another"
        )


@contextlib.contextmanager
def draft(path: Path, *, make_folders: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    with _explained(path):
        if path.exists() and not path.is_file():  # a pipe or /dev/null must not be replaced
            with path.open("wb") as stream:
                yield stream
            return
        target = real_path(path)  # a link stays a link
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        temporary = target.with_name(f".stackwell-{secrets.token_hex(4)}.tmp")
        try:
            with temporary.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):  # there is no old file, or the drive has no modes
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)


def write(path: Path, content: bytes, *, make_folders: bool = True) -> None:
    with draft(path, make_folders=make_folders) as file:
        file.write(content)


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise UserError(f"cannot write {path}: {cause}; choose another path") from None
