"""A `.history` file: the latest games of one table, or of a mode where it has none."""

from struct import pack, unpack_from

from stackwell.formats.envelope import HISTORY, Reader, counted, require, seal, unseal
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.modes.declarations import Mode, Table

    Row = tuple[int, ...]

SUFFIX = ".history"
MAX_SIZE = const(1200)
KEPT = const(32)

# The fields of a row. No handheld has a clock, so ORDER is how many games the player had played.
ORDER = const(0)
SEED = const(1)
SCORE = const(2)
TICKS = const(3)
LINES = const(4)
PIECES = const(5)
VALUE = const(6)  # what its table ranks by first
FINESSE = const(7)  # the percentage of pieces with no fault, or -1 where that is not judged
FLAGS = const(8)

WON = const(1)
RANKS = const(2)  # it can be set beside the table's other results
PAUSED = const(4)

_ROW = "<IIIIIIibB"
_ROW_SIZE = const(30)
_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_+."


class History:
    """`name` is its file's without the suffix, and `rows` has the oldest first."""

    def __init__(self, mode: str, name: str) -> None:
        self.mode = mode
        self.name = name
        self.rows: list[Row] = []

    def add(self, rows: "list[Row]") -> None:
        """A game that is there already counts once."""
        games: dict[Row, Row] = {}
        for row in sorted(self.rows + rows, reverse=True):
            games[row[SEED:]] = row
        self.rows = sorted(games.values())[-KEPT:]

    def pack(self) -> bytes:
        names = counted("B", self.mode.encode()) + counted("B", self.name.encode())
        return seal(HISTORY, names, b"".join([pack(_ROW, *row) for row in self.rows]))


def name_of(mode: "Mode", table: "Table | None") -> str:
    return table.short_name() if table else mode.name


def unpack(data: "Bytes") -> History:
    """Raises Damaged or Newer."""
    reader = Reader(unseal(data, HISTORY)[1])
    mode, name = [str(reader.take(reader.take(1)[0]), "utf-8") for _ in range(2)]
    rest = reader.rest
    require(mode[:1].isalpha() and name[:1].isalpha() and not (mode + name).strip(_LETTERS))
    require(len(rest) % _ROW_SIZE == 0 and len(rest) <= KEPT * _ROW_SIZE)
    history = History(mode, name)
    history.rows = [unpack_from(_ROW, rest, at) for at in range(0, len(rest), _ROW_SIZE)]
    return history
