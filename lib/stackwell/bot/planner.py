"""Finds a fighter's best place for the piece in play, or for the one that hold would bring.

The answer depends only on the well, the pieces in sight and the arguments of `begin`, so a search
that a save interrupted can be done again.
"""

from stackwell.bot.outline import Outline
from stackwell.bot.tactics import CLEARS, LANDING, WASTE, Tactics, slot_side
from stackwell.engine.cells import JOIN_DOWN, T_PIECE
from stackwell.engine.rng import Random
from stackwell.engine.scoring import QUAD
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.bot.styles import Style
    from stackwell.engine.game import Game
    from stackwell.engine.shapes import Pose

_WORST = const(1_000_000)
_PASSABLE = const(17)  # the highest column that a piece can be carried over
_LONG_BAR = const(4)
_SHAFTS = b"\6\3\7\2\5\4\x09\0\x08\1"  # among equally low columns, the first here
_STATES_BY_KIND = b"\0\2\4\4\1\2\4\2"  # that differ in shape


class Planner:
    """`begin`, then `step` while `busy`. The best is `holds`, `state`, `x` and `spins`.

    With `spins`, the piece is to be lowered there and then turned to point down.
    """

    def __init__(self, game: "Game", style: "Style", safe_height: int) -> None:
        self._game = game
        self._safe_height = safe_height
        build, dig, survive, chain = style
        self._build, self._dig = Tactics(build), Tactics(dig)
        self._survive = Tactics(survive)
        self._chain = Tactics(chain) if chain else None
        self._trial = Outline(game.grid)
        self._random = Random(0)
        self._pose = game.piece.pose  # set now, as a new attribute may allocate
        self.begin(0, 0)

    def begin(self, incoming: int, noise: int) -> None:
        """`noise` is the most by which it misjudges a place."""
        game = self._game
        grid, heights = game.grid, game.grid.heights
        shaft = _SHAFTS[0]
        for x in _SHAFTS:
            if heights[x] < heights[shaft]:
                shaft = x
        self._shaft = shaft
        self._side = slot_side(grid, shaft)
        self._trial.copy(grid)
        has_holes = sum(heights) - grid.count > abs(self._side)  # a slot has one of its own
        self._buried = self._trial.buried_column() if has_holes else -1
        self._more_holes = _WORST
        if self._chain and game.score.combo >= 0:
            self._tactics = self._chain
        elif max(heights) + incoming > self._safe_height:
            self._tactics = self._survive
        else:
            self._tactics = self._dig if has_holes else self._build
            self._more_holes = 1
        self._noise = noise
        if noise:
            self._random.reseed(game.seed ^ game.score.pieces)
        self._find_reach()
        self._cost = self._fewest_holes = _WORST
        self.busy = True
        self.holds = self.spins = False
        self.state, self.x = 0, grid.width // 2 - 2
        self._take_up(False)

    def step(self) -> None:
        """One slice: a place is judged, or two are passed over."""
        if self._x > self._last_x:
            self._next_state()
        elif not self._try_next() and self._x <= self._last_x:
            self._try_next()

    def _find_reach(self) -> None:
        heights = self._game.grid.heights
        left, right = 3, 6  # where pieces enter
        while left and heights[left - 1] <= _PASSABLE:
            left -= 1
        while right < len(heights) - 1 and heights[right + 1] <= _PASSABLE:
            right += 1
        self._left, self._right = left, right

    def _take_up(self, holding: bool) -> None:
        game = self._game
        coming = game.queue.coming
        self._holding = holding
        self._shape = (game.held or coming[0]) if holding else game.piece.shape
        spare = game.piece.shape if holding else game.held
        self._has_t = spare is not None and spare.kind == T_PIECE
        for i in range(3):
            self._has_t |= coming[i].kind == T_PIECE
        self._state = self._last_x = -1
        self._x = 0

    def _next_state(self) -> None:
        shape, game = self._shape, self._game
        self._state += 1
        if self._state < _STATES_BY_KIND[shape.kind]:
            pose = self._pose = shape.poses[self._state]
            columns = pose.frame[0] | pose.frame[1] | pose.frame[2] | pose.frame[3]
            self._x = self._left - (0 if columns & 1 else 1 if columns & 2 else 2)
            self._last_x = self._right - (3 if columns > 7 else 2 if columns > 3 else 1)
            return
        if shape.kind == T_PIECE and self._side and self._left < self._shaft < self._right:
            row = game.grid.heights[self._shaft - self._side]
            self._judge(shape.poses[2], self._shaft - 1, row - 1, True)
        if self._holding or (game.held or game.queue.coming[0]) is shape:
            self.busy = False
        else:
            self._take_up(True)

    def _try_next(self) -> bool:
        """Judge the next place along, unless it makes too many holes more than another."""
        pose, heights, x = self._pose, self._game.grid.heights, self._x
        self._x = x + 1
        y = -_WORST
        columns = holes = 0
        for cell in pose.cells:
            if not cell & JOIN_DOWN:
                rest = heights[x + (cell & 3)] - (cell >> 2 & 3)
                holes -= rest
                columns += 1
                if rest > y:
                    y = rest
        holes += y * columns
        if holes > self._fewest_holes + self._more_holes or y + pose.bottom > _PASSABLE + 1:
            return False
        if holes < self._fewest_holes:
            self._fewest_holes = holes
        self._judge(pose, x, y, False)
        return True

    def _judge(self, pose: "Pose", x: int, y: int, spins: bool) -> None:
        trial, prices = self._trial, self._tactics
        trial.copy(self._game.grid)
        cleared = trial.add(pose, x, y)
        cost = (y + pose.bottom) * prices.row[LANDING]
        if cleared:
            trial.clear(cleared)
            cost += prices.row[CLEARS + cleared - 1 + QUAD * spins]
        elif spins:
            return
        if not spins:
            cost += self._waste(cleared)
        if self._noise:
            cost += self._random.below(self._noise)
        cost += prices.cost(trial, self._shaft, self._buried, self._has_t)
        if cost < self._cost:
            self._cost = cost
            self.holds, self.spins, self.x = self._holding, spins, x
            self.state = 2 + self._side if spins else self._state  # pointing at the open side

    def _waste(self, cleared: int) -> int:
        shape, row = self._shape, self._tactics.row
        is_bar, is_t = shape.size == _LONG_BAR, shape.kind == T_PIECE
        cost = row[WASTE + 1] if is_bar else row[WASTE + 2] if is_t else 0
        if 0 < cleared < QUAD and self._game.score.back_to_back_ready:
            cost += row[WASTE]
        return cost
