"""Freeze: Marathon with a meter that stops time. Rows filled meanwhile all clear at its end."""

from stackwell.engine import events, keys
from stackwell.engine.cells import JOIN_DOWN, JOIN_UP
from stackwell.engine.grid import MARGIN, ROWS
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rules import Rules
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE, Score
from stackwell.modes import figures
from stackwell.modes.declarations import SCORING, Mode, Option, Table
from stackwell.modes.shared.digits import with_number
from stackwell.modes.shared.gauges import Bar
from stackwell.portable import WHOLE, const
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.grid import Grid
    from stackwell.engine.mechanic import Presenter
    from stackwell.modes import Card, Figures

MODE = Mode(
    8,
    "freeze",
    "STOP TIME FOR HUGE CLEARS",
    options=(
        Option(80, "level", 1, range(1, 20), "START LEVEL", "HIGHER IS FASTER, PAYS MORE"),
        Option(81, "lines", 150, (150, 0), "GOAL", "WHERE THE GAME ENDS", ("ENDLESS", "%d LINES")),
    ),
    tables=(
        Table(13, "FREEZE", variant=("lines", 150), medals=(40_000, 160_000, 400_000, 700_000)),
        Table(
            14, "ENDLESS FREEZE", variant=("lines", 0), medals=(60_000, 250_000, 700_000, 1_400_000)
        ),
    ),
    group=SCORING,
    about="EIGHT LINES CHARGE THE METER\n{freeze} THEN STOPS TIME\nROWS PILE UP AND PAY MORE",
)

_FULL_METER = const(32)
_LEAST_METER = const(8)
_HALF_TICKS_A_UNIT = const(75)
_BIG_CLEAR = const(8)

_STARTED = events.OWN
_BANKED = events.OWN << 1
_THAWED = events.OWN << 2
_CHARGED = events.OWN << 3
_MULTIPLIERS = (b"", b"", b"X2", b"X3")
_READY = (b"FREEZE", b"READY")
_SPARE_ROW = memoryview(bytearray(10))


