"""A game's state as sections of integers, and the checks that it must pass to be saved or loaded.

The same checks run on saving, so a game that would be refused never replaces a good save.
"""

from stackwell.engine.events import ENDED
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN, DOWN_HELD, FALLING
from stackwell.engine.grid import ROWS
from stackwell.engine.handling import TO_THE_WALL
from stackwell.engine.rng import MAX_SEED
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE, QUAD
from stackwell.engine.state import fields
from stackwell.formats.envelope import require
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.state import StateTable
    from stackwell.replay.session import Session

MAX_RECORDING = const(16384)
LISTS = const(5)  # sections that come before those of the tables
GAME_SECTION = const(2)  # places in `tables_of`
SCORE_SECTION = const(5)
QUADS_AT = const(15)  # in that section
_MAX_COMBO = const(999)

# The engine's own state tables. They are here so that play need not keep them in the heap.
_SESSION = (
    ("ranked", 0, 1),
    ("faults counts", 0, MAX_COUNT),
    ("splits", 0, MAX_SCORE),
    ("paused", 0, 1),
)
_GAME = (
    ("seed", 0, MAX_SEED),
    ("row_time fall_time", 0, 2_000_000),
    ("events", 0, 0x1FFFF),
    ("phase", COUNTDOWN, BETWEEN_PIECES),
    ("delay drop_guard mark held_mark", 0, 255),
    ("buffered_rotation", 0, 3),
    ("locked_x locked_y", -3, ROWS),
    ("buffered_hold hold_used soft_dropping time_stopped piece_waits", 0, 1),
    ("keys_down", 0, 255),
    ("rows_cleared", 0, ROWS),
    ("won", 0, 1),  # a round, in the break after it
    ("buffered_shift last_rotation", -TO_THE_WALL, TO_THE_WALL),
)
_PIECE = (
    ("x y floor lowest", -4, ROWS),
    ("state", 0, 3),
    ("last_move", 0, 2),
    ("ground_ticks", 0, 255),
    ("moves", 0, MAX_COUNT),
    ("touched_down", 0, 1),
)
_AUTO_SHIFT = (
    ("direction", -1, 1),
    ("charge other_charge", -99, 99),
    ("both_held just_pressed", 0, 1),
)
_SCORE = (
    ("points", 0, MAX_SCORE),
    ("pieces spins perfects", 0, MAX_COUNT),
    ("combo best_combo", -1, _MAX_COMBO),
    ("level", 0, 9999),
    ("cleared", 0, QUAD),
    ("spin", 0, 2),
    ("perfect back_to_back back_to_back_ready", 0, 1),
    ("clears", 0, MAX_COUNT),
)
_QUEUE = (("mark given_used", 0, 255),)


def games_of(session: "Session") -> "list[Game]":
    """The player's game and then, in a match against the computer, the computer's."""
    game = session.game
    opponent = game.mechanic.opponent if game.mechanic else None
    return [game, opponent.game] if opponent and opponent.game else [game]


def tables_of(session: "Session", game: "Game") -> "list[tuple[object, StateTable]]":
    """In the file's order. Add at the end."""
    dealer, mechanic = game.queue.dealer, game.mechanic
    return [
        (session, _SESSION),
        (game.handling, game.handling.STATE),
        (game, _GAME),
        (game.piece, _PIECE),
        (game.auto_shift, _AUTO_SHIFT),
        (game.score, _SCORE),
        (game.queue, _QUEUE),
        (dealer, dealer.STATE),
        (game.score, game.score.STATE),
        (mechanic, mechanic.STATE if mechanic else ()),
    ]


def lists_of(game: "Game") -> "list[list[int]]":
    """The latest clear's rows; the locked pose and the piece's shape; held, coming and given."""
    shapes, queue = game.rules.shapes, game.queue
    poses = [pose for shape in shapes for pose in shape.poses]
    lists = [list(bytes(game.grid.full_rows).rstrip(b"\0"))]
    lists.append([poses.index(game.locked_pose), shapes.index(game.piece.shape)])
    for group in ([game.held] if game.held else [], queue.coming, queue.given):
        lists.append([shapes.index(shape) for shape in group])
    return lists


def values_of(owner: object, table: "StateTable") -> "list[int]":
    values = []
    for inner, name, least, most in fields(owner, table):
        value = getattr(inner, name)
        for number in value if isinstance(value, (list, bytearray)) else (value,):
            # A counter stops at its limit. Anything else beyond its limits is a fault.
            values.append(min(number, most) if most in (MAX_COUNT, _MAX_COMBO) else number)
            require(least <= values[-1] <= most)
    return values


def check(game: "Game") -> None:
    """What no one value shows by itself."""
    rules, piece, grid, mechanic = game.rules, game.piece, game.grid, game.mechanic
    if game.phase == FALLING:
        require(piece.fits() and piece.floor == grid.landing(piece.pose, piece.x, piece.y))
    else:
        require(game.delay)  # it would count down past zero for ever
    require(game.phase != COUNTDOWN or not game.ticks)
    require(not game.events & ENDED and game.queue.given_used <= len(game.queue.given))
    require(not rules.time_limit or game.ticks < rules.time_limit)
    require(not rules.line_goal or game.score.lines < rules.line_goal)
    require(not game.keys_down & ~(rules.held_keys | DOWN_HELD * (not rules.diagonals)))
    require(not game.time_stopped or (mechanic and mechanic.KEEPS_FULL_ROWS))
    require(rules.hold or not (game.held or game.buffered_hold))
    require(game.queue.dealer.is_valid() and (not mechanic or mechanic.is_valid()))
    for i in range(1, game.score.cleared):
        require(grid.full_rows[i - 1] < grid.full_rows[i])
    if not (mechanic and mechanic.KEEPS_FULL_ROWS):
        require(not grid.find_full_rows())  # the engine takes them out at once
