"""Where taps can take a piece, by the engine's own moves and kicks."""

import copy
from collections import deque
from collections.abc import Iterator

from stackwell.engine import keys
from stackwell.engine.piece import NO_SPIN, Piece
from stackwell.engine.shapes import Pose

ALL_TURNS = (keys.CLOCKWISE, keys.ANTICLOCKWISE, keys.HALF_TURN)

Cells = frozenset[tuple[int, int]]


def route(start: Piece, wanted: Cells, turns: tuple[int, ...]) -> list[int]:
    """The fewest taps that lock the piece on those cells, as a spin if it can be one."""
    best, best_spin = [], -1
    for piece, presses in _reachable(start, turns):
        if cells_of(piece.pose, piece.x, piece.floor) == wanted:
            spin = piece.spin() if piece.y == piece.floor else NO_SPIN
            if spin > best_spin:
                best, best_spin = [*presses, keys.HARD_DROP], spin
    return best


def resting_places(start: Piece) -> dict[Cells, int]:
    """The cells of each place where it can lock, with the best spin that it can make there."""
    places: dict[Cells, int] = {}
    for piece, _ in _reachable(start, ALL_TURNS):
        if piece.y == piece.floor:
            cells = cells_of(piece.pose, piece.x, piece.y)
            places[cells] = max(piece.spin(), places.get(cells, NO_SPIN))
    return places


def cells_of(pose: Pose, x: int, y: int) -> Cells:
    return frozenset((x + (cell & 3), y + (cell >> 2 & 3)) for cell in pose.cells)


def _reachable(start: Piece, turns: tuple[int, ...]) -> Iterator[tuple[Piece, list[int]]]:
    """Each position with the taps that lead to it, the nearest first."""
    waiting: deque[tuple[Piece, list[int]]] = deque([(start, [])])
    seen = set()
    while waiting:
        piece, presses = waiting.popleft()
        yield piece, presses
        for key in (*turns, keys.LEFT, keys.RIGHT, keys.SOFT_DROP):
            moved = _after(piece, key)
            place = moved.state, moved.x, moved.y, moved.last_move
            if place not in seen:
                seen.add(place)
                waiting.append((moved, [*presses, key]))


def _after(piece: Piece, key: int) -> Piece:
    moved = copy.copy(piece)
    if key == keys.SOFT_DROP:
        moved.fall(1)
    elif key in ALL_TURNS:
        moved.rotate(key - keys.HARD_DROP)
    else:
        moved.shift(1 if key == keys.RIGHT else -1)
    return moved
