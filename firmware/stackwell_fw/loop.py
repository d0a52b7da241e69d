"""The main loop: input, a slice of drawing, a tick when one is due, and otherwise sleep."""

from time import ticks_add, ticks_diff, ticks_us

from machine import idle
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.shell import Shell
    from stackwell_fw.drivers.buttons import Buttons
    from stackwell_fw.drivers.speaker import Speaker

_TICK_US = const(16_667)
# Late ticks are made up, so slow drawing never slows the game. Beyond this they are dropped:
# after a stall the player should not find that the game went on unseen.
_MOST_BEHIND_US = const(6 * _TICK_US)
_RELEASE_POLL_US = const(500)
_LEAST_REST_US = const(500)  # after a shorter one, the time awake runs on


class Loop:
    """`due` is the `ticks_us` of the next tick."""

    def __init__(self, shell: "Shell", buttons: "Buttons", speaker: "Speaker") -> None:
        self.shell = shell
        self._frame = shell.frame
        self._buttons = buttons
        shell.input.connect(buttons)
        self._speaker = speaker
        self.due = self._awake_since = self._slept_at = self._ticked_at = ticks_us()
        self._slept = True

    def run(self) -> None:
        while True:
            try:
                if not self.step():
                    self.sleep_until(self.due)
            except MemoryError:
                if not self.shell.recover():
                    raise

    def step(self) -> bool:
        """Take input, draw one slice, and tick if it is time. It never waits.

        Returns False when there is nothing more to do until `due` or the next button.
        """
        # One more local, and each call would borrow its frame from the heap.
        frame, now = self._frame, ticks_us()
        if self._buttons.scan:
            self._buttons.scan()
        # Input is taken between any two steps, and what it changed is drawn before all else.
        has_input = self._buttons.head != self._buttons.tail or self._buttons.opening != 0
        if has_input:
            self._buttons.poll(self.shell.input)
        if self._slept and ticks_diff(now, self._slept_at) > _LEAST_REST_US:
            if frame.meter:
                frame.meter.note_work(ticks_diff(self._slept_at, self._awake_since))
            self._awake_since = now
        if frame.collect:
            frame.collect()
            frame.collect = None
        is_busy = False
        if has_input or not self._slept or ticks_diff(now, self.due) < 0:  # or it woke only to tick
            now = ticks_us()
            frame.busy_us = ticks_diff(now, self._awake_since)
            frame.since_tick_us = ticks_diff(now, self._ticked_at)
            is_busy = self.shell.draw() or self.shell.navigation.screen.work()
        self._slept = False
        now = ticks_us()
        late = ticks_diff(now, self.due)
        if late > _MOST_BEHIND_US or frame.stalled:
            frame.stalled = False
            frame.clock += late // _TICK_US + 1
            self.due, self._ticked_at = ticks_add(now, _TICK_US), now
        elif late >= 0:
            self.due, self._ticked_at = ticks_add(self.due, _TICK_US), now
            frame.clock += 1
            self.shell.tick()
            self._speaker.feed()
        elif not is_busy:
            self._slept, self._slept_at = True, now
            return False
        return True

    def sleep_until(self, due: int) -> None:
        """Sleep until the tick is due or a button needs attention. Any interrupt ends `idle`."""
        buttons = self._buttons
        # By the clock, because the first `idle` after work may end at once.
        if buttons.opening and ticks_diff(due, ticks_us()) > _RELEASE_POLL_US:
            due = ticks_add(ticks_us(), _RELEASE_POLL_US)
        while buttons.head == buttons.tail and ticks_diff(due, ticks_us()) > 0:
            self._frame.busy_us = 0  # not in `step`: a press may come before the sleep
            idle()
            if buttons.scan:
                buttons.scan()
