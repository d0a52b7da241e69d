"""The piece in play: where it is, where it would land, and what it has left of its lock delay."""

from stackwell.engine.cells import T_PIECE
from stackwell.engine.grid import ROWS
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid
    from stackwell.engine.rules import Rules
    from stackwell.engine.shapes import Shape

NO_SPIN = const(0)
MINI_SPIN = const(1)
FULL_SPIN = const(2)

# How the piece last moved, which decides whether it locks as a spin.
_SLID = const(0)
_ROTATED = const(1)
_ROTATED_BY_LAST_KICK = const(2)
_LAST_KICK = const(5)

# A T's corners, clockwise from the top left: in state s it points between corners s and s + 1.
_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))


class Piece:
    """One object serves for every piece of a game. (x, y) is the bottom left of its box."""

    def __init__(self, grid: "Grid", rules: "Rules") -> None:
        self._grid = grid
        self._rules = rules
        self.enter(rules.shapes[0])

    def enter(self, shape: "Shape") -> None:
        """Start afresh at the top as that shape. It may overlap the stack: see `fits`."""
        rules = self._rules
        self.shape = shape
        self.state = 0
        self.pose = shape.poses[0]
        if rules.spawn_inside:
            self.x = (rules.width - shape.size + 1) // 2
            self.y = rules.height - 1 - shape.top
        else:
            self.x = (rules.width - shape.size) // 2
            self.y = rules.height - self.pose.bottom
        self.floor = self._grid.landing(self.pose, self.x, self.y)
        self.last_move = _SLID
        self.lowest = ROWS  # the lowest row that any of its cells has reached
        self.touched_down = False
        self.moves = 0  # shifts and rotations that count against the limit
        self.ground_ticks = 0
        self._note_depth()

    def fits(self) -> bool:
        return self._grid.fits(self.pose.frame, self.x, self.y)

    def shift(self, dx: int) -> bool:
        if not self._grid.fits(self.pose.frame, self.x + dx, self.y):
            return False
        self.x += dx
        self._moved(_SLID)
        return True

    def rotate(self, quarters: int) -> bool:
        """Rotate clockwise by 1, 2 or 3 quarters, at the first kick that fits."""
        state = self.state + quarters & 3
        pose = self.shape.poses[state]
        test = 0
        for dx, dy in self._rules.kicks[self.shape.size - 2][quarters - 1][self.state]:
            test += 1
            if self._grid.fits(pose.frame, self.x + dx, self.y + dy):
                self.state = state
                self.pose = pose
                self.x += dx
                self.y += dy
                self._moved(
                    _ROTATED_BY_LAST_KICK if test == _LAST_KICK and quarters & 1 else _ROTATED
                )
                self._note_depth()
                return True
        return False

    def pre_rotate(self, quarters: int) -> bool:
        """Rotate as it enters."""
        return self.rotate(quarters)

    def fall(self, rows: int) -> int:
        """Fall up to that many rows, and return how many it fell."""
        rows = min(rows, self.y - self.floor)
        if rows:
            self.y -= rows
            self.last_move = _SLID
            self._note_depth()
        return rows

    def spin(self) -> int:
        """What kind of spin it would be to lock here."""
        if self.shape.kind != T_PIECE or self.last_move == _SLID:
            return NO_SPIN
        front = self._corner(0) + self._corner(1)
        if front + self._corner(2) + self._corner(3) < 3:
            return NO_SPIN
        return FULL_SPIN if front == 2 or self.last_move == _ROTATED_BY_LAST_KICK else MINI_SPIN

    def _corner(self, index: int) -> int:
        dx, dy = _CORNERS[self.state + index & 3]
        return self._grid.blocked(self.x + dx, self.y + dy)

    def _moved(self, how: int) -> None:
        self.last_move = how
        self.floor = self._grid.landing(self.pose, self.x, self.y)
        self.ground_ticks = 0
        self.moves += self.touched_down
        self.touched_down = self.touched_down or self.y == self.floor

    def _note_depth(self) -> None:
        bottom = self.y + self.pose.bottom
        if bottom < self.lowest:
            self.lowest = bottom
            self.moves = 0
        if self.y == self.floor:
            self.touched_down = True
