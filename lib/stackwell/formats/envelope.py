"""What wraps every stored file: magic, version, inverted version, payload, CRC-32.

The version is there twice so that the head alone tells a later release's file from a damaged one,
however large that file is and however it ends.
"""

from binascii import crc32
from struct import calcsize, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Bytes = bytes | bytearray | memoryview


class Damaged(ValueError):  # noqa: N818
    """No release could have written this."""


class Newer(ValueError):  # noqa: N818
    """A later release wrote this."""


def require(condition: object) -> None:
    if not condition:
        raise Damaged("it holds impossible values")


class Reader:
    """Takes a payload from its start. Reading past its end is damage."""

    def __init__(self, payload: memoryview) -> None:
        self.rest = payload

    def take(self, size: int) -> memoryview:
        rest = self.rest
        require(size <= len(rest))
        self.rest = rest[size:]
        return rest[:size]

    def unpack(self, layout: str) -> "tuple[Any, ...]":
        return unpack(layout, self.take(calcsize(layout)))

    def counted(self, code: str) -> "tuple[int, ...]":
        """A byte that counts, then that many numbers."""
        return self.unpack("<" + code * self.take(1)[0])


def counted(code: str, numbers: "Sequence[int]") -> bytes:
    return pack("<B" + code * len(numbers), len(numbers), *numbers)


def wrap(magic: bytes, version: int, *parts: "Bytes") -> "tuple[Bytes, ...]":
    """A sealed file in pieces, so that a large payload need not be copied."""
    head = magic + bytes((version, version ^ 0xFF))
    crc = crc32(head)
    for part in parts:
        crc = crc32(part, crc)
    return (head,) + parts + (pack("<I", crc),)


def seal(magic: bytes, version: int, payload: "Bytes") -> bytes:
    head, _, crc = wrap(magic, version, payload)
    return b"".join((head, bytes(payload), crc))


def version_of(head: "Bytes", magic: bytes) -> int:
    """The version that a file's first bytes state, or 0 if they are not those of its kind."""
    at = len(magic)
    if len(head) < at + 2 or bytes(head[:at]) != magic or head[at] ^ head[at + 1] != 0xFF:
        return 0
    return head[at]


def unseal(data: "Bytes", magic: bytes, newest_version: int) -> "tuple[int, memoryview]":
    version = version_of(data, magic)
    if version > newest_version:
        raise Newer("it is from a newer version of Stackwell")
    if not version:
        raise Damaged("it is not that kind of file")
    start = len(magic) + 2
    body = memoryview(data)[:-4]
    if len(body) < start or pack("<I", crc32(body)) != bytes(data[-4:]):
        raise Damaged("its checksum is wrong")
    return version, body[start:]
