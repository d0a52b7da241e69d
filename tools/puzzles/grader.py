"""How hard a puzzle is, from a search of every sensible way to play it.

A move is sensible unless counting cells shows that the goal is then out of reach. The measure is
how unlikely a player is to win who picks sensible moves at random.
"""

import math
from collections.abc import Iterator

from tools.puzzles import bitboard as bb
from tools.puzzles.carver import Plan, Puzzle

_MOST_POSITIONS = 3000  # a puzzle with more is loose rather than hard
_HEADROOM = 2  # rows above the stack in which a piece can still be of use
_FOR_A_TUCK = 1.5


class UnfitError(Exception):
    """It can be solved with fewer pieces, or there are too many ways to try."""


def difficulty(puzzle: Puzzle) -> float:
    """One for each piece and for each halving of that player's chance, and more for tucks."""
    chance = _Search(puzzle).chance(puzzle.board, puzzle.queue)
    if not chance:
        raise UnfitError
    return len(puzzle.queue) - math.log2(chance) + _FOR_A_TUCK * _tucks(puzzle)


def _tucks(puzzle: Puzzle) -> int:
    board, count = puzzle.board, 0
    for move in puzzle.solution:
        count += bool(move.cells & bb.beneath(board))
        board = bb.cleared(board | move.cells)[0]
    return count


class _Search:
    def __init__(self, puzzle: Puzzle) -> None:
        self._plan = puzzle.plan
        self._known: dict[tuple[int, str], float] = {}

    def chance(self, board: int, queue: str) -> float:
        if (board, queue) not in self._known:
            if len(self._known) > _MOST_POSITIONS:
                raise UnfitError
            chances = list(self._chances(board, queue))
            self._known[board, queue] = sum(chances) / len(chances) if chances else 0
        return self._known[board, queue]

    def _chances(self, board: int, queue: str) -> Iterator[float]:
        """After each sensible move. With hold, either of the first two pieces can be played."""
        plan = self._plan
        for piece in dict.fromkeys(queue[:2]):
            rest = queue.replace(piece, "", 1)
            for move in bb.moves(board, piece).values():
                after, rows = bb.cleared(board | move.cells)
                if _is_met(plan, after, rows, move.is_spin, rest):
                    if rest:
                        raise UnfitError
                    yield 1
                elif rest and _is_sensible(plan, board, after, len(rows), rest):
                    yield self.chance(after, rest)


def _is_met(plan: Plan, after: int, rows: list[int], is_spin: bool, rest: str) -> bool:
    if plan.goal == "perfect":
        return not after
    if plan.goal == "spin":
        return is_spin and len(rows) == plan.count
    if plan.goal == "combo":
        return bool(rows) and not rest
    return 0 in rows


def _is_sensible(plan: Plan, before: int, after: int, cleared: int, rest: str) -> bool:
    cells, top = 4 * len(rest), bb.height(after)
    if plan.goal == "perfect":
        return top * bb.WIDTH <= after.bit_count() + cells
    if plan.goal == "combo":
        return cleared > 0
    if top > bb.height(before) + _HEADROOM:
        return False
    if plan.goal == "dig":
        return _cells_to_dig(after) <= cells
    gaps = [bb.gaps(after, y) for y in range(top + plan.count)]
    fewest = min(sum(gaps[y : y + plan.count]) for y in range(top + 1))
    is_tidy = bb.holes(after).bit_count() <= bb.holes(before).bit_count() + 2
    return "T" in rest and fewest <= cells and is_tidy


def _cells_to_dig(board: int) -> int:
    """The gaps of the bottom row, and of every row that covers a gap which must be filled."""
    wanted = bb.ROWS[0] & ~board
    for y in range(1, bb.height(board)):
        if wanted & bb.beneath(board & bb.ROWS[y]):
            wanted |= bb.ROWS[y] & ~board
    return wanted.bit_count()
