"""The built-in boards, and the file for a player's own. docs/practice.md has its layout."""

from stackwell.formats.envelope import BOARD, Damaged, require, seal, unseal
from stackwell.portable import const
from stackwell.practice.board import WIDTH, Board
from stackwell.practice.goals import GOALS

__all__ = ("DRILLS", "EMPTY", "Board", "check", "pack", "unpack")

SUFFIX = ".board"
MAX_SIZE = const(400)
MAX_NAME = const(16)
MAX_HINT = const(28)
MAX_ROWS = const(20)
MAX_QUEUE = const(99)

_PIECES = "IJLOSTZ"
_CELLS = ".IJLOSTZXGVijlostzxgv"
_TEXT = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

EMPTY = Board("EMPTY WELL", "PLAY AS YOU LIKE")

DRILLS = (
    Board("SPIN DOUBLE", "SINK THE T, THEN ROTATE IT",
          "XXXX....../XXX...XXXX/XXXX.XXXXX", "T", "spin", 2),
    Board("BUILD A SPIN", "ROOF THE SLOT, SPIN A DOUBLE",
          "......XXXX/XX...XXXXX/XXX.XXXXXX", "ST", "spin", 2),
    Board("SPIN TRIPLE", "SLIDE THE T UNDER AND ROTATE",
          "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX", "T", "spin", 3),
    Board("S TWIST", "SPIN THE S IN FOR TWO LINES",
          "XXXX..XXXX/XXX..XXXXX", "S", "lines", 2),
    Board("PERFECT THREE", "LEAVE THE WELL EMPTY",
          "XXXXXX..../XXXXXX..../XXXXXX....", "JOL", "perfect", 1),
    Board("PERFECT FOUR", "LEAVE THE WELL EMPTY",
          ".....XXXXX/....XXXXXX/...XXXXXXX/....XXXXXX", "TILZ", "perfect", 1),
    Board("FOUR WIDE", "CLEAR WITH EVERY PIECE",
          "XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXXXXX.XXX",
          "JTSILZ", "combo", 6),
    Board("SPLIT ROWS", "CLEAR TWO ROWS, ONE BETWEEN",
          "XXXXXXXX../XX.XXXXXX./XXXXXXXXX.", "JL", "split", 2),
    Board("GOLD SQUARE", "FILL 4 BY 4 WITH FOUR TS",
          ".XX....XX./.XX....XX.", "TTTT", "gold", 1),
    Board("SILVER SQUARE", "BUILD 4 BY 4 ON THE I",
          "IIII......", "TJT", "silver", 1),
)  # fmt: skip


def check(board: Board) -> None:
    """Raise Damaged, saying what to mend, unless the board can be shown and played."""
    rows = board.field.split("/") if board.field else []
    if not (board.name.strip() and _is_made_of(board.name, _TEXT, MAX_NAME)):
        raise Damaged("give a name of 1 to %d plain letters, digits and signs" % MAX_NAME)
    if not _is_made_of(board.hint, _TEXT, MAX_HINT):
        raise Damaged("give a hint of at most %d plain letters, digits and signs" % MAX_HINT)
    if len(rows) > MAX_ROWS:
        raise Damaged("the field is %d rows high; give at most %d" % (len(rows), MAX_ROWS))
    for row in rows:
        require(len(row) == WIDTH and _is_made_of(row, _CELLS, WIDTH))
    if not _is_made_of(board.queue, _PIECES, MAX_QUEUE):
        raise Damaged("give a queue of at most %d of %s" % (MAX_QUEUE, _PIECES))
    if board.goal:
        require(1 <= board.count <= GOALS.get(board.goal, 0))
    else:
        require(not board.count)


def pack(board: Board) -> bytes:
    lines = (board.name, board.hint, board.field, board.queue, board.goal, str(board.count))
    return seal(BOARD, "\n".join(lines).encode())


def unpack(data: bytes) -> Board:
    """Raises Damaged or Newer."""
    payload = bytes(unseal(data, BOARD)[1])
    require(payload and len(data) <= MAX_SIZE and max(payload) < 0x80)
    lines = payload.decode().split("\n")
    require(len(lines) == 6 and lines[5].isdigit())
    board = Board(lines[0], lines[1], lines[2], lines[3], lines[4], int(lines[5]))
    check(board)
    return board


def _is_made_of(text: str, characters: str, longest: int) -> bool:
    return len(text) <= longest and not text.strip(characters)
