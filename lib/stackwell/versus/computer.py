"""The computer as an opponent: a second game, and a fighter at its keys."""

from stackwell.bot.fighter import NO_KEY, Fighter
from stackwell.engine import events
from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.scoring import MAX_COUNT
from stackwell.portable import const
from stackwell.versus.opponent import LOST, WON, Opponent
from stackwell.versus.rounds import Match
from stackwell.versus.side import Side, match_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.bot.levels import Level
    from stackwell.engine.rules import Rules
    from stackwell.versus.rounds import Terms

# What its tick still needs. Thought comes in slices, so that a press never waits for all of it.
_THOUGHT = const(0)
_KEY = const(1)  # only in a saved game: `work` does the tick and the key together
_TICK = const(2)


class Computer(Opponent):
    """`exchange` starts its tick and `work` carries it on. What is left, `verdict` finishes."""

    STATE = (("stage", _THOUGHT, _TICK), ("incoming fighter", 0, MAX_COUNT))
    game: Game

    def __init__(self, name: bytes, level: "Level", seed: int, handicap: int) -> None:
        game = self.game = Game(match_rules(Side), Handling(), seed, countdown=1)
        super().__init__(game.grid)
        assert isinstance(game.mechanic, Side)
        self.side = game.mechanic
        self.side.set_handicap(handicap)
        self.name = name
        self.fighter = Fighter(game, level)
        self.stage = _THOUGHT

    def exchange(self, rows: int) -> int:
        side = self.side
        if rows:
            side.receive(rows)
        self.stage = _TICK
        return side.collect()

    def work(self) -> bool:
        game, stage = self.game, self.stage
        if stage == _THOUGHT:
            return self.fighter.think()
        self.stage = _THOUGHT
        if stage != _KEY:
            game.tick()
        key = self.fighter.next_key(self.side.incoming)
        if key != NO_KEY:
            game.press(key)
            game.release(key)
        if game.events:
            self.grid_changed |= game.events > events.MOVES
            game.events = 0
        self.incoming = self.side.incoming
        if key == NO_KEY:  # so far this slice has taken next to no time
            self.fighter.think()
        return True

    def verdict(self, topped_out: bool) -> int:
        while self.work():
            pass
        return WON * self.side.topped_out | LOST * topped_out  # both make DRAWN

    def start_round(self, seed: int) -> None:
        self.side.start_round(seed)
        self.fighter.forget()
        self.incoming = 0
        self.grid_changed = True


def against_computer(name: bytes, level: "Level", terms: "Terms") -> "Rules":
    return match_rules(lambda game: Match(game, Computer(name, level, game.seed, terms[2]), terms))
