"""Where presses can take a piece, by the engine's own moves and kicks.

A route is a string of steps, in the letters of `stackwell.practice.course`.
"""

import copy
import heapq
from collections.abc import Iterator
from itertools import count

from stackwell.engine import keys
from stackwell.engine.cells import T_PIECE
from stackwell.engine.piece import FULL_SPIN, NO_SPIN, Piece
from stackwell.engine.shapes import Pose
from stackwell.practice.course import KEPT_DOWN, TAPPED

# The steps that a player may use.
TAPS = "calrvd"
WITH_DAS = TAPS + "<>"
WITH_HALF_TURN = TAPS + "f"

# A step costs about one press. Stopping a piece part of the way down is a last resort.
_COSTS = dict.fromkeys("calr", 100) | {"v": 101, "<": 102, ">": 102, "f": 300, "d": 500}

Cells = frozenset[tuple[int, int]]


def route(start: Piece, wanted: Cells, allowed: str) -> str:
    """The fewest presses that lock the piece on those cells, as a spin if it can be one."""
    best, best_spin = "", -1
    for piece, steps in _reachable(start, allowed):
        if cells_of(piece.pose, piece.x, piece.floor) == wanted:
            spin = piece.spin() if piece.y == piece.floor else NO_SPIN
            if spin > best_spin:
                best, best_spin = steps + TAPPED[keys.HARD_DROP], spin
            if spin == FULL_SPIN or not _could_be_spun(piece):
                break
    return best


def resting_places(start: Piece) -> dict[Cells, int]:
    """The cells of each place where it can lock, with the best spin that it can make there."""
    places: dict[Cells, int] = {}
    for piece, _ in _reachable(start, "cafrld"):
        if piece.y == piece.floor:
            cells = cells_of(piece.pose, piece.x, piece.y)
            places[cells] = max(piece.spin(), places.get(cells, NO_SPIN))
    return places


def cells_of(pose: Pose, x: int, y: int) -> Cells:
    return frozenset((x + (cell & 3), y + (cell >> 2 & 3)) for cell in pose.cells)


def as_taps(start: Piece, steps: str) -> Iterator[list[int]]:
    """For each step of one piece, the taps that do the same."""
    piece = copy.copy(start)
    for step in steps:
        yield [_key_of(step)] * max(_take(piece, step), step in TAPPED)


def _key_of(step: str) -> int:
    return (KEPT_DOWN if step in KEPT_DOWN else TAPPED).index(step)


def _reachable(start: Piece, allowed: str) -> Iterator[tuple[Piece, str]]:
    """Each position with the steps that lead to it, the nearest first."""
    order = count()
    waiting = [(0, next(order), start, "")]
    seen = set()
    while waiting:
        cost, _, piece, steps = heapq.heappop(waiting)
        place = piece.state, piece.x, piece.y, piece.last_move * (piece.shape.kind == T_PIECE)
        if place not in seen:
            seen.add(place)
            yield piece, steps
            for step in allowed:
                moved = copy.copy(piece)
                if _take(moved, step):
                    heapq.heappush(waiting, (cost + _COSTS[step], next(order), moved, steps + step))


def _take(piece: Piece, step: str) -> int:
    """Move the piece, and return how often it moved."""
    moves = int(_tap(piece, _key_of(step)))
    while step in KEPT_DOWN and _tap(piece, _key_of(step)):
        moves += 1
    return moves


def _tap(piece: Piece, key: int) -> bool:
    if key <= keys.RIGHT:
        return piece.shift(1 if key == keys.RIGHT else -1)
    if key == keys.SOFT_DROP:
        return piece.fall(1) > 0
    return keys.CLOCKWISE <= key <= keys.ANTICLOCKWISE and piece.rotate(key - keys.HARD_DROP)


def _could_be_spun(piece: Piece) -> bool:
    """Whether it would be a spin where it lands, had it got there by turning."""
    landed = copy.copy(piece)
    landed.y, landed.last_move = piece.floor, 1
    return landed.spin() != NO_SPIN
