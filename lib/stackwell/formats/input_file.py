"""An `.input` file: a part of a long recording, which has moved from the heap to flash.

Each names the part before it, and a saved game names the latest. A part never changes and is named
after its content, so any number of saves can share it.
"""

from binascii import crc32
from struct import pack

from stackwell.formats.envelope import INPUT, Reader, require, unseal, wrap
from stackwell.portable import const
from stackwell.replay.recorder import MOST_PARTS, PART_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.formats.envelope import Bytes
    from stackwell.replay.recorder import Recorder

SUFFIX = ".input"
INPUT_AT = const(10)
MAX_SIZE = INPUT_AT + PART_SIZE + 4  # within one block of the flash


def number_after(previous: int, recorded: "Bytes") -> int:
    """Its low four bits count the parts, so 0 is none."""
    return int(crc32(recorded, previous) & 0x3FFFFFF0) + (previous & MOST_PARTS) + 1


def name_of(number: int) -> str:
    return "%08x%s" % (number, SUFFIX)


def move_to_flash(recorder: "Recorder", write: "Callable[..., bool]") -> None:
    """Every whole part of its input, as far as they can be written."""
    while recorder.has_a_part():
        recorded = recorder.input()[:PART_SIZE]
        number = number_after(recorder.part, recorded)
        if not write(name_of(number), *wrap(INPUT, pack("<I", recorder.part), recorded)):
            return
        recorder.let_go(number)


def unpack_part(data: "Bytes") -> "tuple[int, memoryview]":
    """The number of the part before it, and its input."""
    reader = Reader(unseal(data, INPUT)[1])
    previous = reader.unpack("<I")[0]
    require(len(reader.rest) == PART_SIZE)
    return previous, reader.rest
