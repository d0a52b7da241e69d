"""Reads a sealed file a little at a time: a used heap may have no free block that holds it all."""

from binascii import crc32

from stackwell.formats.envelope import HEAD_SIZE
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from stackwell.kernel.files import Files

CHUNK = const(1000)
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


def payload_of(files: "Files", name: str, first: bytes) -> "list[bytes]":
    """The same, without the head and the checksum."""
    chunks = list(chunks_of(files, name, first))
    if len(chunks) > 1:  # the checksum may begin in the one before the last
        last = chunks.pop()
        chunks[-1] += last
    chunks[-1] = chunks[-1][:-4]
    chunks[0] = chunks[0][HEAD_SIZE:]
    return chunks
