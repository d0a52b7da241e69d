"""Judges a drill's goal, which is a word and a number, just after a piece has locked."""

from stackwell.engine.cells import T_PIECE
from stackwell.engine.piece import FULL_SPIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.practice.game import PracticeGame


def still_needed(game: "PracticeGame") -> int:
    """How many lines, clears, squares or targets the goal still asks for."""
    goal, count, score = game.goal, game.count, game.score
    if goal == "spin":
        return int(score.spin != FULL_SPIN or score.cleared != count)
    if goal == "split":
        rows, cleared = game.grid.full_rows, score.cleared
        return int(cleared < count or rows[cleared - 1] - rows[0] < cleared)
    if goal == "lines":
        done = score.lines
    elif goal == "perfect":
        done = score.perfects
    elif goal == "combo":
        done = score.combo + 1
    elif goal == "targets":
        done = score.pieces - game.strayed
    else:
        done = getattr(game.mechanic, goal)  # gold or silver squares
    return max(0, count - done)


def is_hopeless(game: "PracticeGame") -> bool:
    """Whether the pieces that are left plainly cannot meet it, wherever they go."""
    goal, grid = game.goal, game.grid
    if goal == "targets":
        return game.strayed
    if not game.supply:
        return False
    left = game.supply - game.score.pieces
    rows = (grid.count + 4 * left) // grid.width  # the most that can still be cleared
    needed = still_needed(game)
    if goal == "spin":
        return rows < game.count or not game.is_to_come(T_PIECE)
    if goal == "split":
        return rows < game.count
    if goal == "perfect":
        return rows < max(grid.heights)
    if goal == "combo":
        return min(rows, left) < needed
    return goal == "lines" and rows < needed
