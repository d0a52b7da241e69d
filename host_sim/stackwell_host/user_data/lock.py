"""Keeps a data folder to one command at a time, since the last of two writers would win."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from stackwell_host.errors import UserError
from stackwell_host.paths import real_path


@contextlib.contextmanager
def for_writing(folder: Path) -> Iterator[None]:
    """Lock `folder`, which need not exist yet. One that cannot be written is refused now."""
    with contextlib.ExitStack() as held:
        try:
            if not os.path.lexists(folder.parent):
                folder.parent.mkdir(parents=True, exist_ok=True)
            # Permissions alone do not show a read-only drive, or a file in the folder's place.
            tempfile.TemporaryFile(dir=folder if os.path.lexists(folder) else folder.parent).close()
            held.enter_context(_lock(folder))
        except OSError as error:
            raise UserError(
                f"cannot keep data in {folder}: {error.strerror};"
                " make it a writable folder, or name another"
            ) from None
        yield


@contextlib.contextmanager
def for_reading(folder: Path) -> Iterator[None]:
    """Lock `folder` if anyone could be writing it: a backup on a read-only drive needs no lock."""
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):
            if folder.is_dir():
                held.enter_context(_lock(folder))
        yield


@contextlib.contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """The system frees the lock of a killed process. Its file lies out of the firmware's sight."""
    real = real_path(folder)
    lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise UserError(
            f"{folder} is in use by another stackwell command; close that one first"
        ) from None
    try:
        yield
    finally:
        lock.release()
