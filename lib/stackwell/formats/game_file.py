"""The payload of a saved game: a summary, the engine's state, then the recording.

One walk over the state serves for writing and for reading, so the two cannot drift apart, and a
game that would be refused on loading never replaces a good save.
"""

from struct import pack

from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN, FALLING, Game
from stackwell.engine.grid import ROWS, Grid
from stackwell.engine.handling import Handling
from stackwell.formats.envelope import Reader, counted, require
from stackwell.formats.summary import HEAD, Summary
from stackwell.portable import const
from stackwell.profile.options import MODE_NAMES, allowed, keys_of
from stackwell.replay.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.engine.shapes import Shape
    from stackwell.formats.envelope import Bytes

    Table = tuple[tuple[str, str, int, int], ...]

MAX_RECORDING = const(16384)
_COUNT = const(999_999)
_LONGEST_DELAY = const(90)
_SLOWEST = const(2_000_000)

# Attributes, their struct code, and the least and most that each may be. "?" is a flag.
# The order is the file's: see docs/saves.md.
_SESSION = (("ranked", "?", 0, 1), ("faults", "I", 0, _COUNT))
_HANDLING = (
    ("das arr drop_guard", "B", 0, 20),
    ("soft_drop", "B", 0, 40),
    ("keep_charge slip_filter", "?", 0, 1),
)
_GAME = (
    ("seed", "I", 0, 0x3FFFFFFF),
    ("row_time fall_time", "I", 0, _SLOWEST),
    ("events", "H", 0, 0x7FF),
    ("phase", "B", COUNTDOWN, BETWEEN_PIECES),
    ("delay drop_guard", "B", 0, _LONGEST_DELAY),
    ("mark held_mark", "B", 0, 255),
    ("buffered_turn", "B", 0, 3),
    ("locked_x locked_y", "b", -3, ROWS),
    ("buffered_hold hold_used soft_dropping", "?", 0, 1),
)
_PIECE = (
    ("x y floor lowest", "b", -4, ROWS),
    ("state", "B", 0, 3),
    ("last_move", "B", 0, 2),
    ("ground_ticks", "B", 0, 30),
    ("moves", "I", 0, _COUNT),
    ("touched_down", "?", 0, 1),
)
_AUTO_SHIFT = (
    ("direction", "b", -1, 1),
    ("charge other_charge", "b", -20, 20),
    ("both_held", "?", 0, 1),
)
_SCORE = (
    ("points", "I", 0, 99_999_999),
    ("pieces spins perfects", "I", 0, _COUNT),
    ("combo best_combo", "h", -1, 999),
    ("level", "B", 0, 99),
    ("cleared", "B", 0, 4),
    ("spin", "B", 0, 2),
    ("perfect back_to_back last_clear_was_hard", "?", 0, 1),
)
_QUEUE = (("mark given_used", "B", 0, 255),)
_RANDOM = (("a", "H", 1, 32362), ("b", "H", 1, 31726), ("c", "H", 1, 31656))
_GARBAGE = (("hole", "B", 0, 9), ("in_well left", "B", 0, 100))
_SQUARES = (
    ("x", "B", 0, 6),
    ("y", "B", 0, ROWS - 4),
    ("seam_low seam_high", "b", -3, ROWS),
    ("gold silver", "I", 0, _COUNT),
)
_COUNTERS = "faults moves spins perfects combo best_combo gold silver"  # the engine caps the rest


class _Walk:
    """Each call takes a value as it is in the game, and returns it as it is in the file."""

    def __init__(self, shapes: "list[Shape]", reader: "Reader | None") -> None:
        self._shapes = shapes
        self._reader = reader
        self.written = bytearray()

    def number(self, value: int, code: str, least: int, most: int) -> int:
        if self._reader:
            value = self._reader.unpack("<" + code)[0]
        require(least <= value <= most)
        if not self._reader:
            self.written.extend(pack("<" + code, value))
        return value

    def fields(self, owner: object, table: "Table") -> None:
        for names, code, least, most in table:
            for name in names.split():
                value = getattr(owner, name)
                if value > most and name in _COUNTERS.split():
                    value = most
                value = self.number(value, "B" if code == "?" else code, least, most)
                if self._reader:
                    setattr(owner, name, bool(value) if code == "?" else value)

    def series(self, values: "Any", limit: int) -> "list[int]":
        """Up to 255 bytes, each below `limit`."""
        count = self.number(len(values), "B", 0, 255)
        values = [0] * count if self._reader else values
        return [self.number(value, "B", 0, limit - 1) for value in values]

    def shapes(self, shapes: "list[Shape]") -> "list[Shape]":
        known = self._shapes
        return [known[i] for i in self.series([known.index(s) for s in shapes], len(known))]


def write_game(session: Session) -> "tuple[Bytes, ...]":
    """The payload in parts. A recording that is too long is left out, for the game matters more."""
    game = session.game
    rules, score = game.rules, game.score
    _check_arguments(session.mode, session.arguments)
    cells, marks = _trimmed(game.grid.cells), _trimmed(game.grid.marks)
    mode = MODE_NAMES.index(session.mode)
    head = pack(
        HEAD, mode, rules.width, rules.height, score.total, score.lines, game.ticks, len(cells)
    )
    walk = _Walk(rules.shapes, None)
    _walk_session(walk, session)
    start = head + cells + pack("<H", len(marks)) + marks + counted("H", session.arguments)
    recording = session.recording
    return start, walk.written, recording if len(recording) <= MAX_RECORDING else b""


