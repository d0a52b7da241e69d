"""Master: the first arcade game's rotation and timing, from level 0 to 999, for a grade."""

from stackwell.engine import events, keys
from stackwell.engine.cells import T_PIECE
from stackwell.engine.dealing import Dealer
from stackwell.engine.handling import AutoShift, Handling
from stackwell.engine.kicks import QUARTERS_ONLY
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.piece import NO_SPIN, Piece
from stackwell.engine.rules import INSTANT, TICK, TICKS_PER_SECOND, Rules
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE, Score
from stackwell.gfx.number_formats import HUNDREDTHS, PLAIN
from stackwell.modes.declarations import CHALLENGES, DETAIL, TICKS, Mode, Table
from stackwell.modes.shared.gauges import Word
from stackwell.portable import const
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.grid import Grid
    from stackwell.engine.mechanic import Presenter
    from stackwell.engine.rng import Random
    from stackwell.engine.shapes import Pose, Shape
    from stackwell.modes import Card, Figures

_GRADES = tuple("9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9 GM".split())  # noqa: SIM905

MODE = Mode(
    7,
    "master",
    "ARCADE RULES, UP TO 20G",
    tables=(
        Table(12, "MASTER", (DETAIL, DETAIL + 1, -TICKS), words=_GRADES, medals=(3, 9, 13, 17)),
    ),
    group=CHALLENGES,
    about="REACH LEVEL 999 FOR A GRADE\nFROM 500 PIECES LAND AT ONCE\nSOFT DROP LOCKS THEM",
)

_SHAPES = (
    "I ..../####/..../.... ..#./..#./..#./..#.",
    "J .../###/..# .#./.#./##. .../#../### .##/.#./.#.",
    "L .../###/#.. ##./.#./.#. .../..#/### .#./.#./.##",
    "O ##/##",
    "S .../.##/##. #../##./.#.",
    "T .../###/.#. .#./##./.#. .../.#./### .#./.##/.#.",
    "Z .../##./.## ..#/.##/.#.",
)
_FIRST_SHAPES = b"\0\1\2\5"  # I, J, L and T
_Z_SHAPE = const(6)
_L_PIECE = const(3)
_ROLLS = const(4)

# A level, and from there on the rows that a piece falls in 256 ticks.
_GRAVITY = (
    0, 4, 30, 6, 35, 8, 40, 10, 50, 12, 60, 16, 70, 32, 80, 48, 90, 64, 100, 80, 120, 96,
    140, 112, 160, 128, 170, 144, 200, 4, 220, 32, 230, 64, 233, 96, 236, 128, 239, 160,
    243, 192, 247, 224, 251, 256, 300, 512, 330, 768, 360, 1024, 400, 1280, 420, 1024, 450, 768,
)  # fmt: skip
_INSTANT_FROM = const(500)

_SECTION = const(100)
_LAST_LEVEL = const(999)
_GRAND_MASTER = const(18)
# The score for each grade after the first, in hundreds.
_GRADE_SCORES = (4, 8, 14, 20, 35, 55, 80, 120, 160, 220, 300, 400, 520, 660, 820, 1000, 1200)
# For GM: a level, the score that it must be reached with, and by how many seconds.
_CHECKPOINTS = ((300, 12_000, 255), (500, 40_000, 450), (_LAST_LEVEL, 126_000, 810))

_NEW_GRADE = events.OWN
_NEW_SECTION = events.OWN << 1
_GRADE_WORDS = [grade.encode() for grade in _GRADES]
_GRADE_CALL_OUT = [b"GRADE", b""]
_LEVEL_OF_GOAL = b"\x0a\x0a\x0a/"  # a number format: 123/200


class MasterRules(Rules):
    def row_time(self, level: int) -> int:
        if level >= _INSTANT_FROM:
            return INSTANT
        at = len(_GRAVITY) - 2
        while _GRAVITY[at] > level:
            at -= 2
        return 256 * TICK // _GRAVITY[at + 1]


