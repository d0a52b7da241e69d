"""Buttons: hard interrupts record edges, and the loop turns them into presses and releases.

A press counts on its first edge. A release counts once the contact has stayed open for 5 ms,
so bounce of any length, or a flicker while the button is held, is still one press.
"""

from array import array
from time import ticks_diff, ticks_us

from machine import Pin

from stackwell.controls.pad import LID, NAMES
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.interfaces import Listener

CAPACITY = const(128)  # edges; a power of two
_SLOT = const(CAPACITY - 1)
COUNTER = const(0xFFFFFFF)
QUIET_US = const(5000)


class Buttons:
    """A ring of edges. Only the interrupt writes `head` and only the loop writes `tail`,
    so neither needs a lock."""

    def __init__(self, pins: "dict[str, int]", active_high: bool = False) -> None:
        self.scan: Callable[[], None] | None = None  # of buttons that make no interrupt
        self.battery: int | None = None  # in percent, from a keyboard that measures it
        self.names = list(pins)
        self._pressed_level = int(active_high)
        self.head = 0
        self.tail = 0
        self.edges = bytearray(CAPACITY)  # button << 1 | is_open
        self.times = array("i", bytes(4 * CAPACITY))
        self.down = 0  # a bit for each button that the listener knows as pressed
        self.opening = 0  # those of them whose contact is open, waiting for quiet
        self._opened_at = array("i", bytes(4 * len(NAMES)))
        pull = Pin.PULL_DOWN if active_high else Pin.PULL_UP
        self.pins = {NAMES.index(name): Pin(pin, Pin.IN, pull) for name, pin in pins.items()}
        for button, pin in self.pins.items():
            pin.irq(
                self._recorder(button << 1 | self._pressed_level),
                Pin.IRQ_FALLING | Pin.IRQ_RISING,
                hard=True,
            )

    def _recorder(self, edge_when_low: int) -> "Callable[[Pin], None]":
        # The handler has no branch, because MicroPython looks for Ctrl-C at branches and would
        # lose one that it found here. So a full ring overwrites, and `poll` notices.
        def record(pin: Pin) -> None:
            head = self.head
            self.edges[head & _SLOT] = edge_when_low ^ pin()
            self.times[head & _SLOT] = ticks_us()
            self.head = head + 1 & COUNTER

        return record

    def poll(self, listener: "Listener") -> None:
        """Tell the listener what has happened since the last call, in order."""
        # Read the clock first: an edge that the loop below misses is then later than `now`.
        now = ticks_us()
        overflowed = False
        while self.tail != self.head:
            slot = self.tail & _SLOT
            edge = self.edges[slot]
            at = self.times[slot]
            if self.head - self.tail & COUNTER > CAPACITY:  # that slot was overwritten
                self.tail = self.head - CAPACITY & COUNTER
                overflowed = True
            else:
                self.tail = self.tail + 1 & COUNTER
                self._take(edge >> 1, edge & 1, at, listener)
        if overflowed:
            for name in self.names:
                button = NAMES.index(name)
                self._take(button, not self.is_closed(button), ticks_us(), listener)
        if self.opening:
            self._confirm_releases(now, listener)

    def is_closed(self, button: int) -> bool:
        return bool(self.pins[button]() == self._pressed_level)

    def held(self) -> "str | None":
        """The name of a button whose contact is closed now, if any is."""
        for name in self.names:
            if name != NAMES[LID] and self.is_closed(NAMES.index(name)):
                return name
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
            if self.opening & bit and ticks_diff(now, self._opened_at[button]) >= QUIET_US:
                self.opening ^= bit
                self.down ^= bit
                listener.release(button)
