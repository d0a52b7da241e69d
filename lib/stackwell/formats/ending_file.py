"""How a game ended: some notes, and then its whole replay file.

It is written as the game ends, and deleted once the result is among the records.
"""

from stackwell.formats.envelope import ENDING, REPLAY, Reader, counted, require, unseal, wrap
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.formats.envelope import Bytes
    from stackwell.profile.profile import Ending, Parts

MAX_SIZE = const(9000)


def pack_notes(facts: "Sequence[int]", totals: "Sequence[int]", splits: "Sequence[int]") -> bytes:
    """The facts are: whether it was ranked, and was a paused race; its clear delay, or -1 if the
    mode fixes that; the computer's level in a match; its finesse, as a history has it; and the
    latest part of its input that lies in flash, which the replay here leaves out."""
    return counted("i", facts) + counted("I", totals) + counted("I", splits)


def unpack_notes(reader: Reader) -> "list[tuple[int, ...]]":
    notes = [reader.counted(code) for code in "iII"]
    require(len(notes[0]) == 6 and len(notes[1]) > 2)
    return notes


def write_ending(ending: "Ending") -> "Parts":
    return wrap(ENDING, ending[0], *ending[1])


def read_ending(data: "Bytes") -> "Ending":
    payload = unseal(data, ENDING)[1]
    reader = Reader(payload)
    unpack_notes(reader)
    unseal(reader.rest, REPLAY)
    return bytes(payload[: len(payload) - len(reader.rest)]), (reader.rest,)
