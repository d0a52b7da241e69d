"""Plays a drill's solution with real keys, as a player who follows the hint would."""

import copy
from collections import deque

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING
from stackwell.engine.handling import Handling
from stackwell.engine.piece import Piece
from stackwell.engine.shapes import Pose
from stackwell.practice.drill import Drill
from stackwell.practice.rewind import RewindableGame
from stackwell.practice.targets import NONE

QUARTER_TURNS = (keys.CLOCKWISE, keys.ANTICLOCKWISE)
ALL_TURNS = (*QUARTER_TURNS, keys.HALF_TURN)


def solve(drill: Drill) -> RewindableGame:
    """The game where it ends, or where its next placement cannot be made."""
    game = RewindableGame(drill, Handling(), 0, bytearray())
    follow_hint(game, ALL_TURNS)
    return game


def follow_hint(game: RewindableGame, turns: tuple[int, ...]) -> None:
    while game.phase == FALLING and (presses := next_keys(game, turns)):
        for key in presses:
            game.press(key)
            game.release(key)
        while game.phase == BETWEEN_PIECES:
            game.tick()


def next_keys(game: RewindableGame, turns: tuple[int, ...]) -> list[int]:
    """The taps that fill a target, or else hold. None if neither can be done."""
    targets = game.targets
    at = targets.ready_for(game.piece.shape.kind) if targets else NONE
    if not targets or at == NONE:
        return [] if game.hold_used else [keys.HOLD]
    return _route(game.piece, _cells(targets.pose(at), targets.x(at), targets.y(at)), turns)


def _route(start: Piece, wanted: set[tuple[int, int]], turns: tuple[int, ...]) -> list[int]:
    """The fewest taps that lock the piece on those cells, as a spin if it can be one."""
    waiting: deque[tuple[Piece, list[int]]] = deque([(start, [])])
    seen, best, best_spin = set(), [], -1
    while waiting:
        piece, presses = waiting.popleft()
        if _cells(piece.pose, piece.x, piece.floor) == wanted:
            spin = piece.spin() if piece.y == piece.floor else 0
            if spin > best_spin:
                best, best_spin = [*presses, keys.HARD_DROP], spin
        for key in (*turns, keys.LEFT, keys.RIGHT, keys.SOFT_DROP):
            moved = _after(piece, key)
            place = moved.state, moved.x, moved.y, moved.last_move
            if place not in seen:
                seen.add(place)
                waiting.append((moved, [*presses, key]))
    return best


def _after(piece: Piece, key: int) -> Piece:
    moved = copy.copy(piece)
    if key == keys.SOFT_DROP:
        moved.fall(1)
    elif key in ALL_TURNS:
        moved.rotate(key - keys.HARD_DROP)
    else:
        moved.shift(1 if key == keys.RIGHT else -1)
    return moved


def _cells(pose: Pose, x: int, y: int) -> set[tuple[int, int]]:
    return {(x + (cell & 3), y + (cell >> 2 & 3)) for cell in pose.cells}
