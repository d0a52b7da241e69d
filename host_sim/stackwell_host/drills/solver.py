"""Plays a drill's solution with real keys, as a player who follows the hint would."""

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING
from stackwell.engine.handling import Handling
from stackwell.practice.drill import Drill
from stackwell.practice.rewind import RewindableGame
from stackwell.practice.targets import NONE
from stackwell_host.drills.route import ALL_TURNS, cells_of, route

QUARTER_TURNS = (keys.CLOCKWISE, keys.ANTICLOCKWISE)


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
    return route(game.piece, cells_of(targets.pose(at), targets.x(at), targets.y(at)), turns)
