"""Reads a sealed file a little at a time: a used heap may have no free block that holds it all."""

from binascii import crc32

from stackwell.formats.envelope import HEAD_SIZE
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from stackwell.kernel.files import Files

CHUNK = const(1000)
_CRC_SIZE = const(4)
_EIO = const(5)
_CRC_OF_A_WHOLE_FILE = b"\x1c\xdf\x44\x21"


def chunks_of(files: "Files", name: str, first: bytes) -> "Iterator[bytes]":
    """From its `first` chunk on. Raises OSError if they do not add up to the whole file."""
    chunk, at, crc = first, 0, 0
    while True:
        at, crc = at + len(chunk), crc32(chunk, crc)
        is_last = len(chunk) < CHUNK
        if is_last and crc.to_bytes(4, "little") != _CRC_OF_A_WHOLE_FILE:
            raise OSError(_EIO)
        yield chunk
        if is_last:
            return
        chunk = files.head(name, CHUNK, at)


def payload_of(files: "Files", name: str, first: bytes) -> "Iterator[bytes]":
    """The same, without the head and the checksum."""
    last, skip = b"", HEAD_SIZE  # what may yet turn out to be the checksum is held back
    for chunk in chunks_of(files, name, first):
        joined = last + chunk
        yield joined[skip:-_CRC_SIZE]
        last, skip = joined[-_CRC_SIZE:], 0
