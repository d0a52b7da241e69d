"""A rule set: everything in which one mode differs from another, as data."""

from stackwell.engine.dealing import MAX_PREVIEWS, Bag
from stackwell.engine.handling import AutoShift
from stackwell.engine.kicks import SRS
from stackwell.engine.piece import Piece
from stackwell.engine.scoring import Score
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.engine.dealing import Dealer
    from stackwell.engine.game import Game
    from stackwell.engine.grid import Grid
    from stackwell.engine.kicks import Table
    from stackwell.engine.mechanic import Mechanic

TICKS_PER_SECOND = const(60)

# Gravity is the time that a row takes, in these parts of a tick, so that fractions carry.
TICK = const(10_000)
INSTANT = const(0)

# (0.8 - 0.007 * (level - 1)) ** (level - 1) seconds. There is no level 0; 19 and up are instant.
CURVE = (
    600000, 600000, 475800, 370678, 283637, 213118, 157202, 113806, 80841, 56329,
    38491, 25786, 16931, 10892, 6864, 4235, 2558, 1512, 874, INSTANT,
)  # fmt: skip


class Rules:
    """The modern game. A mode makes one and changes what it must. Delays are in ticks."""

    def __init__(self, shapes: "tuple[str, ...]" = STANDARD) -> None:
        self.width = 10
        self.height = 20  # of the visible rows
        self.shapes = shapes_of(shapes)
        self.kicks: tuple[Table, ...] = SRS
        self.piece = Piece  # a subclass has its own way to enter, rotate or keep its lock delay
        self.spawn_inside = False  # in the top visible rows, rather than just above them
        self.dealer: type[Dealer] = Bag
        self.previews = MAX_PREVIEWS
        self.hold = True
        self.ghost = True
        self.hard_drop = True
        self.sonic_drop = False  # in its place: that key only lands the piece, and soft drop locks

        self.auto_shift = AutoShift
        # Whether a tick, with the presses before it, is one frame of an older game: a turn, then
        # a shift, then gravity. The frame of a press then does not count towards auto-shift.
        # It needs a `move_limit` of 0, as no move may lock the piece.
        self.by_frames = False
        self.diagonals = True  # without them, down and a direction held together do nothing
        self.gravity: tuple[int, ...] = CURVE  # by level; the last entry serves all higher ones
        self.soft_drop = 0  # time per row, or 0 for the player's own multiple of gravity
        self.lock_delay = 30  # 0 locks the piece when a fall is blocked
        self.move_limit = 15
        self.clear_delay: int | None = None  # None leaves it to the player's handling
        self.entry_delays = b"\0"  # by the row where the last piece locked; the last serves above
        self.carry_input = True  # rotations, hold and soft drop carry over to the next piece
        self.held_keys = 0  # a bit for each rotation that `keys_down` tracks; none is then buffered

        self.score = Score
        self.level = 1
        self.first_level_up = 10  # lines until then, and every ten after; 0 for a fixed level
        self.level_step = 1  # levels that count as one for the level-up flash and a theme's stages
        self.mechanic: Callable[[Game], Mechanic] | None = None
        # What the built-in player adds to the cost of a place, from the well and the lines cleared.
        self.placement_cost: Callable[[Grid, int], int] | None = None

        # The goal. With none the game goes on until the stack tops out.
        self.line_goal = 0
        self.time_limit = 0
        self.race = (
            False  # a short run for a record: it has a retry gesture and its own clear delay
        )

    def row_time(self, level: int) -> int:
        return self.gravity[min(level, len(self.gravity) - 1)]
