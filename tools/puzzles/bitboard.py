"""A well as one integer, for searches that try a million placements.

Cell (x, y) is bit `(y + 2) * 16 + x + 2`. A set of places for a piece's box is such an integer too,
so one shift moves a piece in all of its places at once. The shapes and kicks are the engine's.
"""

from collections.abc import Iterator
from typing import NamedTuple

from stackwell.engine.cells import LETTERS
from stackwell.engine.kicks import SRS
from stackwell.engine.shapes import STANDARD, shapes_of

WIDTH = 10
HEIGHT = 16
STRIDE = 16
_MARGIN = 2
_ORIGIN = _MARGIN * STRIDE + _MARGIN
ROWS = [(1 << WIDTH) - 1 << _ORIGIN + y * STRIDE for y in range(HEIGHT)]
_INSIDE = sum(ROWS)
_SKY = (1 << STRIDE) - 1 << (_MARGIN + HEIGHT - 4) * STRIDE  # where every box starts

PIECES = "IJLOSTZ"
_SHAPES = {LETTERS[shape.kind]: shape for shape in shapes_of(STANDARD)}
_OFFSETS = {
    letter: [[(cell >> 2 & 3) * STRIDE + (cell & 3) for cell in pose.cells] for pose in shape.poses]
    for letter, shape in _SHAPES.items()
}
_FRAMES = {
    letter: [sum(1 << offset for offset in offsets) for offsets in states]
    for letter, states in _OFFSETS.items()
}
_CORNERS = (2 * STRIDE, 2 * STRIDE + 2, 2, 0)  # of a T's box, clockwise from the top left


class Move(NamedTuple):
    piece: str
    state: int
    cells: int
    is_spin: bool = False  # a full T-spin

    def word(self) -> str:
        """As a drill's solution spells it."""
        places = [divmod(bit - _ORIGIN, STRIDE) for bit in bits(self.cells)]
        return f"{self.piece}{self.state}{min(x for _, x in places)}{places[0][0]}"


def bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


def cell(x: int, y: int) -> int:
    return 1 << _ORIGIN + y * STRIDE + x


def height(board: int) -> int:
    return (board.bit_length() - 1) // STRIDE - _MARGIN + 1 if board else 0


def heights(board: int) -> list[int]:
    column = sum(cell(0, y) for y in range(HEIGHT))
    return [height(board & column << x) for x in range(WIDTH)]


def gaps(board: int, y: int) -> int:
    """How many cells a row lacks."""
    return WIDTH - (board & ROWS[y]).bit_count()


def beneath(cells: int) -> int:
    """Every cell that lies under one of these."""
    shadow = cells >> STRIDE
    for rows in (1, 2, 4, 8):
        shadow |= shadow >> rows * STRIDE
    return shadow & _INSIDE


def holes(board: int) -> int:
    return beneath(board) & ~board


def with_full_row(board: int, y: int) -> int:
    below = board & cell(0, y) - 1
    return below | ROWS[y] | (board ^ below) << STRIDE


def cleared(board: int) -> tuple[int, list[int]]:
    """The board without its full rows, and which those were."""
    full = [y for y in range(height(board)) if board & ROWS[y] == ROWS[y]]
    for y in reversed(full):
        below = board & cell(0, y) - 1
        board = below | (board ^ below ^ ROWS[y]) >> STRIDE
    return board, full


def as_field(board: int) -> str:
    rows = reversed(range(height(board)))
    return "/".join("".join(".X"[bool(board & cell(x, y))] for x in range(WIDTH)) for y in rows)


def within(cells: int, piece: str) -> Iterator[Move]:
    """Every way to lay the piece on those cells alone."""
    for state, places in enumerate(_fitting(cells, piece)):
        for at in bits(places):
            yield Move(piece, state, _FRAMES[piece][state] << at)


def moves(board: int, piece: str) -> dict[int, Move]:
    """By their cells, all that quarter turns can reach. A spin is kept before a plain drop."""
    fits = _fitting(_INSIDE & ~board, piece)
    reached = [_slide(places & _SKY, places) for places in fits]
    turned, by_last_kick = [0] * 4, [0] * 4
    if holes(board):  # with nothing to get under, turning reaches nothing new
        _turn_about(piece, fits, reached, turned, by_last_kick)
    found: dict[int, Move] = {}
    for state in range(4):
        for at in bits(reached[state] & ~(fits[state] << STRIDE)):
            is_turned = piece == "T" and turned[state] >> at & 1
            is_spin = bool(is_turned) and _is_spin(board, state, at, by_last_kick[state])
            cells = _FRAMES[piece][state] << at
            if is_spin or cells not in found:
                found[cells] = Move(piece, state, cells, is_spin)
    return found


def _fitting(free: int, piece: str) -> list[int]:
    return [free >> a & free >> b & free >> c & free >> d for a, b, c, d in _OFFSETS[piece]]


def _slide(places: int, fits: int) -> int:
    while (more := places | (places << 1 | places >> 1 | places >> STRIDE) & fits) != places:
        places = more
    return places


def _turn_about(
    piece: str, fits: list[int], reached: list[int], turned: list[int], by_last_kick: list[int]
) -> None:
    """Add to the last three whatever turning and sliding reach."""
    kicks = SRS[_SHAPES[piece].size - 2]
    waiting = set(range(4))
    while waiting:
        state = waiting.pop()
        for quarters in (1, 3):
            after, untried, arrived = state + quarters & 3, reached[state], 0
            for dx, dy in kicks[quarters - 1][state]:
                arrived = _shifted(untried, dy * STRIDE + dx) & fits[after]
                untried ^= _shifted(arrived, -dy * STRIDE - dx)
                turned[after] |= arrived
            by_last_kick[after] |= arrived
            if turned[after] & ~reached[after]:
                reached[after] = _slide(reached[after] | turned[after], fits[after])
                waiting.add(after)


def _shifted(places: int, by: int) -> int:
    return places << by if by >= 0 else places >> -by


def _is_spin(board: int, state: int, at: int, by_last_kick: int) -> bool:
    blocked = (board | ~_INSIDE) >> at
    corners = [blocked >> _CORNERS[state + i & 3] & 1 for i in range(4)]
    return sum(corners) >= 3 and bool(all(corners[:2]) or by_last_kick >> at & 1)
