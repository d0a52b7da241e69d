"""Modules as one file, in the form that `stackwell_fw.boot` describes."""

import math
import struct
import zlib
from collections.abc import Iterable, Mapping
from itertools import accumulate, chain
from pathlib import PurePosixPath

_FOLDERS = {"stackwell": "s", "stackwell_fw": "f"}
_GROUPS = 16
_STEP = 16  # bytes: modules are aligned to this, and offsets count in it


def pack(modules: Mapping[str, bytes]) -> bytes:
    """`modules` are by their paths below /lib."""
    names = _index(modules)
    folders = sorted({_crc(each) for path in modules for each in _path_in_pack(path).parents})
    layout = struct.Struct(f"<HH{len(names) + _GROUPS + 1}I{len(names)}H{len(folders)}I")
    offsets = _offsets(modules, _steps(layout.size))
    starts = [sum(name >> 28 < group for name in names) for group in range(_GROUPS + 1)]
    in_order = [offsets.get(name, 0) for name in names]
    index = layout.pack(len(names), len(folders), *names, *starts, *in_order, *folders)
    parts = [index, *modules.values()]
    return b"".join(part.ljust(_STEP * _steps(len(part)), b"\0") for part in parts)


def _steps(size: int) -> int:
    return math.ceil(size / _STEP)


def _offsets(modules: Mapping[str, bytes], start: int) -> dict[int, int]:
    ends = accumulate((_steps(len(code)) for code in modules.values()), initial=start)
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
