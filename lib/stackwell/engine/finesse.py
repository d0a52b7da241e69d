"""Counts the presses beyond the fewest that would have placed each piece. Allocates nothing.

The fewest are those for an open well, so only presses that had an open well count against it.
"""

from stackwell.engine import keys
from stackwell.engine.events import LOCKED, SPAWNED
from stackwell.engine.game import FALLING
from stackwell.engine.kicks import SRS
from stackwell.engine.scoring import MAX_COUNT
from stackwell.portable import WHOLE, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.shapes import Pose

REDO_FAULTS = const(2)  # a value of the option "finesse"; from 1 the count shows in play

_COSTS = b"\1\1\0\0\1\2\1\0"  # by key; a 180 stands for the two rotations that it saves
_BELOW_THE_FLOOR = const(-9)

# Places in `counts`.
_KEYS = const(0)
_PIECES = const(1)
_FAULTY = const(2)  # pieces

# The fewest presses: ten digits for each outline, by the column of its leftmost cell.
FEWEST = (
    b"12101221..223212332.34323443..232123322."  # J, L and T in states 0, R, 2 and L
    b"12101221..222112322."  # S and Z, flat and upright
    b"1210121...2222112222"  # I
    b"122101221."  # O
)
_OUTLINES = b"....6767012301238888454501234545"  # four states for each kind of cell


class Finesse:
    """Call `press`, or its two parts, for each key, and `note` with any events beyond MOVES.

    `faults` counts extra presses. `latest` is the latest faulty piece: see `practice.placements`.
    """

    def __init__(self, game: "Game", faults: int = 0, counts: "list[int] | None" = None) -> None:
        rules = game.rules
        self.applies = rules.width == 10 and rules.kicks is SRS and len(rules.shapes) == 7
        self.faults = faults
        self.counts = counts or [0, 0, 0]
        self.latest = self._presses = self._stack = 0
        self._game = game
        self._piece = game.piece
        self._heights = bytearray(game.grid.heights)
        self.note(SPAWNED)

    def press(self, key: int) -> None:
        """Before the game's own."""
        if key == keys.RESPAWN:
            self.count_redo()
        self.count_key(key, self._piece.x, self._piece.y)

    def count_redo(self) -> None:
        self.faults = min(self.faults + self.faults_of_drop(), MAX_COUNT)

    def count_key(self, key: int, x: int, y: int) -> None:
        """Given where the piece was, this part of `press` can wait until its move is drawn."""
        self.counts[_KEYS] += 1 if key != keys.TAKE_BACK else -1
        # Once gravity has brought it down to the stack, a piece may need any number of presses.
        if y > self._stack and key < keys.COUNT:
            self._presses += _COSTS[key]
            if key < keys.SOFT_DROP:
                self._shifted_from = x
            elif key == keys.SOFT_DROP:
                self._stack = _BELOW_THE_FLOOR  # going down was the player's own choice
            else:
                self._rotation_cost = _COSTS[key]
        elif key >= keys.CLOCKWISE:
            self._presses -= self._rotation_cost if key == keys.TAKE_BACK else 0
            self._rotation_cost = 0

    def note(self, events: int) -> bool:
        """Say whether a piece locked with a fault."""
        game, extra = self._game, 0
        if events & LOCKED and self.applies and not game.score.spin:
            extra = self._judge(game.locked_pose, game.locked_x, game.locked_y)
            self.faults = min(self.faults + extra, MAX_COUNT)
        if events & LOCKED:
            self.counts[_PIECES] += 1
            self.counts[_FAULTY] += extra > 0
        if events & SPAWNED:  # also by a hold; what was pressed before is forgotten
            self._presses = self._rotation_cost = 0
            self._shifted_from = _BELOW_THE_FLOOR
            self._shape = self._piece.shape
            self._heights[WHOLE] = self._game.grid.heights
            self._stack = max(self._heights)
        return extra > 0

    def faults_of_drop(self) -> int:
        """Those that a hard drop now would count."""
        game, piece = self._game, self._piece
        is_spin = piece.y == piece.floor and piece.spin()
        if not self.applies or game.phase != FALLING or game.drop_guard or is_spin:
            return 0
        return self._judge(piece.pose, piece.x, piece.floor)

    def _judge(self, pose: "Pose", x: int, y: int) -> int:
        game, shape = self._game, self._shape
        presses = self._presses
        if game.auto_shift.direction and x == self._shifted_from:
            presses -= 1  # that one moved nothing and is still down: it is for the next piece
        if presses <= 0:
            return 0
        left = 3
        for cell in pose.underside:
            column = cell & 3
            if y + (cell >> 2 & 3) < self._heights[x + column]:
                return 0  # tucked under something
            if column < left:
                left = column
        outline = _OUTLINES[shape.kind * 4 + shape.poses.index(pose)] & 15
        place = outline * 10 + x + left
        extra = presses - (FEWEST[place] & 15)
        if extra > 0:
            self.latest = (shape.kind - 1) * 40 + place - (_OUTLINES[shape.kind * 4] & 15) * 10
        return max(extra, 0)
