"""Plays a drill's solution with real keys, as a player who follows the hint would."""

from typing import NamedTuple

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING, Game
from stackwell.engine.handling import Handling
from stackwell.practice.course import TAPPED
from stackwell.practice.drill import Drill
from stackwell.practice.rewind import RewindableGame
from stackwell.practice.targets import NONE
from stackwell_host.drills.route import TAPS, WITH_HALF_TURN, Cells, as_taps, cells_of, route

QUARTER_TURNS = TAPS


class Turn(NamedTuple):
    """One piece, from its entry until it locks."""

    steps: str
    kind: int
    cells: Cells


def new_game(drill: Drill) -> RewindableGame:
    return RewindableGame(drill, Handling(), 0, bytearray())


def solve(drill: Drill) -> RewindableGame:
    """The game where it ends, or where its next placement cannot be made."""
    game = new_game(drill)
    follow_hint(game, WITH_HALF_TURN)
    return game


def follow_hint(game: RewindableGame, allowed: str) -> list[Turn]:
    turns, held = [], ""
    while game.phase == FALLING and (steps := next_steps(game, allowed)):
        kind, pieces = game.piece.shape.kind, game.score.pieces
        play(game, steps)
        if game.score.pieces > pieces:
            cells = cells_of(game.locked_pose, game.locked_x, game.locked_y)
            turns.append(Turn(held + steps, kind, cells))
        held = "" if game.score.pieces > pieces else steps
    return turns


def play(game: Game, steps: str) -> None:
    """Take one piece's steps, or a hold, and wait for the next piece."""
    for key in _taps(game, steps):
        game.press(key)
        game.release(key)
    while game.phase == BETWEEN_PIECES:
        game.tick()


def next_steps(game: RewindableGame, allowed: str) -> str:
    """Those that fill a target, or else hold. Empty if neither can be done."""
    targets = game.targets
    at = targets.ready_for(game.piece.shape.kind) if targets else NONE
    if not targets or at == NONE:
        return "" if game.hold_used else TAPPED[keys.HOLD]
    return route(game.piece, cells_of(targets.pose(at), targets.x(at), targets.y(at)), allowed)


def next_keys(game: RewindableGame, allowed: str) -> list[int]:
    """The same as taps."""
    return _taps(game, next_steps(game, allowed))


def _taps(game: Game, steps: str) -> list[int]:
    return [key for taps in as_taps(game.piece, steps) for key in taps]
