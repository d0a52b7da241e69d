"""The tracks of a board: what its panel, buzzer, amplifier and battery get from the pins."""

import dataclasses
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from stackwell.controls.pad import NAMES
from stackwell_host import rp2040
from stackwell_host.boards import Board, picocalc_keys
from stackwell_host.sim import picocalc
from stackwell_host.sim.clock import MS, US, Clock
from stackwell_host.sim.core import Core
from stackwell_host.sim.gpio import FULL_DUTY, OUTPUT, PIO, PWM, Gpio
from stackwell_host.sim.i2c import Target
from stackwell_host.sim.panel import Panel, PanelError
from stackwell_host.sim.serial_line import SerialLine
from stackwell_host.sim.stick import Stick

_SHORTEST_RESET = 10 * US
_CLIPS_KEPT = 4096
_EXTRA_BUTTONS = ("menu", "lid", *(name for name in NAMES if name.startswith("key_")))


class Tone(NamedTuple):
    """What the buzzer's pin puts out from `ms` on. Silence is 0 Hz with duty 0."""

    ms: float
    hz: int
    duty: int


class Clip(NamedTuple):
    """Little-endian samples that the amplifier plays from `ms` on."""

    ms: float
    rate: int
    bits: int
    channels: int
    samples: bytes


def with_extras(board: Board) -> Board:
    """Wire what a desktop offers: a buzzer, power-off, `menu`, `lid` and a button per action.

    No board has that many pins to spare, so the buttons go on pins that only the virtual chip has.
    """
    taken = {pin for _, pin in board.pins()} | {rp2040.DEFAULT_SPI_PINS[board.spi]["MISO"]}
    spare = [pin for pin in rp2040.PINS if pin not in taken]
    buzzer, power_off, buttons = board.buzzer, board.power_off, dict(board.buttons)
    if buzzer is None and board.i2s is None:
        lamp = None if board.backlight is None else rp2040.pwm_slice(board.backlight)
        buzzer = next((pin for pin in spare if rp2040.pwm_slice(pin) != lamp), None)
        spare = [pin for pin in spare if pin != buzzer]
    if power_off is None and spare:
        power_off = spare.pop()
    missing = (name for name in _EXTRA_BUTTONS if name not in board.button_names)
    buttons |= {name: pin for pin, name in enumerate(missing, rp2040.PINS.stop)}
    return dataclasses.replace(board, buzzer=buzzer, power_off=power_off, buttons=buttons)


def on_plain_pins(board: Board) -> Board:
    """For the web page, whose chip has only pins, PWM and SPI: the same screen and buttons, with
    each button on a pin to ground, a buzzer for any sound, and no battery or launcher."""
    first = 2 * rp2040.PINS.stop  # past those of `with_extras`
    polled = (name for name in board.button_names if name not in board.buttons)
    return dataclasses.replace(
        board,
        buttons=board.buttons | {name: pin for pin, name in enumerate(polled, first)},
        buttons_active_high=False,
        backlight=board.keyboard[0] if board.keyboard else board.backlight,
        backlight_active_low=False,
        stick=None,
        keyboard=None,
        keys={},
        i2s=None,
        battery=None,
        launcher=None,
    )


