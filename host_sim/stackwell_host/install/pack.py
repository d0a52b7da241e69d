"""Modules as one file, in the form that `stackwell_fw.boot` describes."""

import struct
import zlib
from collections.abc import Iterable, Mapping
from itertools import accumulate, chain
from pathlib import PurePosixPath

_FOLDERS = {"stackwell": "s", "stackwell_fw": "f"}
_GROUPS = 16


def pack(modules: Mapping[str, bytes], native: Mapping[str, bytes] | None = None) -> bytes:
    """`modules` are by their paths below /lib. `native` has second forms of some of them."""
    native = native or {}
    names = _index(modules)
    start = 4 * (1 + 3 * len(names) + _GROUPS + 1)
    plain = _offsets(modules, start)
    fast = plain | _offsets(native, start + sum(map(len, modules.values())))
    starts = [sum(name >> 28 < group for name in names) for group in range(_GROUPS + 1)]
    offsets = [table.get(name, 0) for table in (plain, fast) for name in names]
    numbers = [len(names), *names, *starts, *offsets]
    code = b"".join([*modules.values(), *native.values()])
    return struct.pack(f"<{len(numbers)}I", *numbers) + code


def _offsets(modules: Mapping[str, bytes], start: int) -> dict[int, int]:
    ends = accumulate(map(len, modules.values()), initial=start)
    return dict(zip((_crc(_path_in_pack(path)) for path in modules), ends, strict=False))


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
