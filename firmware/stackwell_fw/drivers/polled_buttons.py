"""Buttons of which some make no interrupt. The loop scans those, and they join the same ring."""

from time import ticks_add, ticks_us

from machine import disable_irq, enable_irq

from stackwell_fw.drivers.buttons import CAPACITY, COUNTER, QUIET_US, Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from stackwell_fw.board import Board


class PolledButtons(Buttons):
    """`scan` calls `report` for each of `names` that has changed. It never waits or allocates."""

    def __init__(self, board: "Board", names: "Iterable[str]", scan: "Callable[[], None]") -> None:
        super().__init__(board.BUTTONS, board.BUTTONS_ACTIVE_HIGH)
        self.names += names
        self.scan = scan
        self._closed = 0  # a bit for each

    def is_closed(self, button: int) -> bool:
        return (
            super().is_closed(button) if button in self.pins else bool(self._closed >> button & 1)
        )

    def report(self, button: int, is_closed: bool) -> None:
        if self._closed >> button & 1 == is_closed:
            return
        self._closed ^= 1 << button
        # These do not bounce, so a release is dated back, and need not wait for quiet.
        at = ticks_add(ticks_us(), 0 if is_closed else -QUIET_US)
        edge = button << 1 | (not is_closed)
        state = disable_irq()  # a pin's interrupt writes here too
        self.edges[self.head % CAPACITY] = edge
        self.times[self.head % CAPACITY] = at
        self.head = self.head + 1 & COUNTER
        enable_irq(state)