class Circuit:
    """Everything outside the chip. It lives on when the chip is reset."""

    def __init__(self, board: Board, clock: Clock) -> None:
        self.board = board
        self.panel = Panel(board.controller, board.glass, clock)
        self.tones: list[Tone] = []
        self.clips: deque[Clip] = deque(maxlen=_CLIPS_KEPT)
        self.wires, self.usb = SerialLine(), SerialLine()
        self.powered = True
        self.pin_count = max([rp2040.PINS.stop - 1, *board.buttons.values()]) + 1
        self.stick = Stick(board.stick, board.stick_invert) if board.stick else None
        self.keyboard = picocalc.Keyboard(self._light_by_keyboard) if board.keyboard else None
        empty_mv, full_mv = board.battery[3:] if board.battery else (0, 0)
        self.battery_mv = (empty_mv + 3 * full_mv) // 4
        self._clock = clock
        self._closed: set[int] = set()
        self._tone = (0, 0)
        self._reset_since: int | None = None
        self._spi_functions = (f"SPI{board.spi} SCK", f"SPI{board.spi} MOSI")
        self._spi_modes = (3,) if board.cs is None and board.controller == "st7789" else (0, 3)

    def connect(self, core: Core, gpio: Gpio) -> None:
        self._core, self._gpio = core, gpio
        for pin in self._closed:
            gpio.force(pin, int(self.board.buttons_active_high))
        self.panel.brightness = 1.0
        self._light_by_keyboard()
        self._watch(self.board.backlight, self._light)
        self._watch(self.board.reset, self._reset_panel)
        self._watch(self.board.buzzer, self._sound)
        self._watch(self.board.power_off, self._latch_power)

    def _watch(self, pin: int | None, react: Callable[[int], None]) -> None:
        if pin is not None:
            self._gpio.pads[pin].on_change = lambda: react(pin)
            react(pin)

    def switch(self, button: str, closed: bool) -> None:
        if self.keyboard and button in self.board.keys:
            key = picocalc_keys.NAMES[self.board.keys[button]]
            self.keyboard.switch(self._clock.ns, key, closed)
        elif self.stick and button not in self.board.buttons:
            self.stick.push(button, closed)
        else:
            pin = self.board.buttons[button]
            (self._closed.add if closed else self._closed.discard)(pin)
            self._gpio.force(pin, int(self.board.buttons_active_high) if closed else None)

    def i2c_target(self, pins: tuple[int, int], address: int) -> Target | None:
        found = self.powered and (pins, address) == (self.board.keyboard, picocalc.ADDRESS)
        return self.keyboard if found else None

    def cut_power(self) -> None:
        self.powered = False
        self._core.halted = True
        self.panel.brightness = 0.0
        self._record_tone(0, 0)
        for pad in self._gpio.pads:
            pad.on_change = None

    def _latch_power(self, pin: int) -> None:
        if self._gpio.wave(pin)[1]:
            self.cut_power()

    def _light(self, pin: int) -> None:
        high = self._gpio.wave(pin)[1] / FULL_DUTY
        is_driven = self._gpio.pads[pin].function in (OUTPUT, PWM)
        self.panel.brightness = 1 - high if self.board.backlight_active_low and is_driven else high

    def _light_by_keyboard(self) -> None:
        if self.keyboard and self.board.backlight is None:
            self.panel.brightness = self.keyboard.backlight / 255

    def _reset_panel(self, pin: int) -> None:
        pad, now = self._gpio.pads[pin], self._clock.ns
        if pad.function == OUTPUT and not pad.output:
            if self._reset_since is None:
                self._reset_since = now
        elif self._reset_since is not None:
            if now - self._reset_since >= _SHORTEST_RESET:
                self.panel.reset()
            self._reset_since = None

    def _sound(self, pin: int) -> None:
        hz, duty = self._gpio.wave(pin)
        self._record_tone(*((hz, duty) if hz and 0 < duty < FULL_DUTY else (0, 0)))

    def _record_tone(self, hz: int, duty: int) -> None:
        if (hz, duty) == self._tone:
            return
        self._tone = hz, duty
        ms = self._clock.ns / MS
        if self.tones and self.tones[-1].ms == ms:  # frequency and duty are set one by one
            self.tones.pop()
        self.tones.append(Tone(ms, hz, duty))

    def millivolts(self, pin: int) -> float | None:
        """What an ADC pin is fed, or None if it floats."""
        if self.stick and pin in self.stick.pins:
            return self.stick.millivolts(pin)
        if self.board.battery is None or self.board.battery[0] != pin:
            return None
        _, divider, drop_mv, _, _ = self.board.battery
        return (self.battery_mv - drop_mv) / divider

    def amplify(self, pins: tuple[int, int, int], clip: Clip) -> None:
        if pins == self.board.i2s and all(self._gpio.pads[pin].function == PIO for pin in pins):
            self.clips.append(clip)

    def transmit(self, block: int, mode: int, hz: float, data: bytes) -> None:
        """Bytes leave an SPI block. The panel hears them only if it is wired and selected."""
        board, pads = self.board, self._gpio.pads
        functions = pads[board.sck].function, pads[board.mosi].function
        if block != board.spi or functions != self._spi_functions:
            return
        try:
            if board.cs is None or not self._driven("CS", board.cs):
                self._check_signal(mode, hz)
                self.panel.receive(data, bool(self._driven("DC", board.dc)))
        except PanelError as error:
            self._clock.report(error)

    def _driven(self, name: str, pin: int) -> int:
        pad = self._gpio.pads[pin]
        if pad.function != OUTPUT:
            raise PanelError(
                f"the panel's {name} on GP{pin} is not an output but {pad.function}; "
                "make it one after the SPI is made"
            )
        return pad.output

    def _check_signal(self, mode: int, hz: float) -> None:
        panel = self.panel
        if self._reset_since is not None:
            raise PanelError(f"the panel is held in reset; drive GP{self.board.reset} high")
        if mode not in self._spi_modes:
            needs = "0 or 3" if 0 in self._spi_modes else "3, as it has no CS pin"
            raise PanelError(f"the panel cannot read SPI mode {mode}; set SPI_MODE to {needs}")
        if hz > panel.limits.max_hz:
            raise PanelError(
                f"the {panel.controller.upper()} is unreliable at {hz / 1e6:.4g} MHz; "
                f"set SPI_HZ to {panel.limits.max_hz:_} or less"
            )
