"""Finds the best place for a piece, or for the one that hold would bring, a step at a time.

It follows the keys that the player will press: turn, then shift, while gravity pulls. So it offers
only places that can be reached.
"""

from stackwell.bot import judge
from stackwell.bot.outline import Outline
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid
    from stackwell.engine.piece import Piece
    from stackwell.engine.rules import Rules
    from stackwell.engine.shapes import Shape

FINE = const(4)  # heights on the way are in sixteenths of a row, so that slow gravity adds up
_WORST = const(1_000_000)
_HEADROOM = const(10)  # free rows needed to go on building for a quad
_THINKING_TAPS = const(6)  # a piece in play falls for about this long before its plan is ready
_LONG_BAR = const(4)

# Clockwise quarters worth trying, by letter: a symmetric shape has fewer.
_TURNS = (0, 1, 3, 2)
_TURNS_BY_KIND = b"\0\2\4\4\1\2\4\2\2\2\4"


class Search:
    """Fill `well`, `begin`, and `step` while `busy`. The best is `shape`, `state`, `x`, `y`."""

    def __init__(self, rules: "Rules", grid: "Grid") -> None:
        self.well = Outline(grid)
        self._rules = rules
        self._trial = Outline(grid)
        self._piece = rules.piece(self.well, rules)
        self.begin(rules.shapes[0], None, 0, None)
        self.busy = False

    def begin(
        self, first: "Shape", other: "Shape | None", fall: int, start: "Piece | None"
    ) -> None:
        """`fall` is the drop between two taps. `first` starts where `start` is, or at the top."""
        self.first = self.shape = self._trying = first
        self.other = other
        self.busy = True
        self.state = self.x = self.y = 0
        self._cost = _WORST
        self.found = False
        self._fall = fall
        self._start = start
        self._turns_tried = self._direction = self._x = self._height = self._top = 0
        self._buried = self.well.buried_column()
        # Fast gravity leaves less room to cross the stack.
        peak = max(self.well.heights) + (fall >> FINE) * 2
        safe = self._buried < 0 and peak + _HEADROOM <= self._rules.height
        self._judge = judge.BUILD if safe else judge.SURVIVE

    def step(self) -> None:
        """One slice: a turn, or a place that clears lines, or two places that do not."""
        if not self._direction:
            self._next_turn()
        elif self._try_place(True) and self._direction:
            self._try_place(False)

    def _try_place(self, may_clear: bool) -> bool:
        """Judge the next place along, and say whether there is time left for another."""
        well, pose = self.well, self._piece.pose
        x = self._x
        y = self._height >> FINE
        if not well.fits(pose.frame, x, y):
            self._turn_back()
            return True
        y = well.landing(pose, x, y)
        trial = self._trial
        trial.copy(well)
        cleared = trial.add(pose, x, y)
        if cleared:
            if not may_clear:
                return False
            trial.clear(cleared)
        self._height = max(self._height - self._fall, y << FINE)
        self._x = x + self._direction
        cost = self._judge.cost(trial, cleared, y + pose.bottom, self._buried)
        if self._trying.size == _LONG_BAR:
            cost += self._judge.spend
        if self._rules.placement_cost:
            cost += self._rules.placement_cost(trial, cleared)
        if cost < self._cost:
            self._cost = cost
            self.found = True
            self.shape, self.state = self._trying, self._piece.state
            self.x, self.y = x, y
        return not cleared

    def _turn_back(self) -> None:
        """Having gone left as far as it can, go right; having gone right, try the next turn."""
        self._direction = 1 if self._direction < 0 else 0
        self._x = self._piece.x + 1
        self._height = max(self._top - self._fall, self._piece.floor << FINE)

    def _next_turn(self) -> None:
        if self._turns_tried == _TURNS_BY_KIND[self._trying.kind]:
            other = self.other
            if other is None or other is self._trying:
                self.busy = False
                return
            self._trying = other
            self._start = None
            self._turns_tried = 0
        quarters = _TURNS[self._turns_tried]
        self._turns_tried += 1
        if self._enter() and self._turn(quarters):
            self._direction = -1
            self._x = self._piece.x
            self._height = self._top

    def _enter(self) -> bool:
        piece, start = self._piece, self._start
        piece.enter(self._trying)
        if start:
            piece.state, piece.pose = start.state, start.pose
            piece.x, piece.y, piece.floor = start.x, start.y, start.floor
            piece.fall(self._fall * _THINKING_TAPS >> FINE)
        elif not self._rules.spawn_inside and piece.y > piece.floor:
            piece.y -= 1
        self._top = (piece.y + 1 << FINE) - 1
        return piece.fits()

    def _turn(self, quarters: int) -> bool:
        """Turn as the player will: a half turn is two taps, for not every board has its key."""
        piece = self._piece
        while quarters:
            self._top = max(self._top - self._fall, piece.floor << FINE)
            y = piece.y = self._top >> FINE
            turn = 3 if quarters == 3 else 1
            if not piece.rotate(turn):
                return False
            self._top += piece.y - y << FINE
            quarters -= turn
        return True
