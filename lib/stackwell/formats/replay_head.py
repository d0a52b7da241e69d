"""The start of a replay file: which game it was, and how it ended."""

from stackwell.formats.envelope import HEAD_SIZE, Reader, version_of
from stackwell.formats.mode_names import read_any_mode
from stackwell.portable import const
from stackwell.profile.records import NO_INITIALS, Result
from stackwell.replay.recorder import MAX_INPUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes

HEADER = "<BBHIIIIIII"  # what follows the mode: see docs/formats.md
REPLAY_HEAD_SIZE = const(256)  # bytes that hold all of that
MAX_SIZE = REPLAY_HEAD_SIZE + MAX_INPUT + 4  # of the file
WON = const(1)
CUT = const(2)


class ReplayHead:
    """It needs no mode, and does not look at the checksum. Raises Damaged if it is cut short."""

    def __init__(self, head: "Bytes") -> None:
        reader = Reader(memoryview(head)[HEAD_SIZE:])
        self.mode = read_any_mode(reader)
        count, flags, _, seed, _, score, lines, ticks, _, _ = reader.unpack(HEADER)
        self.seed: int = seed
        self.won = bool(flags & WON)
        self.arguments = list(reader.unpack("<%dH" % count))
        details = reader.counted("i") if version_of(head) > 1 else ()
        self.result = Result(score, ticks, lines, NO_INITIALS, details)
        self.size: int = reader.unpack("<I")[0] if version_of(head) > 2 else 0  # of its input
