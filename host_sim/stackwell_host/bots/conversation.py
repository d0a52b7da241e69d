"""Our side of the protocol: keeps the bot told of the game, and asks it for moves."""

import time
from collections.abc import Generator

from stackwell.engine.game import Game
from stackwell_host.bots.process import BotError, BotProcess, Message, quoted
from stackwell_host.bots.protocol import Move, Position, randomizer_of, start_fields

# A bot that searches in the background has no moves for a moment after each new position.
_FIRST_MOVE_SECONDS = 1.0
_ASK_AGAIN_SECONDS = 0.002


class Conversation:
    """`think_seconds` pass before each request. If `is_live` the game goes on meanwhile."""

    def __init__(
        self, process: BotProcess, game: Game, think_seconds: float = 0, is_live: bool = False
    ) -> None:
        self._process = process
        self._think_seconds = think_seconds
        self._is_live = is_live
        self._known: Position | None = None  # what the bot takes the position to be
        self._unanswered = 0
        process.receive("info")
        process.send("rules", randomizer=randomizer_of(game)["type"])
        process.receive("ready")

    def suggestions(self, game: Game) -> Generator[None, None, list[Move]]:
        """Its legal moves, best first. In a live game this yields while it waits."""
        position = self._tell(game)
        yield from self._pause(self._think_seconds)
        give_up = time.monotonic() + _FIRST_MOVE_SECONDS
        while not (moves := (yield from self._ask())) and time.monotonic() < give_up:
            yield from self._pause(_ASK_AGAIN_SECONDS)
        legal = [move for move in moves if not position.fault_in(move)]
        if moves and not legal:
            raise BotError(
                f"has no legal move for piece {game.score.pieces + 1}: "
                f"its first, {quoted(str(moves[0]))}, {position.fault_in(moves[0])}"
            )
        return legal

    def play(self, move: Move) -> None:
        assert self._known
        self._process.send("play", move=move.written())
        self._known = self._known.after(move)

    def stop(self) -> None:
        if self._known:
            self._process.send("stop")
        self._known = None

    def _tell(self, game: Game) -> Position:
        """The protocol has no message for garbage, so any surprise starts the bot afresh."""
        position = Position.of(game)
        if self._known and self._known.is_continued_by(position):
            for piece in position.queue[len(self._known.queue) :]:
                self._process.send("new_piece", piece=piece)
        else:
            self.stop()
            self._process.send("start", **start_fields(game, position))
        self._known = position
        return position

    def _ask(self) -> Generator[None, None, list[Move]]:
        self._process.send("suggest")
        self._unanswered += 1  # a round may have ended while it thought about an earlier one
        while True:
            answer = self._process.receive("suggestion", wait=not self._is_live)
            if answer is None:
                yield
                continue
            self._unanswered -= 1
            if not self._unanswered:
                return _moves_in(answer)

    def _pause(self, seconds: float) -> Generator[None, None, None]:
        end = time.monotonic() + seconds
        if not self._is_live:
            time.sleep(seconds)
        while self._is_live and time.monotonic() < end:
            yield


def _moves_in(suggestion: Message) -> list[Move]:
    if not isinstance(suggestion.get("moves"), list):
        raise BotError(f"sent {quoted(suggestion)}, which has no list of `moves`")
    return [Move.read(move) for move in suggestion["moves"]]
