"""What wraps every stored file: magic, version, inverted version, payload, CRC-32.

The version is there twice so that the head alone tells a later release's file from a damaged one,
however large that file is and however it ends.
"""

from binascii import crc32
from struct import calcsize, pack, unpack

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Bytes = bytes | bytearray | memoryview

# Each kind of file, and the version that this release writes. It reads every earlier one too.
OPTIONS = b"SWOP"
RECORDS = b"SWRC"
GAME = b"SWGM"
REPLAY = b"SWRP"
BOARD = b"SWPB"
PRACTICE = b"SWPR"
ENDING = b"SWEN"
HISTORY = b"SWHI"
INPUT = b"SWIN"
STARS = b"SWLN"
FAULTS = b"SWFN"
VERSIONS = {
    OPTIONS: 3, RECORDS: 3, GAME: 3, REPLAY: 3, BOARD: 2, PRACTICE: 1, ENDING: 1, HISTORY: 1,
    INPUT: 1, STARS: 1, FAULTS: 1,
}  # fmt: skip
HEAD_SIZE = const(6)


class Damaged(ValueError):  # noqa: N818
    """No release could have written this."""


class Newer(ValueError):  # noqa: N818
    """A later release wrote this."""


class MissingMode(Newer):
    """This is of a mode that a user added, and that is not installed. Its argument is the name."""


def require(condition: object) -> None:
    if not condition:
        raise Damaged("it holds impossible values")


def require_known(condition: object) -> None:
    """For a mode, key or field that a later release may add within a version."""
    if not condition:
        raise Newer("it is from a newer version of Stackwell")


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


def wrap(magic: bytes, *parts: "Bytes") -> "tuple[Bytes, ...]":
    """A sealed file in pieces, so that a large payload need not be copied."""
    head = magic + bytes((VERSIONS[magic], VERSIONS[magic] ^ 0xFF))
    crc = crc32(head)
    for part in parts:
        crc = crc32(part, crc)
    return (head,) + parts + (pack("<I", crc),)


def seal(magic: bytes, *parts: "Bytes") -> bytes:
    return b"".join([bytes(part) for part in wrap(magic, *parts)])


def version_of(head: "Bytes") -> int:
    """The version that a file's first bytes state, or 0 if they state none."""
    return head[4] if len(head) >= HEAD_SIZE and head[4] ^ head[5] == 0xFF else 0


def is_newer(head: "Bytes") -> bool:
    return version_of(head) > VERSIONS.get(bytes(head[:4]), 255)


def require_kind(data: "Bytes", magic: bytes) -> None:
    if bytes(data[:4]) != magic or not version_of(data):
        raise Damaged("it is not that kind of file")
    require_known(not is_newer(data))


def unseal(data: "Bytes", magic: bytes) -> "tuple[int, memoryview]":
    """The version and the payload."""
    require_kind(data, magic)
    body = memoryview(data)[:-4]
    if len(body) < HEAD_SIZE or pack("<I", crc32(body)) != bytes(data[-4:]):
        raise Damaged("its checksum is wrong")
    return version_of(data), body[HEAD_SIZE:]
