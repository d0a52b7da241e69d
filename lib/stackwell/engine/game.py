"""One game. Its course is fixed by its rules, handling, seed and ordered input.

A press acts at once, between ticks, so that it can be drawn without waiting for a frame.
Nothing here allocates once the game is made.
"""

from stackwell.engine import events, keys
from stackwell.engine.dealing import Queue
from stackwell.engine.grid import ROWS, Grid
from stackwell.engine.handling import EARLY_TICKS, TO_THE_WALL
from stackwell.engine.rng import Random
from stackwell.engine.rules import INSTANT, TICK
from stackwell.engine.take_back import LastRotation
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.handling import Handling
    from stackwell.engine.rules import Rules
    from stackwell.engine.shapes import Shape

# Phases.
COUNTDOWN = const(0)
FALLING = const(1)
BETWEEN_PIECES = const(2)  # the clear and entry delays
OVER = const(3)

MAX_TICKS = const(21_599_999)  # the clock stops just short of 100 hours
DOWN_HELD = const(1 << 2)  # keys.SOFT_DROP in `keys_down`, where the rules have no `diagonals`


class Game:
    """Read `events` after any call to learn what happened, then set it back to 0."""

    def __init__(
        self,
        rules: "Rules",
        handling: "Handling",
        seed: int,
        *,
        countdown: int = 0,
        grid: "Grid | None" = None,
        first_shapes: "list[Shape] | None" = None,
    ) -> None:
        self.rules = rules
        self.handling = handling
        self.seed = seed
        self.grid = grid = grid or Grid(rules.width)
        dealer = rules.dealer(len(rules.shapes), Random(seed))
        self.queue = Queue(rules.shapes, dealer, first_shapes or [])
        self.score = rules.score(rules)
        self.auto_shift = rules.auto_shift(handling)
        self.piece = rules.piece(grid, rules)
        self.held: Shape | None = None
        self.hold_used = False
        self.mark = self.held_mark = 0  # see Queue

        self.phase = COUNTDOWN
        self.won = False
        self.events = 0
        self.ticks = 0  # since the countdown ended
        self.delay = countdown  # ticks until the next piece
        self.drop_guard = 0
        self.soft_dropping = False
        self.row_time = 0  # what a row takes now
        self.fall_time = 0  # since the piece last fell a row
        self.buffered_rotation = 0
        self.buffered_hold = False
        self.buffered_shift = 0  # cells to the right
        self.last_rotation = LastRotation()
        self.keys_down = 0  # a bit for each of `rules.held_keys` that is down
        self.time_stopped = False  # see `stop_time`
        self.piece_waits = False  # it was blocked, and enters again after the clear that saved it
        self.rows_cleared = 0  # by the latest clear

        # The latest piece to lock, for whoever draws it.
        self.locked_pose = self.piece.pose
        self.locked_x = self.locked_y = 0

        self.mechanic = rules.mechanic(self) if rules.mechanic else None
        if not countdown:
            self._next_piece()

    def press(self, key: int) -> None:
        if key <= keys.RIGHT:
            direction = 1 if key else -1
            in_play = self.phase == FALLING
            if self.keys_down & DOWN_HELD:
                in_play = self.soft_dropping = False
                self._set_speed()
            self.auto_shift.press(direction, in_play)
            if in_play:
                self._shift(direction)
            elif self.handling.early_input and self._keeps_presses():
                steps = self.buffered_shift + direction
                self.buffered_shift = max(-TO_THE_WALL, min(steps, TO_THE_WALL))
        elif key == keys.SOFT_DROP:
            self._start_soft_drop()
        elif key > keys.HOLD:
            self._press_rare_key(key)
        elif self.phase == FALLING:
            self.keys_down |= 1 << key & self.rules.held_keys
            if key == keys.HARD_DROP:
                self._hard_drop()
            elif key == keys.HOLD:
                self._hold()
            else:
                self._rotate(key - keys.HARD_DROP)
        else:
            self._keep_for_next_piece(key)

    def _rotate(self, quarters: int) -> None:
        """By frames, instant gravity waits for this frame's shift, but not for a second turn."""
        by_frames = self.rules.by_frames and not self.handling.old_timing
        if by_frames:
            self._settle()
        if self.last_rotation.rotate(self.piece, quarters):
            self.events |= events.ROTATED
            if self.handling.das_cut:
                self.auto_shift.cut()
            if not by_frames:
                self._settle()

    def _press_rare_key(self, key: int) -> None:
        if key == keys.TAKE_BACK:
            self._take_back()
        elif key == keys.RESPAWN and self.phase == FALLING:
            self._enter(self.piece.shape)
        elif self.mechanic and self.phase != OVER:
            self.mechanic.on_key(key)

    def _keep_for_next_piece(self, key: int) -> None:
        if self.rules.held_keys:
            self.keys_down |= 1 << key & self.rules.held_keys
        elif self._keeps_presses():
            if key == keys.HOLD:
                self.buffered_hold = self.rules.hold
            else:  # a hard drop counts as no quarters, and so is dropped
                self.buffered_rotation = self.buffered_rotation + key - keys.HARD_DROP & 3

    def _keeps_presses(self) -> bool:
        """Whether one made now, with no piece in play, acts on the next."""
        if self.phase == OVER or self.rules.held_keys or not self.rules.carry_input:
            return False
        return self.phase != COUNTDOWN or (self.handling.early_input and self.delay <= EARLY_TICKS)

    def release(self, key: int) -> None:
        if key <= keys.RIGHT:
            self.auto_shift.release(1 if key else -1)
            return
        self.keys_down &= ~(1 << key)
        if key == keys.SOFT_DROP:
            self.soft_dropping = False
            self._set_speed()

    def tick(self) -> None:
        """Let 1/60 s pass."""
        phase = self.phase
        if phase == OVER:
            return
        if phase != COUNTDOWN and self.ticks < MAX_TICKS:
            self.ticks += 1
        if self.drop_guard:
            self.drop_guard -= 1
        by_frames = self.rules.by_frames and not self.handling.old_timing
        if by_frames:
            self._shift_in_frame()
        if phase == FALLING:
            self._tick_piece()
        else:
            self.delay -= 1
            if not self.delay:
                self._next_piece()
        if self.auto_shift.direction and not by_frames:
            self._repeat_shift()
        if self.mechanic and self.ticks and self.phase != OVER:
            self.mechanic.on_tick()
        if self.ticks == self.rules.time_limit and self.ticks and self.phase != OVER:
            self.end(True)

    def clear_delay(self) -> int:
        own = self.rules.clear_delay
        return self.handling.clear_delay if own is None else own

    # For a mechanic

    def stop_time(self, stopped: bool) -> None:
        """While time is stopped, a piece falls and locks only by the player's keys."""
        self.time_stopped = stopped
        self.fall_time = 0
        self._set_speed()

    def top_out(self) -> None:
        """Lose the game, unless the mechanic has full rows to give up."""
        rows = self.mechanic.on_top_out() if self.mechanic else 0
        if rows:
            self._remove_rows(rows)
            self._await_next_piece(rows, 0)
        else:
            self.end(False)

    # Moving

    def _shift(self, direction: int) -> bool:
        """Shift one cell, and say whether the same piece could be shifted on."""
        if not self.piece.shift(direction):
            self.auto_shift.blocked()
            return False
        self.events |= events.SHIFTED
        return self._settle()

    def _shift_as_buffered(self) -> None:
        steps, auto_shift = self.buffered_shift, self.auto_shift
        self.buffered_shift = 0
        direction = 1 if steps > 0 else -1
        if auto_shift.direction == direction and auto_shift.charge + 1 >= self.handling.das:
            steps -= direction  # that press is still down, and about to repeat
        while steps and self._shift(direction):
            steps -= direction

    def _take_back(self) -> None:
        if self.phase == FALLING and self.last_rotation.take_back(self.piece, self.grid):
            self.events |= events.ROTATED
            self._settle()

    def _shift_in_frame(self) -> None:
        auto_shift = self.auto_shift
        if auto_shift.direction and not (auto_shift.just_pressed or self.keys_down & DOWN_HELD):
            self._repeat_shift()
        auto_shift.just_pressed = False

    def _repeat_shift(self) -> None:
        steps = self.auto_shift.tick(self.phase == FALLING)
        while steps and self._shift(self.auto_shift.direction):
            steps -= 1

    def _settle(self) -> bool:
        """Apply instant gravity and the move limit; say whether the piece is still in play."""
        piece = self.piece
        if self.row_time == INSTANT:
            self._fall(ROWS)
        limit = self.rules.move_limit
        if piece.moves >= limit > 0 and piece.y == piece.floor and not self.time_stopped:
            self._auto_lock()
            return False
        return True

    # Falling

    def _set_speed(self) -> None:
        rules = self.rules
        row_time = rules.row_time(self.score.level)
        if self.soft_dropping and rules.soft_drop:
            row_time = min(row_time, rules.soft_drop)
        elif self.soft_dropping:
            factor = self.handling.soft_drop
            row_time = row_time // factor if factor else INSTANT
        elif self.time_stopped:
            row_time = TICK  # unused, but it must not be INSTANT
        self.row_time = row_time

    def _start_soft_drop(self) -> None:
        if not (self.rules.diagonals or self.handling.old_timing):
            self.keys_down |= DOWN_HELD
            if self.auto_shift.direction:
                return
        if self.phase == FALLING and self.rules.by_frames:
            self._settle()  # after a turn in this frame
        self.soft_dropping = True
        self._set_speed()
        # Time spent waiting for slow gravity must not be cashed in at the faster rate.
        self.fall_time = min(self.fall_time, self.row_time)
        if self.phase == FALLING and self._fall(1):
            self.fall_time = 0
            self._settle()
        elif self.phase == FALLING and self.rules.sonic_drop:
            self._lock()

    def _fall(self, rows: int) -> int:
        rows = self.piece.fall(rows)
        if rows and self.soft_dropping:
            self.events |= events.FELL | events.SOFT_DROPPED
            self.score.add_soft_drop(rows)
        elif rows:
            self.events |= events.FELL
        return rows

    def _tick_piece(self) -> None:
        piece = self.piece
        if self.time_stopped and (piece.y == piece.floor or not self.soft_dropping):
            return
        if piece.y == piece.floor and self.rules.lock_delay:
            self.fall_time = 0
            piece.ground_ticks += 1
            pushed = self.soft_dropping and self.rules.sonic_drop
            if pushed or piece.ground_ticks >= self.rules.lock_delay:
                self._auto_lock()
            return
        self.fall_time += TICK
        row_time = self.row_time
        if self.fall_time < row_time:
            return
        rows = self.fall_time // row_time if row_time else ROWS
        self.fall_time = self.fall_time % row_time if row_time else 0
        if self._fall(rows):
            self._settle()
        else:
            self._auto_lock()

    # Locking

    def _hard_drop(self) -> None:
        slipped = self.handling.slip_filter and self.auto_shift.direction
        if self.rules.hard_drop and not self.drop_guard and not slipped:
            self.score.add(self.piece.fall(ROWS) * self.score.HARD_DROP_POINTS)
            self.events |= events.HARD_DROPPED
            self._lock()
        elif self.rules.sonic_drop and self.piece.fall(ROWS):
            self.events |= events.FELL

    def _auto_lock(self) -> None:
        # A hard drop meant for this piece may be on its way. It must not hit the next one.
        self.drop_guard = self.handling.drop_guard
        self._lock()

    def _lock(self) -> None:
        piece = self.piece
        bottom = piece.y + piece.pose.bottom
        locked_out = bottom >= self.rules.height
        cleared = self._place_piece(locked_out)
        if locked_out:
            self.top_out()
        else:
            self._await_next_piece(cleared, bottom)

    def _await_next_piece(self, cleared: int, bottom: int) -> None:
        rules = self.rules
        if cleared and self._goal_reached():
            self.end(True)
        else:
            self.phase = BETWEEN_PIECES
            self.delay = rules.entry_delays[min(bottom, len(rules.entry_delays) - 1)]
            if cleared:
                self.delay += self.clear_delay()
            if not self.delay:
                self._next_piece()

    def _place_piece(self, locked_out: bool) -> int:
        """Put the piece in the grid, score it and clear rows, all at once; return how many.

        The clear delay that follows is only time for the player to watch.
        """
        piece, grid, score = self.piece, self.grid, self.score
        spin = 0 if locked_out else piece.spin()
        grid.place(piece.pose, piece.x, piece.y, piece.shape.kind, self.mark)
        self.locked_pose, self.locked_x, self.locked_y = piece.pose, piece.x, piece.y
        self.events |= events.LOCKED
        if self.mechanic:
            self.mechanic.on_lock()
        cleared = 0 if locked_out else grid.find_full_rows()
        if self.mechanic:
            cleared = self.mechanic.rows_to_clear(cleared)
        level = score.level
        score.lock(grid, cleared, spin)
        if cleared:
            step = self.rules.level_step
            self.events |= events.LEVELLED if score.level // step > level // step else 0
            self._remove_rows(cleared)
        return cleared

    def _remove_rows(self, count: int) -> None:
        self.events |= events.CLEARED
        self.rows_cleared = count
        if self.mechanic:
            self.mechanic.on_clear(count)
        self.grid.remove_full_rows(count)
        if self.mechanic:
            self.mechanic.after_clear()

    def _goal_reached(self) -> bool:
        if self.mechanic and self.mechanic.is_won():
            return True
        return self.score.lines >= self.rules.line_goal > 0

    def end(self, won: bool) -> None:
        self.piece_waits = False
        if not won and self.mechanic and self.mechanic.takes_loss():
            return
        self.phase = OVER
        self.won = won
        self.events |= events.ENDED

    # Entering

    def _next_piece(self) -> None:
        if self.mechanic and not self.mechanic.before_spawn():
            self.end(False)
            return
        if not self.rules.carry_input:
            self.soft_dropping = False
        self._set_speed()
        if self.piece_waits:
            self.piece_waits = False
            self._enter(self.piece.shape)
            return
        self.hold_used = False
        shape = self.queue.take()
        self.mark = self.queue.mark
        if self.buffered_hold:
            self.buffered_hold = False
            shape = self._swap_with_hold(shape)
        self._enter(shape)

    def _hold(self) -> None:
        if self.rules.hold and not self.hold_used:
            self._enter(self._swap_with_hold(self.piece.shape))

    def _swap_with_hold(self, shape: "Shape") -> "Shape":
        incoming = self.held or self.queue.take()
        self.mark, self.held_mark = self.held_mark if self.held else self.queue.mark, self.mark
        self.held = shape
        self.hold_used = True
        self.events |= events.HELD
        return incoming

    def _enter(self, shape: "Shape") -> None:
        piece = self.piece
        piece.enter(shape)
        self.last_rotation.known = False
        if self.buffered_rotation and piece.pre_rotate(self.buffered_rotation):
            self.events |= events.ROTATED
        self.buffered_rotation = 0
        if not piece.fits():
            self.piece_waits = True
            self.top_out()
            return
        self.phase = FALLING
        self.events |= events.SPAWNED
        self.fall_time = 0
        if not self.rules.spawn_inside:
            piece.fall(1)
        if self.handling.das_cut:
            self.auto_shift.cut()
        if self._settle() and self.buffered_shift:
            self._shift_as_buffered()
