"""Plays an outside bot's moves with the keys, at a set pace."""

import sys
from collections.abc import Iterator
from dataclasses import replace

from stackwell.engine import keys
from stackwell.engine.game import FALLING, Game
from stackwell.engine.rules import TICK, TICKS_PER_SECOND
from stackwell_host.bots.conversation import Conversation
from stackwell_host.bots.paths import Paths
from stackwell_host.bots.protocol import WIDTH, Move

Steps = Iterator[int | None]  # keys to tap; None lets a tick pass


class OutsidePlayer:
    """`pace` is the most pieces that it plays in a second."""

    def __init__(self, conversation: Conversation, game: Game, pace: float) -> None:
        self._conversation = conversation
        self._game = game
        self._ticks_a_piece = round(TICKS_PER_SECOND / pace)
        self._dropped_at = 0
        self._piece_number = -1
        self._steps: Steps = iter(())
        self._has_forfeited = False

    def taps(self) -> Iterator[int]:
        """After each tick: the keys to tap now. Tap each before asking for the next."""
        game = self._game
        if game.phase != FALLING:
            self._piece_number = -1
            return
        if game.score.pieces != self._piece_number:
            self._piece_number = game.score.pieces
            self._steps = self._turn()
        while (key := next(self._steps, None)) is not None:
            yield key

    def _turn(self) -> Steps:
        game = self._game
        if not (self._has_forfeited and game.grid.count):  # a new round gives it a new chance
            self._has_forfeited = False
            yield from self._choose_and_steer()
        # It waits last, when the piece can only fall towards its place.
        while game.ticks < self._dropped_at + self._ticks_a_piece and not self._is_about_to_lock():
            yield None
        while game.drop_guard:
            yield None
        self._dropped_at = game.ticks
        yield keys.HARD_DROP

    def _choose_and_steer(self) -> Steps:
        game = self._game
        moves = yield from self._conversation.suggestions(game)
        paths = Paths(game)
        move = next((move for move in moves if paths.to(move) is not None), None)
        if move is None:
            self._forfeit()
        else:
            self._conversation.play(move)
            yield from self._steer(move, paths)

    def _steer(self, move: Move, paths: Paths) -> Steps:
        """A key a tick, but with no tick between keys where that would move or lock the piece."""
        game = self._game
        count = game.grid.count
        for key in paths.to(move) or ():
            yield key
            if self._is_at_rest():
                yield None
            if game.grid.count != count:  # rows have risen under it, as in Survival
                risen = (game.grid.count - count) // (WIDTH - 1)
                yield from self._steer(replace(move, y=move.y + risen), Paths(game))
                return

    def _forfeit(self) -> None:
        """Its pieces are now dropped as they come, so that a replay shows the same loss."""
        self._has_forfeited = True
        self._conversation.stop()
        print(
            f"stackwell: the bot forfeits at piece {self._piece_number + 1}: "
            "it suggested no move that can be reached",
            file=sys.stderr,
        )

    def _is_at_rest(self) -> bool:
        game = self._game
        if game.piece.y == game.piece.floor:
            return not self._is_about_to_lock()
        return game.fall_time + TICK < game.row_time

    def _is_about_to_lock(self) -> bool:
        piece = self._game.piece
        return piece.y == piece.floor and piece.ground_ticks + 1 >= self._game.rules.lock_delay
