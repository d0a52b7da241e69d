"""The `.board` file, which holds a drill of the player's own. docs/practice.md has its layout."""

from stackwell.formats.envelope import BOARD, Damaged, require, seal, unseal
from stackwell.portable import const
from stackwell.practice.drill import GOALS, WIDTH, Drill, placement

SUFFIX = ".board"
MAX_SIZE = const(700)
MAX_NAME = const(16)
MAX_HINT = const(28)
MAX_ROWS = const(20)
MAX_QUEUE = const(99)

_PIECES = "IJLOSTZ"
_CELLS = ".IJLOSTZXGVijlostzxgv"
_TEXT = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"


def check(drill: Drill) -> None:
    """Raise Damaged, saying what to fix, unless the drill can be shown and played."""
    rows = drill.field.split("/") if drill.field else []
    if not (drill.name.strip() and _is_made_of(drill.name, _TEXT, MAX_NAME)):
        raise Damaged("give a name of 1 to %d plain letters, digits and signs" % MAX_NAME)
    if not _is_made_of(drill.hint, _TEXT, MAX_HINT):
        raise Damaged("give a hint of at most %d plain letters, digits and signs" % MAX_HINT)
    if len(rows) > MAX_ROWS:
        raise Damaged("the field is %d rows high; give at most %d" % (len(rows), MAX_ROWS))
    for row in rows:
        require(len(row) == WIDTH and _is_made_of(row, _CELLS, WIDTH))
    if not _is_made_of(drill.queue, _PIECES, MAX_QUEUE):
        raise Damaged("give a queue of at most %d of %s" % (MAX_QUEUE, _PIECES))
    require(_is_made_of(drill.hold, _PIECES, 1))
    require(1 <= drill.count <= GOALS.get(drill.goal, 0) if drill.goal else not drill.count)
    _check_solution(drill)


def pack(drill: Drill) -> bytes:
    lines = [drill.name, drill.hint, drill.field, drill.queue, drill.goal, str(drill.count)]
    return seal(BOARD, "\n".join(lines + [drill.solution, drill.hold]).encode())


def unpack(data: "bytes | bytearray | memoryview") -> Drill:
    """Raises Damaged or Newer."""
    version, view = unseal(data, BOARD)
    payload = bytes(view)
    require(payload and len(data) <= MAX_SIZE and max(payload) < 0x80)
    lines = payload.decode().split("\n") + (["", ""] if version == 1 else [])
    require(len(lines) == 8 and lines[5].isdigit())
    name, hint, field, queue, goal, count, solution, hold = lines
    drill = Drill(name, hint, field, queue, goal, int(count), solution, hold=hold)
    check(drill)
    return drill


def _check_solution(drill: Drill) -> None:
    words = drill.solution.split(" ") if drill.solution else []
    require(len(words) <= GOALS["targets"])
    require(drill.goal != "targets" or (drill.queue and drill.count == len(words)))
    for word in words:
        require(4 <= len(word) <= 5 and word[0] in _PIECES and word[1] in "0123")
        require(word[2:].isdigit() and int(word[3:]) < MAX_ROWS)
        _, pose, x, _ = placement(word)
        require(x + max([cell & 3 for cell in pose.cells]) < WIDTH)


def _is_made_of(text: str, characters: str, longest: int) -> bool:
    return len(text) <= longest and not text.strip(characters)
