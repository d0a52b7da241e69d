"""Survival: last as long as you can, while garbage rises on a clock."""

from stackwell.engine import events
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rng import Random
from stackwell.engine.rules import Rules
from stackwell.gfx.number_formats import HUNDREDTHS, PLAIN
from stackwell.modes import figures
from stackwell.modes.declarations import CHALLENGES, TICKS, Mode, Option, Table, seconds
from stackwell.modes.shared.digits import with_number
from stackwell.modes.shared.garbage import GarbageRows
from stackwell.modes.shared.gauges import Bar
from stackwell.portable import const
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.mechanic import Presenter
    from stackwell.modes import Card, Figures

_SPEEDS = ("EASY", "NORMAL", "HARD")

MODE = Mode(
    10,
    "survival",
    "OUTLAST RISING GARBAGE",
    options=(Option(82, "speed", 0, (0, 1, 2), "SPEED", "A ROW EVERY 3, 2 OR 1 S", _SPEEDS),),
    tables=(
        Table(16, "SURVIVAL EASY", (TICKS,), ("speed", 0), medals=seconds(60, 120, 300, 600)),
        Table(17, "SURVIVAL NORMAL", (TICKS,), ("speed", 1), medals=seconds(45, 90, 180, 360)),
        Table(18, "SURVIVAL HARD", (TICKS,), ("speed", 2), medals=seconds(25, 45, 90, 180)),
    ),
    group=CHALLENGES,
    about="GARBAGE RISES FROM BELOW\nCLEAR IT TO STAY ALIVE\nTHE LONGEST TIME RANKS FIRST",
)

_TICKS_PER_ROW = (180, 120, 60)
_ROLLS = const(11)
_WIDTH = const(10)
_OWN_STREAM = const(0x1D4E6B3)  # the holes must not follow the pieces of the same seed
_MINUTE = const(3600)  # ticks

_ROSE = events.OWN


class RisingGarbage(Mechanic):
    """The next row's rolls are made ahead, so that its hole can be shown."""

    STATE = (("random rolls", 0, _WIDTH - 1),)

    def __init__(self, game: "Game", period: int) -> None:
        super().__init__(game)
        self._period = period
        self.random = Random(game.seed ^ _OWN_STREAM)
        self.rolls = bytearray(_ROLLS)
        self._rows = GarbageRows(game)
        self._roll()

    def _roll(self) -> None:
        for i in range(_ROLLS):
            self.rolls[i] = self.random.below(_WIDTH)

    def next_hole(self) -> int:
        """The first roll that is under a filled cell, or else the last."""
        floor = self.game.grid.rows[0]
        for x in self.rolls:
            if floor[x]:
                return x
        return self.rolls[-1]

    def on_tick(self) -> None:
        game = self.game
        if not game.ticks % self._period:
            self._rise()
        elif not game.ticks % (self._period // _WIDTH):  # one more cell of the gauge
            game.events |= events.MECHANIC

    def _rise(self) -> None:
        if self._rows.add(1, self.next_hole()):
            self._roll()
            self.game.events |= events.MECHANIC | _ROSE
        else:
            self.game.top_out()

    def rows_risen(self) -> int:
        return self.game.ticks // self._period

    def gauge(self) -> int:
        """The next row, which lights up a cell at a time until it rises."""
        cells = self.game.ticks % self._period * _WIDTH // self._period + 1
        return self.next_hole() + 1 << 8 | cells * 8

    def show(self, view: "Presenter", happened: int = 0) -> None:
        if happened & _ROSE and self.game.ticks % _MINUTE:
            view.play_sound(effects.RISE)
        elif happened & _ROSE:
            view.call_out(with_number(self.game.ticks // _MINUTE, b"MIN"))
            view.play_sound(effects.STREAK)

    def banner(self) -> bytes:
        return b"BURIED"


def rules(speed: int = 0) -> Rules:
    survival = Rules()
    survival.first_level_up = 0
    survival.clear_delay = 1
    survival.mechanic = lambda game: RisingGarbage(game, _TICKS_PER_ROW[speed])
    return survival


def cards(game: "Game") -> "list[Card]":
    garbage, score = game.mechanic, game.score
    assert isinstance(garbage, RisingGarbage)
    return [
        (b"TIME", lambda: game.ticks * 5 // 3, HUNDREDTHS),
        (b"SCORE", lambda: score.total, PLAIN),
        (b"RISING", garbage.gauge, Bar(_WIDTH)),
        (b"LINES", lambda: score.lines, PLAIN),
    ]


def results(game: "Game") -> "Figures":
    garbage = game.mechanic
    assert isinstance(garbage, RisingGarbage)
    return [("RISEN", garbage.rows_risen())] + figures.spins_and_combos(game)[::2]