def read_game(payload: memoryview) -> Session:
    from stackwell.engine.modes import MODES  # saving has no room for what it does not need

    summary = Summary(payload)
    reader = Reader(payload)
    cells = reader.take(reader.unpack(HEAD)[-1])
    marks = reader.take(reader.unpack("<H")[0])
    arguments = list(reader.counted("H"))
    _check_arguments(summary.mode, arguments)
    rules = MODES[summary.mode](*arguments)
    require(rules.width == summary.width and rules.height == summary.height)

    goal, rules.garbage_rows = rules.garbage_rows, 0  # or a new game would add to the well
    game = Game(rules, Handling(), 0, countdown=1, grid=_grid_of(cells, marks, rules.width))
    rules.garbage_rows = goal
    game.score.total, game.score.lines, game.ticks = summary.score, summary.lines, summary.ticks
    session = Session(summary.mode, arguments, game)
    _walk_session(_Walk(rules.shapes, reader), session)
    require(len(reader.rest) <= MAX_RECORDING)
    session.recording = reader.rest or b""
    return session


def _walk_session(walk: _Walk, session: Session) -> None:
    game = session.game
    walk.fields(session, _SESSION)
    walk.fields(game.handling, _HANDLING)
    walk.fields(game, _GAME)
    walk.fields(game.piece, _PIECE)
    walk.fields(game.auto_shift, _AUTO_SHIFT)
    walk.fields(game.score, _SCORE)
    clears = game.score.clears
    for i, count in enumerate(clears):
        clears[i] = walk.number(min(count, _COUNT), "I", 0, _COUNT)
    full_rows = walk.series(_trimmed(game.grid.full_rows), ROWS)
    require(len(full_rows) <= ROWS)
    game.grid.full_rows[: len(full_rows)] = bytes(full_rows)
    _walk_shapes(walk, game)
    _walk_dealer(walk, game.queue.dealer)
    if game.garbage:
        walk.fields(game.garbage, _GARBAGE)
        walk.fields(game.garbage.random, _RANDOM)
        require(game.garbage.left >= max(1, game.garbage.in_well))
    if game.squares:
        walk.fields(game.squares, _SQUARES)
    _check_game(game)


def _walk_shapes(walk: _Walk, game: Game) -> None:
    piece, queue, shapes = game.piece, game.queue, game.rules.shapes
    poses = [pose for shape in shapes for pose in shape.poses]
    game.locked_pose = poses[walk.number(poses.index(game.locked_pose), "B", 0, len(poses) - 1)]
    piece.shape = shapes[walk.number(shapes.index(piece.shape), "B", 0, len(shapes) - 1)]
    piece.pose = piece.shape.poses[piece.state]
    held = walk.shapes([game.held] if game.held else [])
    coming = walk.shapes(queue.coming)
    queue.given = walk.shapes(queue.given)
    walk.fields(queue, _QUEUE)
    require(len(held) <= 1 and len(coming) == len(queue.coming))
    require(queue.given_used <= len(queue.given))
    game.held = held[0] if held else None
    queue.coming[:] = coming


def _walk_dealer(walk: _Walk, dealer: "Any") -> None:
    walk.fields(dealer.random, _RANDOM)
    count = dealer.count
    if hasattr(dealer, "order"):
        order = walk.series(dealer.order, count)
        require(sorted(order) == list(range(count)))
        dealer.order[:] = bytes(order)
        dealer.left = walk.number(dealer.left, "B", 0, count - 1)
    elif hasattr(dealer, "last"):
        dealer.last = walk.number(dealer.last, "B", 0, count)


def _check_game(game: Game) -> None:
    """What no one value shows by itself."""
    rules, piece, grid = game.rules, game.piece, game.grid
    if game.phase == FALLING:
        require(piece.fits() and piece.floor == grid.landing(piece.pose, piece.x, piece.y))
    else:
        require(game.delay)  # it would count down past zero for ever
    require(game.phase != COUNTDOWN or not game.ticks)
    require(not rules.time_limit or game.ticks < rules.time_limit)
    require(not rules.line_goal or game.score.lines < rules.line_goal)
    require(rules.hold or not (game.held or game.buffered_hold))
    for i in range(1, game.score.cleared):
        require(grid.full_rows[i - 1] < grid.full_rows[i])
    require(not grid.find_full_rows())  # the engine takes them out at once


def _check_arguments(mode: str, arguments: "list[int]") -> None:
    keys = keys_of(mode)
    require(len(arguments) <= len(keys))
    for key, value in zip(keys, arguments):
        require(value in allowed(key))


def _grid_of(cells: memoryview, marks: memoryview, width: int) -> Grid:
    grid = Grid(width)
    require(len(marks) <= len(grid.marks))
    grid.marks[: len(marks)] = marks
    for at, cell in enumerate(cells):
        if cell:
            grid.put(at % width, at // width, cell)
    return grid


def _trimmed(plane: bytearray) -> bytes:
    return bytes(plane).rstrip(b"\0")
