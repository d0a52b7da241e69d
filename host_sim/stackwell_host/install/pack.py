"""Modules as one file, in the form that `stackwell_fw.boot` describes."""

import struct
import zlib
from collections.abc import Iterable, Mapping
from itertools import accumulate, chain
from pathlib import PurePosixPath

_FOLDERS = {"stackwell": "s", "stackwell_fw": "f"}
_GROUPS = 16


def pack(modules: Mapping[str, bytes]) -> bytes:
    """`modules` are by their paths below /lib."""
    names = _index(modules)
    start = 4 * (1 + 2 * len(names) + _GROUPS + 1)
    ends = accumulate(map(len, modules.values()), initial=start)
    offsets = dict(zip((_crc(_path_in_pack(path)) for path in modules), ends, strict=False))
    starts = [sum(name >> 28 < group for name in names) for group in range(_GROUPS + 1)]
    numbers = [len(names), *names, *(offsets.get(name, 0) for name in names), *starts]
    return struct.pack(f"<{len(numbers)}I", *numbers) + b"".join(modules.values())


def places(paths: Iterable[str]) -> dict[str, int]:
    """Where each path comes in the index of a pack of them all."""
    paths = list(paths)
    names = _index(paths)
    return {path: names.index(_crc(_path_in_pack(path))) for path in paths}


def _index(paths: Iterable[str]) -> list[int]:
    files = [_path_in_pack(path) for path in paths]
    return sorted(map(_crc, {*files, *chain.from_iterable(file.parents for file in files)}))


def _path_in_pack(path: str) -> PurePosixPath:
    package, _, rest = path.partition("/")
    return PurePosixPath("/", package if rest == "__init__.mpy" else _FOLDERS[package], rest)


def _crc(path: PurePosixPath) -> int:
    return zlib.crc32(str(path).encode())
