"""Buttons: hard interrupts record edges, and the loop turns them into presses and releases.

A press counts on its first edge. A release counts once the contact has stayed open for 5 ms,
so bounce of any length, or a flicker while the button is held, is still one press.
"""

from array import array
from time import ticks_diff, ticks_us

from machine import Pin
from micropython import const

from stackwell.controls.pad import LID, NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.interfaces import Listener

_CAPACITY = const(128)  # edges; a power of two
_SLOT = const(_CAPACITY - 1)
_COUNTER = const(0xFFFFFFF)
_QUIET_US = const(5000)


class Buttons:
    """A ring of edges. Only the interrupt writes `head` and only the loop writes `tail`,
    so neither needs a lock."""

    def __init__(self, pins: "dict[str, int]") -> None:
        self.head = 0
        self.tail = 0
        self._edges = bytearray(_CAPACITY)  # button << 1 | level
        self._times = array("i", bytes(4 * _CAPACITY))
        self.down = 0  # a bit for each button that the listener knows as pressed
        self.opening = 0  # those of them whose contact is open, waiting for quiet
        self._opened_at = array("i", bytes(4 * len(NAMES)))
        self.pins = {NAMES.index(name): Pin(pin, Pin.IN, Pin.PULL_UP) for name, pin in pins.items()}
        for button, pin in self.pins.items():
            pin.irq(self._recorder(button), Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _recorder(self, button: int) -> "Callable[[Pin], None]":
        # The handler has no branch, because MicroPython looks for Ctrl-C at branches and would
        # lose one that it found here. So a full ring overwrites, and `poll` notices.
        def record(pin: Pin) -> None:
            head = self.head
            self._edges[head & _SLOT] = button << 1 | pin()
            self._times[head & _SLOT] = ticks_us()
            self.head = head + 1 & _COUNTER

        return record

    def poll(self, listener: "Listener") -> None:
        """Tell the listener what has happened since the last call, in order."""
        # Read the clock first: an edge that the loop below misses is then later than `now`.
        now = ticks_us()
        overflowed = False
        while self.tail != self.head:
            slot = self.tail & _SLOT
            edge = self._edges[slot]
            at = self._times[slot]
            if self.head - self.tail & _COUNTER > _CAPACITY:  # that slot was overwritten
                self.tail = self.head - _CAPACITY & _COUNTER
                overflowed = True
            else:
                self.tail = self.tail + 1 & _COUNTER
                self._take(edge >> 1, edge & 1, at, listener)
        if overflowed:
            for button in self.pins:
                self._take(button, self.pins[button](), ticks_us(), listener)
        if self.opening:
            self._confirm_releases(now, listener)

    def held(self) -> "str | None":
        """The name of a button whose contact is closed now, if any is."""
        for button, pin in self.pins.items():
            if button != LID and not pin():
                return NAMES[button]
        return None

    def close(self) -> None:
        for pin in self.pins.values():
            pin.irq(None)

    def _take(self, button: int, is_open: int, at: int, listener: "Listener") -> None:
        if self.opening:
            self._confirm_releases(at, listener)
        bit = 1 << button
        if is_open:
            self.opening |= self.down & bit
            self._opened_at[button] = at
        elif self.down & bit:
            self.opening &= ~bit
        else:
            self.down |= bit
            listener.press(button)

    def _confirm_releases(self, now: int, listener: "Listener") -> None:
        button = -1
        while self.opening >> button + 1:
            button += 1
            bit = 1 << button
            if self.opening & bit and ticks_diff(now, self._opened_at[button]) >= _QUIET_US:
                self.opening ^= bit
                self.down ^= bit
                listener.release(button)
