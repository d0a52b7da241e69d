"""The placements of a drill's solution that are still to be made. Nothing here allocates."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.piece import Piece
    from stackwell.engine.shapes import Pose, Shape

# A target is a row of the table, and is known by where that row starts.
_KIND = const(0)  # 0 once it is filled
_STATE = const(1)
_X = const(2)  # of its box, plus 2
_BOTTOM = const(3)
_TOP = const(4)  # further from the bottom than the piece is high, while a row between must clear
_FIXED = const(5)  # it is tucked in or clears rows, so it keeps its place in the order
SIZE = const(6)

NONE = const(-1)
_ALL_COLUMNS = const(0xFFFF)


class Targets:
    """Any order will do, as long as each piece goes where the solution has one."""

    def __init__(self, table: memoryview, shapes: "list[Shape]") -> None:
        self.table = table
        self._shapes = shapes

    def kind(self, at: int) -> int:
        return self.table[at + _KIND]

    def pose(self, at: int) -> "Pose":
        return self._shapes[self.table[at + _KIND] - 1].poses[self.table[at + _STATE]]

    def x(self, at: int) -> int:
        return self.table[at + _X] - 2

    def y(self, at: int) -> int:
        return self.table[at + _BOTTOM] - self.pose(at).bottom

    def is_open(self, at: int) -> bool:
        """Whether it is unfilled, with no row running through it."""
        if not self.kind(at):
            return False
        top = self.table[at + _TOP] - self.y(at)
        return top < 4 and self.pose(at).frame[top] != 0

    def columns(self, at: int) -> int:
        """A bit for each, and one for its kind. Of two that share a bit, the earlier goes first."""
        if self.table[at + _FIXED]:
            return _ALL_COLUMNS
        frame = self.pose(at).frame
        covered = frame[0] | frame[1] | frame[2] | frame[3]
        return covered << self.table[at + _X] | 0x10000 << self.kind(at)

    def ready_for(self, kind: int) -> int:
        """The target that such a piece can fill now without shutting another in, or NONE."""
        earlier = 0
        for at in range(0, len(self.table), SIZE):
            if self.kind(at):
                columns = self.columns(at)
                if self.kind(at) == kind and not columns & earlier:
                    return at
                earlier |= columns
        return NONE

    def fill(self, piece: "Piece") -> bool:
        """Say whether the piece lies on a target, which is then filled."""
        for at in range(0, len(self.table), SIZE):
            if self.kind(at) == piece.shape.kind and self.is_open(at) and self._covers(piece, at):
                self.table[at + _KIND] = 0
                return True
        return False

    def remove_row(self, row: int) -> None:
        table = self.table
        for at in range(0, len(table), SIZE):
            table[at + _BOTTOM] -= table[at + _BOTTOM] > row
            table[at + _TOP] -= table[at + _TOP] > row

    def _covers(self, piece: "Piece", at: int) -> bool:
        """By cells, as an I, O, S or Z has the same ones in more than one state."""
        own, wanted = piece.pose, self.pose(at)
        for i in range(4):
            row = own.frame[own.bottom + i & 3] << piece.x + 2
            if row != wanted.frame[wanted.bottom + i & 3] << self.table[at + _X]:
                return False
        return piece.y + own.bottom == self.table[at + _BOTTOM]
