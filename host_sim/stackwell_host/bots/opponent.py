"""An outside bot as the other player of a linked match. To the firmware it is a cable."""

import random
import time
from collections.abc import Callable

from stackwell.engine.game import COUNTDOWN, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.versus.link.connection import Connection
from stackwell.versus.link.remote import THEY_LOAD, Remote
from stackwell.versus.rounds import Match, against_idle
from stackwell.versus.side import match_rules
from stackwell.view.clips import COUNTDOWN_TICKS
from stackwell_host.bots.conversation import Conversation
from stackwell_host.bots.player import OutsidePlayer
from stackwell_host.bots.process import BotProcess

_ANY_TERMS = (3, 0, 0, 0)  # each of these yields to the player's wish
_MOST_BEHIND_S = 0.1  # beyond this the computer was stalled, and the time is dropped


class BotOpponent:
    """It takes over the process, and accepts every rematch. `clock` gives seconds."""

    hints = ("YOUR BOT", "IS ON ITS WAY")

    def __init__(
        self, process: BotProcess, pace: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._process = process
        try:
            sample = Game(against_idle(_ANY_TERMS), Handling(), 0)
            self._conversation = Conversation(process, sample, is_live=True)
        except BaseException:
            process.close()
            raise
        self._pace = pace
        self._clock = clock
        self._due = clock()
        self._line = _Line()
        self._call((0, 0))

    def exchange(self, outgoing: bytes) -> bytes:
        self._line.arrived += outgoing
        now = self._clock()
        self._due = max(self._due, now - _MOST_BEHIND_S)
        while self._due <= now:
            self._due += 1 / TICKS_PER_SECOND
            self._tick()
        written, self._line.written = self._line.written, b""
        return written

    def close(self) -> None:
        self._conversation.stop()
        self._process.close()

    def _call(self, tally: tuple[int, int]) -> None:
        self._conversation.stop()
        self._connection = Connection([self._line], random.getrandbits(30), _ANY_TERMS, tally)
        self.seat: _Seat | None = None

    def _tick(self) -> None:
        connection = self._connection
        if not self.seat:
            connection.tick()
            if connection.connected:
                self.seat = _Seat(connection, self._conversation, self._pace)
        elif connection.said_goodbye:
            self._call((0, 0))
        elif connection.invited:
            connection.count(self.seat.game.won)
            self._call(connection.tally)
        else:
            self.seat.tick()


class _Seat:
    """The bot's side of one match."""

    def __init__(self, connection: Connection, conversation: Conversation, pace: float) -> None:
        remote = self._remote = Remote(connection)
        rules = match_rules(lambda game: Match(game, remote, connection.terms))
        self.game = Game(rules, Handling(), connection.seed(), countdown=COUNTDOWN_TICKS)
        assert isinstance(self.game.mechanic, Match)
        self._match = self.game.mechanic
        self._player = OutsidePlayer(conversation, self.game, pace)
        self._countdown = 0  # the player's, after a pause
        connection.our_well.watch(self.game.grid)
        remote.loaded = True

    def tick(self) -> None:
        game, match = self.game, self._match
        hold = self._remote.tick(match.incoming)
        if game.phase == OVER:
            self._remote.report_totals(game.score.pieces, match.cancelled)
        elif hold:
            if hold > THEY_LOAD and game.phase != COUNTDOWN and not match.verdict:
                self._countdown = COUNTDOWN_TICKS
        elif self._countdown:
            self._countdown -= 1
        else:
            game.tick()
            for key in self._player.taps():
                game.press(key)
                game.release(key)


class _Line:
    """A carrier whose other end is `exchange`."""

    hint = ""

    def __init__(self) -> None:
        self.arrived = self.written = b""

    def read(self, into: bytearray) -> int:
        count = min(len(into), len(self.arrived))
        into[:count], self.arrived = self.arrived[:count], self.arrived[count:]
        return count

    def write(self, text: bytearray, length: int) -> None:
        self.written += text[:length]

    def close(self) -> None:
        pass
