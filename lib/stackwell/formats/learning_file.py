"""learn.sav and finesse.sav. Each is a row of numbers that only rise, so the larger always wins."""

from array import array

from stackwell.formats.envelope import FAULTS, STARS, require, seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes

MAX_SIZE = 4096
FILES = {STARS: ("learn.sav", MAX_SIZE, "LESSONS"), FAULTS: ("finesse.sav", MAX_SIZE, "FINESSE")}
CODES = {STARS: "B", FAULTS: "H"}  # of their numbers
MOST_STARS = 3


def read_numbers(data: "Bytes", magic: bytes) -> "array[int]":
    payload = unseal(data, magic)[1]
    require(magic == STARS or not len(payload) % 2)
    numbers = array(CODES[magic], bytes(payload))
    require(magic != STARS or not numbers or max(numbers) <= MOST_STARS)
    return numbers


def write_numbers(numbers: "array[int]", magic: bytes) -> bytes:
    return seal(magic, bytes(numbers))


def join(ours: bytes, theirs: bytes) -> bytes:
    """Two files of one kind as one. The longer is a later release's, with more lessons."""
    magic = ours[:4]
    shorter, longer = sorted([read_numbers(each, magic) for each in (ours, theirs)], key=len)
    for at, number in enumerate(shorter):
        longer[at] = max(longer[at], number)
    return write_numbers(longer, magic)
