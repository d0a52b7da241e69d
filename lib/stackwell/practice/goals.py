"""What a board can ask of the player. A goal is one of these words and a number."""

from stackwell.engine.piece import FULL_SPIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game

# Each goal, with the most that its number can be.
GOALS = {"lines": 99, "spin": 3, "perfect": 9, "combo": 99, "split": 3, "gold": 9, "silver": 9}


def is_met(goal: str, count: int, game: "Game") -> bool:
    """Whether the goal stands met, just after a piece has locked."""
    score = game.score
    if goal == "spin":
        return score.spin == FULL_SPIN and score.cleared == count
    if goal == "split":
        rows, cleared = game.grid.full_rows, score.cleared
        return cleared >= count and rows[cleared - 1] - rows[0] >= cleared
    if goal == "lines":
        return score.lines >= count
    if goal == "perfect":
        return score.perfects >= count
    if goal == "combo":
        return score.combo + 1 >= count
    return bool(goal) and getattr(game.mechanic, goal) >= count  # gold or silver squares
