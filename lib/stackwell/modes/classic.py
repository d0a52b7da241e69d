"""Classic: the rotation, gravity, auto-shift, randomizer and scoring of the 8-bit era."""

from stackwell.engine.dealing import Dealer
from stackwell.engine.handling import AutoShift
from stackwell.engine.kicks import QUARTERS_ONLY
from stackwell.engine.piece import NO_SPIN
from stackwell.engine.rules import TICK, Rules
from stackwell.engine.scoring import Score
from stackwell.modes import figures
from stackwell.modes.declarations import CHALLENGES, Mode, Option, Table
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.grid import Grid
    from stackwell.engine.rng import Random
    from stackwell.modes import Card, Figures

MODE = Mode(
    5,
    "classic",
    "8-BIT RULES, NO MERCY",
    options=(Option(19, "level", 0, range(20), "START LEVEL", "HIGHER IS FASTER, PAYS MORE"),),
    tables=(Table(9, "CLASSIC", medals=(10_000, 50_000, 150_000, 400_000)),),
    group=CHALLENGES,
    about="NO HOLD, GHOST OR HARD DROP\nA PIECE LOCKS AS IT LANDS\nSCORE UNTIL YOU TOP OUT",
)

_SHAPES = (
    "I ..../..../####/.... ..#./..#./..#./..#.",
    "J .../###/..#",
    "L .../###/#..",
    "O ##/##",
    "S .../.##/##. .#./.##/..#",
    "T .../###/.#.",
    "Z .../##./.## ..#/.##/.#.",
)
_TICKS_PER_ROW = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3)
_ENTRY_DELAYS = bytes((10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18))
_POINTS = (0, 40, 100, 300, 1200)
_DAS = const(16)
_ARR = const(6)


class Reroller(Dealer):
    """Rolls one of eight, and rolls again, once, on a repeat or the spare value."""

    STATE = (("random last", 0, 7),)

    def __init__(self, count: int, random: "Random") -> None:
        super().__init__(count, random)
        self.last = count

    def deal(self) -> int:
        pick = self.random.below(self.count + 1)
        if pick == self.count or pick == self.last:  # `in` would allocate a tuple
            pick = self.random.below(self.count)
        self.last = pick
        return pick


class ClassicShift(AutoShift):
    """One counter, which delays freeze, a release leaves alone and a wall fills."""

    def press(self, direction: int, in_play: bool) -> None:
        charge = self.charge
        super().press(direction, in_play)
        self.charge = 0 if in_play else charge

    def release(self, direction: int) -> None:
        charge = self.charge
        super().release(direction)
        self.charge = charge

    def tick(self, in_play: bool) -> int:
        if not in_play:
            return 0
        self.charge += 1
        if self.charge < _DAS:
            return 0
        self.charge = _DAS - _ARR
        return 1

    def cut(self) -> None:
        pass

    def blocked(self) -> None:
        self.charge = _DAS


class ClassicScore(Score):
    """Lines alone score, by the level after the clear."""

    def lock(self, grid: "Grid", cleared: int, spin: int) -> None:
        super().lock(grid, cleared, NO_SPIN)

    def value(self, grid: "Grid") -> int:
        return _POINTS[self.cleared] * (self.level_earned() + 1)


def rules(level: int = 0) -> Rules:
    classic = Rules(_SHAPES)
    classic.kicks = QUARTERS_ONLY
    classic.spawn_inside = True
    classic.dealer = Reroller
    classic.previews = 1
    classic.hold = classic.ghost = classic.hard_drop = classic.carry_input = False
    classic.auto_shift = ClassicShift
    classic.by_frames, classic.diagonals = True, False
    classic.gravity = tuple([ticks * TICK for ticks in _TICKS_PER_ROW + (2,) * 10 + (1,)])
    classic.soft_drop = 2 * TICK
    classic.lock_delay = classic.move_limit = 0
    classic.clear_delay = 18
    classic.entry_delays = _ENTRY_DELAYS
    classic.score = ClassicScore
    classic.level = level
    classic.first_level_up = min(10 * level + 10, max(100, 10 * level - 50))
    return classic


def cards(game: "Game") -> "list[Card]":
    return figures.level_cards(game)


def results(game: "Game") -> "Figures":
    return []
