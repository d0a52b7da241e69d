"""The firmware's `os` and `open`, with the chip's error numbers in place of Emscripten's."""

import io
import os

import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# EACCES, EEXIST, EINVAL, EISDIR, ENOENT, ENOTDIR, ENOTEMPTY
_ERRNOS = {2: 13, 20: 17, 28: 22, 31: 21, 44: 2, 54: 20, 55: 39}
_EIO = 5


def _wrap(function: "Callable[..., Any]", writes: bool = False) -> "Callable[..., Any]":
    def call(*arguments: object) -> "Any":
        if writes:
            page.files_changed()
        try:
            return function(*arguments)
        except OSError as error:
            number = _ERRNOS.get(error.args[0], _EIO)
        raise OSError(number)

    return call


listdir = _wrap(os.listdir)
ilistdir = _wrap(os.ilistdir)
stat = _wrap(os.stat)
statvfs = _wrap(os.statvfs)
mkdir = _wrap(os.mkdir)
remove = _wrap(os.remove, writes=True)
rename = _wrap(os.rename, writes=True)
_open_to_read = _wrap(io.open)
_open_to_write = _wrap(io.open, writes=True)


def open_file(path: str, mode: str = "r") -> "Any":
    return (_open_to_read if mode in ("r", "rb") else _open_to_write)(path, mode)


def urandom(count: int) -> bytes:
    return bytes([page.random_byte() for _ in range(count)])
