"""Viper's casts. The WebAssembly build has no native emitter, so viper runs as plain bytecode."""

import uctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_UNBOUNDED = 1 << 20  # as in viper, a pointer does not know where its buffer ends
_BYTES = (bytearray, bytes)
_UINT8S: "Any" = (uctypes.ARRAY, uctypes.UINT8 | _UNBOUNDED)
_UINT16S: "Any" = (uctypes.ARRAY, uctypes.UINT16 | _UNBOUNDED)
_INT32S: "Any" = (uctypes.ARRAY, uctypes.INT32 | _UNBOUNDED)


def ptr8(buffer: "Any") -> object:
    if isinstance(buffer, _BYTES):  # these index the same way, and faster
        return buffer
    return uctypes.struct(uctypes.addressof(buffer), _UINT8S)


def ptr16(buffer: "Any") -> object:
    return uctypes.struct(uctypes.addressof(buffer), _UINT16S)


def ptr32(buffer: "Any") -> object:
    return uctypes.struct(uctypes.addressof(buffer), _INT32S)


def uint(value: int) -> int:
    return value & 0xFFFFFFFF