class ArcadePiece(Piece):
    """It kicks one column at most, and only a fall restarts its lock delay."""

    def enter(self, shape: "Shape") -> None:
        super().enter(shape)
        if shape.size == 3:
            self.x -= 1
            self.floor = self._grid.landing(self.pose, self.x, self.y)

    def shift(self, dx: int) -> bool:
        ticks = self.ground_ticks
        shifted = super().shift(dx)
        self.ground_ticks = ticks
        return shifted

    def rotate(self, quarters: int) -> bool:
        ticks = self.ground_ticks
        rotated = super().rotate(quarters)
        if not rotated and self._may_kick(quarters):
            rotated = self._kick(quarters, 1) or self._kick(quarters, -1)
        self.ground_ticks = ticks
        return rotated

    def pre_rotate(self, quarters: int) -> bool:
        return super().rotate(quarters)  # in place

    def fall(self, rows: int) -> int:
        rows = super().fall(rows)
        if rows:
            self.ground_ticks = 0
        return rows

    def _may_kick(self, quarters: int) -> bool:
        shape = self.shape
        if shape.size != 3:
            return False
        if self.state & 1 or (shape.kind > _L_PIECE and shape.kind != T_PIECE):
            return True
        # The centre-column rule, for a J, L or T that lies flat.
        return self._first_blocked_column(shape.poses[self.state + quarters & 3]) != 1

    def _first_blocked_column(self, pose: "Pose") -> int:
        """In reading order, within the box."""
        for y in range(2, -1, -1):
            for x in range(3):
                if pose.frame[y] >> x & 1 and self._grid.blocked(self.x + x, self.y + y):
                    return x
        return -1

    def _kick(self, quarters: int, dx: int) -> bool:
        self.x += dx
        if super().rotate(quarters):
            return True
        self.x -= dx
        return False


class ArcadeShift(AutoShift):
    """The same for every player, since the grade depends on time."""

    def __init__(self, handling: Handling) -> None:
        super().__init__(Handling(das=15, arr=1))


class History(Dealer):
    """Rolls up to four times for a shape that is not among the last four."""

    STATE = (("random recent", 0, _Z_SHAPE), ("started", 0, 1))

    def __init__(self, count: int, random: "Random") -> None:
        super().__init__(count, random)
        self.recent = [_Z_SHAPE] * 4
        self.started = False

    def deal(self) -> int:
        recent = self.recent
        if self.started:
            for _ in range(_ROLLS):
                pick = self.random.below(self.count)
                if pick not in recent:
                    break
        else:
            self.started = True
            pick = _FIRST_SHAPES[self.random.below(len(_FIRST_SHAPES))]
        recent[0], recent[1], recent[2] = recent[1], recent[2], recent[3]
        recent[3] = pick
        return pick


