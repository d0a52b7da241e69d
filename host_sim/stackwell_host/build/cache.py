"""Keeps what is slow to build on disk, for as long as nothing that it depends on changes.

An entry is named by a hash of its inputs, of every file of Stackwell, and of the versions of the
tools. It starts with a hash of its content and appears by a rename, so one that is damaged, or
being written by another process, is only a miss. So is a disk that cannot be written.
"""

import contextlib
import functools
import hashlib
import marshal
import os
import sys
from collections.abc import Callable
from importlib import metadata, resources
from pathlib import Path
from typing import TypeVar

from stackwell_host import output
from stackwell_host.errors import UserError
from stackwell_host.install import download

MOST_ENTRIES = 50  # of under 1 MB each. The code takes two, and each size of screen's themes one
_PACKAGES = ("stackwell", "stackwell_fw", "stackwell_host")
_TOOLS = ("mpy-cross", "numpy", "pillow", "fonttools", "chardet")
_DIGEST_SIZE = hashlib.sha256().digest_size

T = TypeVar("T")  # of the plain types that `marshal` keeps


def folder() -> Path:
    return Path(os.environ.get("STACKWELL_BUILD_CACHE") or download.cache_folder() / "builds")


def cached(inputs: object, build: Callable[[], dict[str, T]]) -> dict[str, T]:
    """`inputs` are all else that `build` depends on. Their `repr` must tell them apart."""
    path = folder() / hashlib.sha256(f"{_fingerprint()}{inputs!r}".encode()).hexdigest()
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(stored[_DIGEST_SIZE:]).digest() == stored[:_DIGEST_SIZE]:
            with contextlib.suppress(OSError):
                os.utime(path)
            return dict(marshal.loads(stored[_DIGEST_SIZE:]))
    files = build()
    content = marshal.dumps(files)
    # What was built while a file was being edited may belong to neither version.
    if _fingerprint() == _fingerprint.__wrapped__():
        with contextlib.suppress(OSError, UserError):
            output.write(path, hashlib.sha256(content).digest() + content)
            _drop_least_used()
    return files


@functools.cache
def _fingerprint() -> str:
    versions = [[it.version for it in metadata.distributions(name=tool)] for tool in _TOOLS]
    digest = hashlib.sha256(repr([sys.version, versions]).encode())
    for package in _PACKAGES:
        root = str(resources.files(package))
        for place, folders, names in os.walk(root):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            for path in (Path(place, name) for name in sorted(names)):
                with contextlib.suppress(FileNotFoundError):  # an editor's lock or draft
                    content = path.read_bytes()
                    digest.update(f"{str(path)[len(root) :]!r} {len(content)}".encode() + content)
    return digest.hexdigest()


def _drop_least_used() -> None:
    entries = sorted(
        folder().glob("[0-9a-f]" * 64), key=lambda entry: entry.stat().st_mtime, reverse=True
    )
    for entry in entries[MOST_ENTRIES:]:
        entry.unlink(missing_ok=True)


_fingerprint()  # now, while the files are those that this process has imported
