"""Plays backwards from a goal that has been met: puts full rows back, then takes a piece out."""

import math
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from tools.puzzles import bitboard as bb
from tools.puzzles.bitboard import Move

_TALLEST = 9
_MOST_STEPS = 7  # up and down along the stack, beyond what its height forces
_MOST_OF_A_KIND = 2
_TRIES_A_PIECE = 6
_HOLES_ALLOWED = {"perfect": 0, "combo": 0, "dig": 3, "spin": 4}
_HOLES_FOR_TUCKS = 2


@dataclass(frozen=True)
class Plan:
    goal: str
    count: int
    pieces: int
    has_hold: bool  # the queue is out of order, as far as hold can put it right
    has_tucks: bool  # a piece may have to slide or turn in under the stack


@dataclass(frozen=True)
class Puzzle:
    plan: Plan
    board: int
    queue: str
    solution: tuple[Move, ...]


def carve(plan: Plan, random: Random) -> Puzzle | None:
    """One try, which often fails."""
    board = 0 if plan.goal == "perfect" else _leftovers(plan, random)
    solution: list[Move] = []
    for _ in range(plan.pieces):
        steps = (_step_back(plan, board, solution, random) for _ in range(_TRIES_A_PIECE))
        step = next(filter(None, steps), None)
        if not step:
            return None
        board, move = step
        solution.insert(0, move)
    if not _looks_right(plan, board):
        return None
    return Puzzle(plan, board, _queue(plan, solution, random), tuple(solution))


def _leftovers(plan: Plan, random: Random) -> int:
    """What lies in the well once it is solved: a low stack with a valley in it."""
    width = random.randint(2, 5)
    valley = range(start := random.randint(0, bb.WIDTH - width), start + width)
    board, level = 0, random.randint(1, 2)
    for x in range(bb.WIDTH):
        level = min(max(level + random.choice((-1, 0, 0, 0, 1)), 0), 3)
        board |= sum(bb.cell(x, y) for y in range(0 if x in valley else level))
    if plan.goal == "spin" and plan.count == 3:  # its T is kicked down from under a roof
        wall, roof = random.choice(((valley[0], valley[0] + 1), (valley[-1], valley[-1] - 1)))
        board |= bb.cell(wall, 0) | bb.cell(wall, 1) | bb.cell(roof, 1)
    return board


def _step_back(
    plan: Plan, after: int, later: list[Move], random: Random
) -> tuple[int, Move] | None:
    """The board one piece earlier, and that piece's move."""
    locked = after
    for y in _rows_to_put_back(plan, bb.height(after), not later, random):
        locked = bb.with_full_row(locked, y)
    is_the_spin = plan.goal == "spin" and not later
    used = [move.piece for move in later]
    pieces = [piece for piece in bb.PIECES if used.count(piece) < _MOST_OF_A_KIND]
    if plan.goal == "spin":
        pieces = ["T"] if is_the_spin else [piece for piece in pieces if piece != "T"]
    piece = random.choice(pieces)
    full_rows = [bb.ROWS[y] for y in bb.cleared(locked)[1]]
    may_tuck = plan.has_tucks or is_the_spin
    cuts = {
        move.cells
        for move in bb.within(locked, piece)
        if all(move.cells & row for row in full_rows)
        and (may_tuck or not move.cells & bb.beneath(locked ^ move.cells))
    }
    # A rough stack is seldom chosen: the noise makes each step of roughness e times less likely.
    by_looks = sorted(
        (_roughness(locked ^ cells) + math.log(random.expovariate(1)), cells)
        for cells in sorted(cuts)
    )
    for _, cells in by_looks:
        move = bb.moves(locked ^ cells, piece).get(cells)
        if move and (move.is_spin or not is_the_spin) and _stands(locked ^ cells):
            return locked ^ cells, move
    return None


def _rows_to_put_back(plan: Plan, height: int, is_last: bool, random: Random) -> range:
    """Those that this piece clears."""
    lowest = 0
    if plan.goal == "spin":
        count, height = plan.count * is_last, min(height, plan.count == 1)
    elif plan.goal == "perfect":
        count = min(random.choice((1, 2, 3) if is_last else (0, 0, 1, 1)), 4 - height)
    elif plan.goal == "combo":
        count = random.choice((1, 1, 1, 2)) if plan.pieces < 4 else 1
    elif is_last:
        count, height = random.choice((1, 1, 2)), 0
    else:
        count, lowest = random.choice((0, 1, 1, 2)), 1
    start = random.randint(lowest, max(lowest, height))
    return range(start, start + count)


def _roughness(board: int) -> float:
    return _steps(board) / 2 + bb.holes(board).bit_count()


def _steps(board: int) -> int:
    return sum(abs(left - right) for left, right in pairwise(bb.heights(board)))


def _stands(board: int) -> bool:
    """Whether it is low enough, and every cell is joined to the floor."""
    joined = board & bb.ROWS[0]
    while True:
        more = joined << 1 | joined >> 1 | joined << bb.STRIDE | joined >> bb.STRIDE
        if not more & board & ~joined:
            return joined == board and bb.height(board) <= _TALLEST
        joined |= more & board


def _looks_right(plan: Plan, board: int) -> bool:
    holes = bb.holes(board)
    if plan.goal == "dig" and (holes & bb.ROWS[0]).bit_count() != bb.gaps(board, 0):
        return False  # there is nothing to dig for
    allowed = _HOLES_ALLOWED[plan.goal] + _HOLES_FOR_TUCKS * plan.has_tucks
    is_smooth = _steps(board) <= _MOST_STEPS + bb.height(board)
    return board != 0 and is_smooth and holes.bit_count() <= allowed


def _queue(plan: Plan, solution: list[Move], random: Random) -> str:
    """Any piece may come earlier than it is played, while hold keeps it."""
    queue = [move.piece for move in solution]
    for at in range(len(queue) - 1, 0, -1):
        if plan.has_hold and random.random() < 0.5:
            queue[at - 1], queue[at] = queue[at], queue[at - 1]
    return "".join(queue)
