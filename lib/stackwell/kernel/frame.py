"""What the main loop and the screens tell each other about time."""

from stackwell.kernel import memory
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.meter import Meter

# Once the loop has been awake for this long, all but the piece waits for the next frame. What is
# left of the 16.6 ms is for the slice in hand, and for a press, which is never put off.
BUDGET_US = const(9000)
# The same from this far into a frame, however late a press woke the loop: a slice would delay the
# next tick.
_LAST_SLICE_US = const(14_000)


class Frame:
    def __init__(self) -> None:
        self.busy_us = 0  # how long the loop has been awake
        self.since_tick_us = 0
        self.stalled = False
        self.collect: Callable[[], object] | None = None  # for the loop to call, once
        self.clock = 0  # ticks since power-on, with those that were skipped
        self.meter: Meter | None = None

    def has_time(self) -> bool:
        return self.busy_us < BUDGET_US and self.since_tick_us < _LAST_SLICE_US

    def has_spare_time(self) -> bool:
        """For what nobody waits for. It leaves room for a hard drop and for drawing its result."""
        return self.busy_us < BUDGET_US // 2 and self.since_tick_us < _LAST_SLICE_US

    def skip_missed_ticks(self) -> None:
        """The time just spent, on loading or on flash, is not to be made up."""
        self.stalled = True

    def ask_for_collection(self) -> None:
        """The loop makes it. Deeper in the stack, left-over pointers keep dead screens alive."""
        self.collect, self.stalled = memory.collect, True

    def prepare_for_play(self) -> None:
        """Have the loop call `memory.prepare_for_play`. From deeper in the stack, the callers'
        frames would leave small gaps in the heap."""
        self.collect, self.stalled = memory.prepare_for_play, True

    def use_meter(self, meter: "Meter | None") -> None:
        self.meter = meter
