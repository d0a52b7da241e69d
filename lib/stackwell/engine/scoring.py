"""Points, lines and level, and the streaks and counts behind them."""

from stackwell.engine.piece import NO_SPIN
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid
    from stackwell.engine.rules import Rules
    from stackwell.engine.state import StateTable

# Counters stop here: well inside a small integer, and no wider than the screen allows.
MAX_SCORE = const(99_999_999)
MAX_COUNT = const(999_999)
MAX_LEVEL = const(99)

QUAD = const(4)

# By spin (none, mini, full), then by lines.
_CLEAR_POINTS = ((0, 100, 300, 500, 800), (100, 200, 400, 1600, 1600), (400, 800, 1200, 1600, 1600))
_PERFECT_POINTS = (0, 800, 1200, 1800, 2000)
_BACK_TO_BACK_PERFECT_QUAD = const(3200)
_COMBO_POINTS = const(50)


class Score:
    """Modern scoring. Other modes replace `value` and the points for dropping."""

    STATE: "StateTable" = ()  # what a subclass adds
    SOFT_DROP_POINTS = 1
    HARD_DROP_POINTS = 2

    def __init__(self, rules: "Rules") -> None:
        self.rules = rules
        self.total = 0
        self.points = 0  # the total without the points for dropping
        self.lines = 0
        self.level = rules.level
        self.pieces = 0

        # The latest lock.
        self.cleared = 0
        self.spin = NO_SPIN
        self.perfect = False
        self.back_to_back = False
        self.combo = -1  # 0 on the first clear of a run

        self.back_to_back_ready = False
        self.clears = [0] * QUAD  # singles, doubles, triples, quads
        self.spins = 0
        self.perfects = 0
        self.best_combo = 0

    def add(self, points: int) -> None:
        self.total = min(self.total + points, MAX_SCORE)

    def add_soft_drop(self, rows: int) -> None:
        self.total = min(self.total + rows * self.SOFT_DROP_POINTS, MAX_SCORE)

    def lock(self, grid: "Grid", cleared: int, spin: int) -> None:
        """Account for a locked piece, while the rows that it filled are still in the grid."""
        self.pieces = min(self.pieces + 1, MAX_COUNT)
        # Only a prepared field can have more than four rows full at once.
        self.cleared = min(cleared, QUAD)
        self.spin = spin
        self.perfect = grid.count == cleared * grid.width
        self.back_to_back = False
        if cleared:
            self._count_clear(cleared)
        else:
            self.combo = -1
        if cleared or spin:
            value = self.value(grid)
            self.points = min(self.points + value, MAX_SCORE)
            self.add(value)
            self.spins += spin != NO_SPIN
            self.level = self.level_earned()

    def value(self, grid: "Grid") -> int:
        """What the latest lock is worth."""
        points = _CLEAR_POINTS[self.spin][self.cleared]
        if self.back_to_back:
            points += points // 2
        if self.cleared:
            points += _COMBO_POINTS * self.combo
        if self.perfect and self.back_to_back and self.cleared == QUAD:
            points += _BACK_TO_BACK_PERFECT_QUAD
        elif self.perfect:
            points += _PERFECT_POINTS[self.cleared]
        return points * self.level

    def level_earned(self) -> int:
        rules = self.rules
        # The clear that finishes a game opens no new level.
        lines = min(self.lines, rules.line_goal - 1) if rules.line_goal else self.lines
        if not rules.first_level_up or lines < rules.first_level_up:
            return rules.level
        return min(rules.level + 1 + (lines - rules.first_level_up) // 10, MAX_LEVEL)

    def _count_clear(self, cleared: int) -> None:
        hard = self.cleared == QUAD or self.spin != NO_SPIN
        self.back_to_back = hard and self.back_to_back_ready
        self.back_to_back_ready = hard
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        self.lines = min(self.lines + cleared, MAX_COUNT)
        self.clears[self.cleared - 1] += 1
        self.perfects += self.perfect
