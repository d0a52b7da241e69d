"""How held keys repeat: the player's settings, and delayed auto-shift."""

from stackwell.portable import const

TO_THE_WALL = const(13)  # steps enough to cross the widest well
EARLY_TICKS = const(10)  # at the end of a countdown, in which a press is meant for the piece


class Handling:
    """A player's preferences. Times are in ticks.

    das          from a press until it repeats
    arr          between repeats; 0 goes straight to the wall
    soft_drop    times the speed of gravity; 0 is instant
    drop_guard   how long hard drop is ignored after a piece locked by itself
    keep_charge  whether a direction that was overruled resumes charged or from zero
    slip_filter  whether hard drop is ignored while a direction is held
    das_cut      how long repeats wait after a rotation or a new piece
    clear_delay  from a clear until the next piece, unless the mode has its own
    early_input  whether a shift before a piece enters is kept for it, and whether the end of the
                 countdown keeps presses as a clear does
    old_timing   whether the rules' `by_frames` and `diagonals` are ignored, as they were in games
                 that were stored before there were any

    Saves and replays that are older than a setting play with its default here, so a default never
    changes. The exception is `old_timing`, which they have on.
    """

    STATE = (
        ("das", 1, 20),
        ("arr", 0, 10),
        ("soft_drop", 0, 200),
        ("drop_guard", 0, 20),
        ("keep_charge slip_filter", 0, 1),
        ("das_cut clear_delay", 0, 20),
        ("early_input old_timing", 0, 1),
    )

    def __init__(
        self,
        *,
        das: int = 10,
        arr: int = 2,
        soft_drop: int = 20,
        drop_guard: int = 8,
        keep_charge: bool = True,
        slip_filter: bool = False,
        das_cut: int = 0,
        clear_delay: int = 20,
        early_input: bool = False,
        old_timing: bool = False,
    ) -> None:
        self.das = das
        self.arr = arr
        self.soft_drop = soft_drop
        self.drop_guard = drop_guard
        self.keep_charge = keep_charge
        self.slip_filter = slip_filter
        self.das_cut = das_cut
        self.clear_delay = clear_delay
        self.early_input = early_input
        self.old_timing = old_timing


class AutoShift:
    """Tracks the two directions, -1 and 1. It outlives pieces, and so does its charge."""

    def __init__(self, handling: Handling) -> None:
        self._handling = handling
        self.direction = 0  # the later of those held
        self.charge = 0
        self.both_held = False
        self.other_charge = 0
        self.just_pressed = False  # read only where the rules go `by_frames`

    def press(self, direction: int, in_play: bool) -> None:
        if self.direction == -direction:
            self.both_held = True
            self.other_charge = self.charge
        self.direction = direction
        self.charge = 0
        self.just_pressed = True

    def release(self, direction: int) -> None:
        if direction == self.direction:
            self.direction = -direction if self.both_held else 0
            self.charge = self.other_charge if self._handling.keep_charge else 0
        self.both_held = False

    def tick(self, in_play: bool) -> int:
        """With a direction held, let a tick pass and return how many steps are due."""
        handling = self._handling
        if self.both_held and self.other_charge < handling.das:
            self.other_charge += 1
        self.charge = min(self.charge + 1, handling.das)
        if self.charge < handling.das or not in_play:
            return 0
        self.charge -= handling.arr
        return 1 if handling.arr else TO_THE_WALL

    def cut(self) -> None:
        """Let `das_cut` ticks pass before the next repeat."""
        handling = self._handling
        self.charge = min(self.charge, handling.das - handling.das_cut - 1)

    def blocked(self) -> None:
        """Hear that a shift did not fit."""