class MasterScore(Score):
    """Clears alone score. Each line is a level."""

    STATE = (("multiplier soft_rows", 0, MAX_COUNT),)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.multiplier = 1
        self.soft_rows = 0  # of the piece in play

    def add_soft_drop(self, rows: int) -> None:
        self.soft_rows += 1  # soft drop is a row a tick; any more was gravity

    def lock(self, grid: "Grid", cleared: int, spin: int) -> None:
        self.multiplier = self.multiplier + 2 * cleared - 2 if cleared else 1
        super().lock(grid, cleared, NO_SPIN)
        self.soft_rows = 0

    def value(self, grid: "Grid") -> int:
        lines = self.cleared
        points = ((self.level + lines + 3) // 4 + self.soft_rows) * lines * self.multiplier
        return min(points * 4 if self.perfect else points, MAX_SCORE)

    def level_earned(self) -> int:
        return min(self.level + self.cleared, _LAST_LEVEL)


class Master(Mechanic):
    """`splits` holds the tick at which each section ended, or 0."""

    STATE = (("grade", 0, _GRAND_MASTER), ("checkpoints", 0, 3), ("splits", 0, 0x3FFFFFFF))

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.grade = 0
        self.checkpoints = 0  # passed on the way to GM
        self.splits = [0] * 10

    def before_spawn(self) -> bool:
        game = self.game
        level = game.score.level
        if game.score.pieces and level + 1 < self.next_section():  # only a clear ends a section
            game.score.level = level + 1
        held = game.keys_down
        game.buffered_rotation = 3 if held >> keys.ANTICLOCKWISE else 1 if held else 0
        game.events |= events.MECHANIC
        return True

    def on_clear(self, rows: int) -> None:
        game, grade = self.game, self.grade
        score = game.score
        ended = 9 if self.is_won() else score.level // _SECTION - 1
        if ended >= 0 and not self.splits[ended]:
            self.splits[ended] = max(game.ticks, 1)
            game.events |= _NEW_SECTION
            self._try_checkpoint()
        while self.grade < len(_GRADE_SCORES) and score.total >= _GRADE_SCORES[self.grade] * 100:
            self.grade += 1
        if self.checkpoints == len(_CHECKPOINTS):
            self.grade = _GRAND_MASTER
        game.events |= events.MECHANIC | (_NEW_GRADE if self.grade > grade else 0)

    def _try_checkpoint(self) -> None:
        level, points, seconds = _CHECKPOINTS[self.checkpoints]
        game = self.game
        reached_now = 0 <= game.score.level - level < _SECTION
        if reached_now and game.score.total >= points and game.ticks <= seconds * TICKS_PER_SECOND:
            self.checkpoints += 1

    def next_section(self) -> int:
        return min((self.game.score.level // _SECTION + 1) * _SECTION, _LAST_LEVEL)

    def is_won(self) -> bool:
        return self.game.score.level == _LAST_LEVEL

    def is_valid(self) -> bool:
        return self.game.score.level < _LAST_LEVEL and self.checkpoints < len(_CHECKPOINTS)

    def details(self) -> "tuple[int, ...]":
        return self.grade, self.game.score.level

    def summary(self) -> "dict[str, object]":
        return {"grade": _GRADES[self.grade]}

    def show(self, view: "Presenter", happened: int = 0) -> None:
        view.style_well(ghost=self.game.score.level < _SECTION)
        if happened & _NEW_GRADE:
            _GRADE_CALL_OUT[1] = _GRADE_WORDS[self.grade]
            view.call_out(_GRADE_CALL_OUT)
            view.play_sound(effects.GRADE)
        elif happened & _NEW_SECTION and self.game.score.level // _SECTION == 5:
            view.call_out((b"20G",))

    def banner(self) -> bytes:
        return b"GRADE " + _GRADE_WORDS[self.grade]


def rules() -> Rules:
    master = MasterRules(_SHAPES)
    master.kicks = QUARTERS_ONLY
    master.piece = ArcadePiece
    master.spawn_inside = master.sonic_drop = master.by_frames = True
    master.dealer = History
    master.previews = 1
    master.hold = master.hard_drop = False
    master.held_keys = 1 << keys.CLOCKWISE | 1 << keys.ANTICLOCKWISE
    master.auto_shift = ArcadeShift
    master.soft_drop = TICK
    master.move_limit = master.level = 0
    master.clear_delay = 41
    master.entry_delays = bytes((30,))
    master.score = MasterScore
    master.level_step = _SECTION
    master.mechanic = Master
    return master


def cards(game: "Game") -> "list[Card]":
    master, score = game.mechanic, game.score
    assert isinstance(master, Master)
    return [
        (b"TIME", lambda: game.ticks * 5 // 3, HUNDREDTHS),
        (b"SCORE", lambda: score.total, PLAIN),
        (b"LEVEL", lambda: score.level * 1000 + master.next_section(), _LEVEL_OF_GOAL),
        (b"GRADE", lambda: master.grade, Word(_GRADE_WORDS)),
    ]


def results(game: "Game") -> "Figures":
    """The score, and the time of each section that was finished, by the level that ends it."""
    master = game.mechanic
    assert isinstance(master, Master)
    figures: Figures = [("SCORE", game.score.total)]
    start = 0
    for section, end in enumerate(master.splits):
        if end:
            minutes, seconds = divmod((end - start) // TICKS_PER_SECOND, 60)
            level = min((section + 1) * _SECTION, _LAST_LEVEL)
            figures.append(("TO %d" % level, "%d:%02d" % (minutes, seconds)))
            start = end
    return figures
