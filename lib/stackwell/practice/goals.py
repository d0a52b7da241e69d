"""Judges a drill's goal, which is a word and a number, just after a piece has locked."""

from stackwell.engine.cells import T_PIECE
from stackwell.engine.piece import FULL_SPIN
from stackwell.engine.scoring import QUAD
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.practice.game import PracticeGame

_I_PIECE = const(1)
_HIGHEST_STEP = const(2)  # between two columns of a flat stack
_TIDY_GOALS = ("clean", "flat")


def still_needed(game: "PracticeGame") -> int:
    """How many lines, clears, pieces, squares or targets the goal still asks for."""
    goal, count, score = game.goal, game.count, game.score
    if goal == "spin":
        return int(score.spin != FULL_SPIN or score.cleared != count)
    if goal == "split":
        rows, cleared = game.grid.full_rows, score.cleared
        return int(cleared < count or rows[cleared - 1] - rows[0] < cleared)
    return max(0, count - _done(game))


def _done(game: "PracticeGame") -> int:
    goal, score = game.goal, game.score
    if goal == "lines":
        return score.lines
    if goal == "perfect":
        return score.perfects
    if goal == "combo":
        return score.combo + 1
    if goal == "quad":
        return score.clears[QUAD - 1]
    if goal == "b2b":
        return score.back_to_back
    if goal == "dig":
        return game.dug
    if goal == "targets" or goal in _TIDY_GOALS:
        return score.pieces - (score.pieces > 0 and _is_spoilt(game))
    squares: int = getattr(game.mechanic, goal)  # gold or silver
    return squares


def _is_spoilt(game: "PracticeGame") -> bool:
    """For the goals that judge each piece: whether the latest was wrong."""
    if game.goal == "targets":
        return game.strayed
    heights = game.grid.heights
    for x in range(1, len(heights) if game.goal == "flat" else 0):
        if abs(heights[x] - heights[x - 1]) > _HIGHEST_STEP:
            return True
    return sum(heights) > game.grid.count


def is_hopeless(game: "PracticeGame") -> bool:
    """Whether the pieces that are left plainly cannot meet it, wherever they go."""
    goal, grid = game.goal, game.grid
    if goal == "targets" or goal in _TIDY_GOALS:
        return _is_spoilt(game)
    if not game.supply:
        return False
    left = game.supply - game.score.pieces
    rows = (grid.count + 4 * left) // grid.width  # the most that can still be cleared
    needed = still_needed(game)
    if goal == "spin":
        return rows < game.count or not game.is_to_come(T_PIECE)
    if goal == "quad":
        return rows < QUAD * needed or not game.is_to_come(_I_PIECE)
    if goal == "split":
        return rows < game.count
    if goal == "perfect":
        return rows < max(grid.heights)
    if goal == "combo":
        return min(rows, left) < needed
    return goal in ("lines", "dig") and rows < needed
