"""The one way to read a path that the user typed."""

import errno
import os
from pathlib import Path

from stackwell_host.errors import UserError

_UNUSABLE = {errno.ELOOP: "its links form a loop", errno.ENAMETOOLONG: "it is too long"}


def user_path(typed: str | Path) -> Path:
    """The path with `~` expanded, as a shell does not in `--data=~/saves`. It need not exist.

    Give it to argparse as the `type` of every path argument.
    """
    text = os.fspath(typed)
    if not text or "\0" in text:
        raise UserError(f"{text!r} is not a path; name a file or folder")
    path = _expanded(text)
    try:
        path.stat()
    except OSError as error:  # any other error is explained by whatever opens the path
        if error.errno in _UNUSABLE:
            raise UserError(
                f"cannot use the path {text[:200]}: {_UNUSABLE[error.errno]}; give another"
            ) from None
    return path


def real_path(path: Path) -> Path:
    """Absolute, with links followed. Unlike `Path.resolve`, this never raises on a loop."""
    return Path(os.path.realpath(path))


def _expanded(text: str) -> Path:
    path = Path(text)
    if not text.startswith("~"):
        return path
    try:
        return path.expanduser()
    except RuntimeError:
        first = path.parts[0]
        if os.path.lexists(first):  # a file whose name starts with ~
            return path.absolute()
        raise UserError(
            f"cannot use the path {text}: {first} is nobody's home folder;"
            f" write the path out, or as ./{text}"
        ) from None
