"""The start of a replay file: which game it was, and how it ended."""

from stackwell.formats.envelope import HEAD_SIZE, Damaged, Reader, version_of
from stackwell.portable import const
from stackwell.profile.records import Result

HEADER = "<BBBHIIIIIII"  # see docs/formats.md
REPLAY_HEAD_SIZE = const(256)  # bytes that hold all of that


def seed_in(head: bytes) -> int:
    """-1 if the head is cut short."""
    try:
        return int(Reader(memoryview(head)[HEAD_SIZE:]).unpack(HEADER)[4])
    except Damaged:
        return -1


def result_in(head: bytes) -> "Result | None":
    """The checksum is not looked at. None if the head is cut short."""
    try:
        reader = Reader(memoryview(head)[HEAD_SIZE:])
        header = reader.unpack(HEADER)
        reader.take(2 * header[1])
        details = reader.counted("i") if version_of(head) > 1 else ()
    except Damaged:
        return None
    return Result(header[6], header[8], header[7], "---", details)
