"""Copies of all that a board holds, kept on this computer while its firmware is changed.

Each is a zip, named after the board's serial number and the time, and is never removed. An empty
file beside it says that it has yet to be put back.
"""

import io
import re
import time
import zipfile
import zlib
from collections.abc import Mapping
from itertools import count
from pathlib import Path

import platformdirs

from stackwell_host import output
from stackwell_host.errors import UserError
from stackwell_host.install.board_files import from_device, on_device

Tree = Mapping[str, bytes | None]  # by path, with None for a folder
_UNFINISHED = ".unfinished"


def folder() -> Path:
    return platformdirs.user_data_path("stackwell", appauthor=False) / "board-copies"


def store(serial: str, tree: Tree) -> Path:
    """Write a new copy, and check it by reading it back."""
    for path in unfinished(serial)[:1]:
        if load(path) == tree:
            return path
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)  # a board may hold Wi-Fi passwords
    stem = f"{_prefix(serial)}{time.strftime('%Y%m%d-%H%M%S')}"
    names = (folder() / f"{stem}-{number}.zip" for number in count(1))
    path = next(name for name in names if not name.exists())
    output.write(path, _zipped(tree))
    if load(path) != tree:
        raise UserError(f"{path} reads back wrong, so the board was not changed; check this disk")
    output.write(path.with_suffix(_UNFINISHED), b"")
    return path


def load(path: Path) -> Tree:
    try:
        with zipfile.ZipFile(path) as archive:
            return {
                from_device(entry.comment): None if entry.is_dir() else archive.read(entry)
                for entry in archive.infolist()
            }
    except (OSError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise UserError(
            f"cannot read {path}, the copy of this board's files ({error});"
            f" to go on without it, remove {path.with_suffix(_UNFINISHED)}"
        ) from error


def unfinished(serial: str) -> list[Path]:
    """This board's copies that have not been put back, newest first."""
    marks = folder().glob(f"{_prefix(serial)}*{_UNFINISHED}")
    return sorted((mark.with_suffix(".zip") for mark in marks), reverse=True)


def finish(path: Path) -> None:
    path.with_suffix(_UNFINISHED).unlink()


def _prefix(serial: str) -> str:
    return f"board-{re.sub('[^0-9a-f]', '', serial)[:32]}-"


def _zipped(tree: Tree) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in tree.items():
            name = on_device(path)[1:].decode(errors="backslashreplace")
            entry = zipfile.ZipInfo(name + "/" * (content is None), time.localtime()[:6])
            entry.comment = on_device(path)  # exactly: a zip's names must be text
            entry.external_attr = (0o40700 if content is None else 0o100600) << 16
            archive.writestr(entry, content or b"", zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
