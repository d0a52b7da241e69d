"""The built-in players, with the one call that an outside bot has too."""

from collections.abc import Iterator
from typing import Protocol

from stackwell.bot.fighter import Fighter
from stackwell.bot.levels import LEVELS
from stackwell.bot.player import NO_KEY, SLICES_PER_TICK, Bot
from stackwell.engine.game import Game
from stackwell.versus.rounds import Match

DEFAULT_LEVEL = 5


class Player(Protocol):
    def taps(self) -> Iterator[int]:
        """After each tick: the keys to tap now. Tap each before asking for the next."""


class SoloPlayer:
    def __init__(self, game: Game, slices: int = SLICES_PER_TICK) -> None:
        self._bot = Bot(game)
        self._slices = slices

    def taps(self) -> Iterator[int]:
        for _ in range(self._slices):
            if not self._bot.think():
                break
        if (key := self._bot.next_key()) != NO_KEY:
            yield key


class VersusPlayer:
    """A level of the computer, in the player's seat."""

    def __init__(self, match: Match, level: int = DEFAULT_LEVEL) -> None:
        self._match = match
        self._fighter = Fighter(match.game, LEVELS[level - 1])

    def taps(self) -> Iterator[int]:
        while self._fighter.think():  # it keeps to its own number of slices
            pass
        if self._match.verdict:
            self._fighter.forget()
        if (key := self._fighter.next_key(self._match.incoming)) != NO_KEY:
            yield key
