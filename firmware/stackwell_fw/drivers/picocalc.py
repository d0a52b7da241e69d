"""The PicoCalc's keyboard, a microcontroller on I2C that also has the backlight and the battery.

Its bus runs at 10 kHz, so one exchange takes 5 ms, and `machine.I2C` would wait for all of it. Here
an exchange is put in the I2C block's own queue, and a later scan finds the answer.

The keyboard sends a held key again and again as a press, and some releases not at all: those made
under Shift or Alt, and any that find its queue full. So a press counts only for a key that is up,
and a key is up once its repeats have stopped.
"""

import os
from array import array
from time import sleep_ms, ticks_diff, ticks_ms

from machine import I2C, Pin, mem32
from micropython import const

from stackwell.controls.pad import NAMES
from stackwell_fw.drivers.polled_buttons import PolledButtons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.board import Board
    from stackwell_fw.drivers.panel import Panel

_ADDRESS = const(0x1F)
_BUS_HZ = const(10_000)
_EVENT = const(0x09)
_BATTERY = const(0x0B)
_SET_BACKLIGHT = const(0x85)
_PRESSED = const(1)
_RELEASED = const(3)
_FIRST_MODIFIER = const(0xA1)
_LAST_MODIFIER = const(0xA5)
_LOWER_CASE = const(0x20)
_FIRST_LIGHT = const(32)  # the backlight, as the keyboard starts it

# Of the chip's I2C block: registers by their offsets, and the bits of a command.
_TARGET = const(0x04)
_DATA = const(0x10)
_ENABLE = const(0x6C)
_RECEIVED = const(0x78)
_READ = const(0x100)
_STOP = const(0x200)

_ANSWER_MS = const(50)  # after this the keyboard is absent, or the bus hangs
_SILENCE_MS = const(420)  # a held key first repeats after 320 ms, and then every 120
_BATTERY_EVERY_MS = const(10_000)
_CATCH_UP_MS = const(250)  # enough for a full queue of events


class Keyboard(PolledButtons):
    def __init__(self, board: "Board", pins: "tuple[int, int]", panel: "Panel") -> None:
        super().__init__(board, board.KEYS, self._scan)
        self._buttons = {code: NAMES.index(name) for name, code in board.KEYS.items()}
        self._held = 0  # a bit for each button whose key the keyboard has down
        self._heard_at = array("i", bytes(4 * len(NAMES)))
        self._light = self._light_asked = self._light_sent = -1
        self._battery_at: int | None = None
        self._is_quiet = False

        self._block, self._sda, self._scl = pins[0] >> 1 & 1, Pin(pins[0]), Pin(pins[1])
        is_rp2350 = "RP2350" in os.uname().machine
        base = ((0x40044000, 0x40048000), (0x40090000, 0x40098000))[is_rp2350][self._block]
        # These are not small integers, so working one out in play would allocate.
        self._target, self._data = base + _TARGET, base + _DATA
        self._enable, self._received = base + _ENABLE, base + _RECEIVED
        self._reset_bus()
        self._ask()
        self._catch_up()
        self.tail = self.head  # what was typed before the game started is not for it
        if board.BACKLIGHT is None:
            panel.set_duty = self._set_duty

    def held(self) -> "str | None":
        self._catch_up()
        return super().held()

    def close(self) -> None:
        """The backlight is left lit, since other programs seldom set it."""
        super().close()
        self._light = self._light or _FIRST_LIGHT
        self._catch_up()

    def _set_duty(self, duty: int) -> None:
        self._light = duty >> 8

    def _catch_up(self) -> None:
        """Wait until the keyboard has nothing more to say, or does not answer. Not for play."""
        self._is_quiet = False
        for _ in range(_CATCH_UP_MS):
            sleep_ms(1)
            self._scan()
            if self._is_quiet:
                return

    def _scan(self) -> None:
        if mem32[self._received] >= 2:
            self._take_answer(mem32[self._data] & 0xFF, mem32[self._data] & 0xFF)
        elif ticks_diff(ticks_ms(), self._asked_at) > _ANSWER_MS:
            self._reset_bus()
            self._release_silent_keys()
            self._is_quiet = True
        else:
            return
        self._ask()

    def _reset_bus(self) -> None:
        I2C(self._block, sda=self._sda, scl=self._scl, freq=_BUS_HZ)
        mem32[self._enable] = 0
        mem32[self._target] = _ADDRESS
        mem32[self._enable] = 1

    def _ask(self) -> None:
        """Name a register, stop, and read two bytes. A repeated start would read stale ones."""
        now = self._asked_at = ticks_ms()
        if self._light != self._light_sent:
            self._asked = _SET_BACKLIGHT
            mem32[self._data] = _SET_BACKLIGHT
            self._light_asked = last = self._light
        elif self._battery_at is None or ticks_diff(now, self._battery_at) > _BATTERY_EVERY_MS:
            self._asked = last = _BATTERY
        else:
            self._asked = last = _EVENT
        mem32[self._data] = last | _STOP
        mem32[self._data] = _READ
        mem32[self._data] = _READ | _STOP

    def _take_answer(self, state: int, value: int) -> None:
        if self._asked == _SET_BACKLIGHT:
            self._light_sent = self._light_asked
        elif self._asked == _BATTERY:
            self.battery = min(value & 0x7F, 100) or None  # it says 0 when there is none
            self._battery_at = self._asked_at
        elif not state:
            self._release_silent_keys()
            self._is_quiet = self._light == self._light_sent
        elif _FIRST_MODIFIER <= value <= _LAST_MODIFIER:
            self._take_modifier(state)
        else:
            self._take_key(state, value | _LOWER_CASE if 0x41 <= value <= 0x5A else value)

    def _take_key(self, state: int, code: int) -> None:
        button = self._buttons.get(code)
        if button is None:
            return
        self._heard_at[button] = ticks_ms()
        if state == _RELEASED:
            self._release(button)
        elif not self._held >> button & 1:
            self._held |= 1 << button
            self.report(button, True)

    def _take_modifier(self, state: int) -> None:
        """It hides releases, so the game gets them all now. It hides repeats too: a key that was
        down may still be, and must not count as pressed again when they come back."""
        for button in range(len(NAMES)):
            self._heard_at[button] = ticks_ms()
            if state == _PRESSED:
                self.report(button, False)

    def _release_silent_keys(self) -> None:
        """Silence is counted up to the question, as an answer may have waited through a save."""
        button = 0
        while self._held >> button:
            is_held = self._held >> button & 1
            if is_held and ticks_diff(self._asked_at, self._heard_at[button]) > _SILENCE_MS:
                self._release(button)
            button += 1

    def _release(self, button: int) -> None:
        self._held &= ~(1 << button)
        self.report(button, False)