class FreezeScore(Score):
    """Lines fill the meter. In a freeze each clear is valued as usual, but paid at the end."""

    STATE = (
        ("meter", 0, _FULL_METER),
        ("ticks_left", 0, _FULL_METER * _HALF_TICKS_A_UNIT // 2),
        ("frozen full_meter", 0, 1),
        ("banked best", 0, ROWS),
        ("pending", 0, MAX_SCORE),
        ("freezes", 0, MAX_COUNT),
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.meter = self.ticks_left = self.pending = self.freezes = 0
        self.frozen = self.full_meter = False
        self.banked = 0  # the full rows on the floor
        self.best = 0  # the most rows of one freeze

    def spend_meter(self) -> None:
        self.frozen = True
        self.full_meter = self.meter == _FULL_METER
        self.ticks_left = self.meter * _HALF_TICKS_A_UNIT // 2
        self.meter = 0
        self.freezes += 1

    def lock(self, grid: "Grid", cleared: int, spin: int) -> None:
        if not self.frozen:
            super().lock(grid, cleared, spin)
            self.meter = min(self.meter + cleared, _FULL_METER)
            return
        total, points = self.total, self.points
        lines, level = self.lines, self.level
        rows = cleared or grid.find_full_rows()
        # Banked rows are as good as gone, so they do not spoil a perfect clear.
        grid.count -= self.banked * grid.width
        super().lock(grid, rows - self.banked, spin)
        grid.count += self.banked * grid.width
        self.banked = rows
        self.pending = min(self.pending + self.points - points, MAX_SCORE)
        self.total, self.points = total, points
        self.lines, self.level = lines, level
        if cleared == rows and not self.ticks_left:
            self.pay_out()

    def multiplier(self, rows: int) -> int:
        return 1 + self.full_meter + (rows >= _BIG_CLEAR)

    def pay_out(self) -> None:
        points = self.pending * self.multiplier(self.banked)
        self.points = min(self.points + points, MAX_SCORE)
        self.add(points)
        self.lines = min(self.lines + self.banked, MAX_COUNT)
        self.level = self.level_earned()
        self.best = max(self.best, self.banked)
        self.frozen = False
        self.banked = self.pending = self.ticks_left = 0

    def gauge(self) -> int:
        """The meter or, in a freeze, how much of it is left."""
        return self.meter + (2 * self.ticks_left + _HALF_TICKS_A_UNIT - 1) // _HALF_TICKS_A_UNIT


class Freeze(Mechanic):
    """A freeze ends at the first lock after its time is up, or when the stack tops out."""

    KEYS = (keys.MODE_KEY,)
    KEEPS_FULL_ROWS = True

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        assert isinstance(game.score, FreezeScore)
        self._score = game.score

    def on_key(self, key: int) -> None:
        if key == keys.MODE_KEY and self._score.meter >= _LEAST_METER:
            self._score.spend_meter()
            self.game.stop_time(True)
            self.game.events |= events.MECHANIC | _STARTED

    def offers_key(self) -> bool:
        return self._score.meter >= _LEAST_METER

    def on_tick(self) -> None:
        score = self._score
        if score.ticks_left:
            shown = score.gauge()
            score.ticks_left -= 1
            if score.gauge() != shown:
                self.game.events |= events.MECHANIC

    def rows_to_clear(self, found: int) -> int:
        score, grid = self._score, self.game.grid
        if not score.frozen:
            if score.meter < _LEAST_METER <= score.meter + found or (
                score.meter < _FULL_METER <= score.meter + found
            ):
                self.game.events |= events.MECHANIC | _CHARGED
            return found
        if found < score.banked:  # the piece locked out, so `on_top_out` follows
            return 0
        if not score.ticks_left:
            self._thaw()
            return found
        for y in range(score.banked, found):
            self._sink_row(grid.full_rows[y], y)
            self.game.events |= events.MECHANIC | _BANKED
        return 0

    def on_top_out(self) -> int:
        score = self._score
        if not score.banked:
            return 0
        level = score.level
        score.pay_out()
        self._thaw()
        self.game.events |= events.LEVELLED if score.level > level else 0
        return self.game.grid.find_full_rows()

    def _thaw(self) -> None:
        self.game.stop_time(False)
        self.game.events |= events.MECHANIC | _THAWED

    def is_valid(self) -> bool:
        score, grid = self._score, self.game.grid
        if score.frozen != self.game.time_stopped or grid.find_full_rows() != score.banked:
            return False
        if not score.frozen:
            return not (score.banked or score.ticks_left or score.pending)
        on_floor = not score.banked or grid.full_rows[score.banked - 1] == score.banked - 1
        return on_floor and not score.meter

    def details(self) -> "tuple[int, ...]":
        return (self._score.best,)

    def summary(self) -> "dict[str, object]":
        return {"meter": self._score.meter, "frozen": self._score.frozen}

    def suggested_key(self) -> int:
        return keys.MODE_KEY if self._score.meter == _FULL_METER else -1

    def show(self, view: "Presenter", happened: int = 0) -> None:
        score = self._score
        view.style_well(warns=not score.banked, lit_rows=score.banked if score.frozen else -1)
        if happened & _THAWED:
            view.play_sound(effects.THAW)
            if happened & events.CLEARED:
                rows = self.game.rows_cleared
                self._count_out(view, rows, _MULTIPLIERS[score.multiplier(rows)])
        elif happened & _BANKED:
            view.play_sound(effects.CLEARS[score.cleared - 1])
            self._count_out(view, score.banked, b"")
        elif happened & _STARTED:
            view.play_sound(effects.FREEZE)
            view.call_out((b"TIME", b"STOPS"))
        elif happened & _CHARGED:
            view.play_sound(effects.STREAK)
            view.call_out((b"METER", b"FULL") if score.meter == _FULL_METER else _READY)

    def _count_out(self, view: "Presenter", rows: int, bonus: bytes) -> None:
        view.call_out(with_number(rows, b"LINES" if rows > 1 else b"LINE", bonus))

    def _sink_row(self, y: int, bottom: int) -> None:
        """Move a full row down to `bottom`, and the rows that it passes up by one."""
        grid = self.game.grid
        rows, masks, heights = grid.rows, grid.masks, grid.heights
        grid._cut(y - 1, JOIN_UP)
        grid._cut(y + 1, JOIN_DOWN)
        self._rotate(rows, y, bottom)
        self._rotate(grid._mark_rows, y, bottom)
        full = masks[y + MARGIN]
        for at in range(y + MARGIN, bottom + MARGIN, -1):
            masks[at] = masks[at - 1]
        masks[bottom + MARGIN] = full
        for x in range(grid.width):
            rows[bottom][x] &= 0xFF ^ (JOIN_UP | JOIN_DOWN)
            while not rows[heights[x] - 1][x]:
                heights[x] -= 1

    def _rotate(self, rows: "list[memoryview]", y: int, bottom: int) -> None:
        _SPARE_ROW[WHOLE] = rows[y]
        for at in range(y, bottom, -1):
            rows[at][WHOLE] = rows[at - 1]
        rows[bottom][WHOLE] = _SPARE_ROW


def rules(level: int = 1, lines: int = 150) -> Rules:
    freeze = Rules()
    freeze.level = level
    freeze.line_goal = lines
    freeze.score = FreezeScore
    freeze.mechanic = Freeze
    return freeze


def cards(game: "Game") -> "list[Card]":
    score = game.score
    assert isinstance(score, FreezeScore)
    usual = figures.level_cards(game)[:4]
    meter: Card = (b"FREEZE", score.gauge, Bar(_FULL_METER // _LEAST_METER))
    return usual[:3] + [meter, usual[3]]


def results(game: "Game") -> "Figures":
    score = game.score
    assert isinstance(score, FreezeScore)
    return [("FREEZES", score.freezes), ("TOP CLEAR", score.best), ("T-SPINS", score.spins)]
