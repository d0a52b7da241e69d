"""`machine.Pin`, `machine.PWM` and `machine.ADC`."""

from operator import index
from typing import Any

from stackwell_host import rp2040
from stackwell_host.sim import gpio
from stackwell_host.sim.core import Handler
from stackwell_host.sim.virtual.chip import Peripheral

_LOWEST_PWM_HZ = 8
_ADC_REFERENCE_MV = 3300
_ADC_TOP = 4095


def pin_number(pin: object, valid: range = rp2040.PINS) -> int:
    number = pin._pad.number if isinstance(pin, Pin) else pin
    if not isinstance(number, int) or number not in valid:
        raise ValueError("invalid pin")
    return number


class Pin(Peripheral):
    IN, OUT, ALT = 0, 1, 3
    ALT_PIO0 = 6
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = gpio.FALLING, gpio.RISING

    def __init__(self, pin: object, /, *settings: Any, **named: Any) -> None:
        pads = self._chip.gpio.pads  # with the window's extra buttons, more than the real chip has
        self._pad = pads[pin_number(pin, range(len(pads)))]
        if settings or named:
            self.init(*settings, **named)

    def __repr__(self) -> str:
        return f"Pin(GPIO{self._pad.number})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pin) and other._pad is self._pad

    def __hash__(self) -> int:
        return self._pad.number

    def init(
        self,
        mode: int | None = None,
        pull: int | None = None,
        *,
        value: object = None,
        alt: int | None = None,
    ) -> None:
        functions = {self.IN: gpio.INPUT, self.OUT: gpio.OUTPUT, self.ALT: gpio.PIO}
        if mode not in (None, *functions) or (mode == self.ALT and alt != self.ALT_PIO0):
            raise ValueError("that pin mode is not simulated")
        self._pad.pulled_up = pull == self.PULL_UP
        if mode == self.OUT and value is not None:
            self._pad.output = 1 if value else 0
        if mode is not None:
            self._chip.gpio.assign(self._pad.number, functions[mode])

    def value(self, level: object = ..., /) -> int | None:
        pad = self._pad
        if level is ...:
            return pad.level
        pad.output = 1 if level else 0
        if pad.on_change is not None:
            pad.on_change()
        return None

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    high, low = on, off

    def toggle(self) -> None:
        self.value(not self._pad.output)

    def irq(
        self,
        handler: Handler | None = None,
        trigger: int = gpio.FALLING | gpio.RISING,
        hard: bool = False,
    ) -> None:
        pad = self._pad
        pad.handler, pad.argument, pad.hard = handler, self, hard
        pad.trigger = 0 if handler is None else trigger


class PWM(Peripheral):
    def __init__(
        self, pin: object, /, *, freq: int | None = None, duty_u16: int | None = None
    ) -> None:
        number = pin_number(pin)
        self._index, self._channel = rp2040.pwm_slice(number), number & 1
        self._slice = self._chip.gpio.slices[self._index]
        self._has_duty = False
        self._chip.gpio.assign(number, gpio.PWM)
        self.init(freq=freq, duty_u16=duty_u16)

    def init(self, *, freq: int | None = None, duty_u16: int | None = None) -> None:
        if freq is not None:
            self.freq(freq)
        if duty_u16 is not None:
            self.duty_u16(duty_u16)

    def freq(self, hz: int | None = None, /) -> int | None:
        if hz is None:
            return self._slice.hz
        if index(hz) < _LOWEST_PWM_HZ:
            raise ValueError("freq too small")
        if hz > self._chip.core.sys_hz // 2:
            raise ValueError("freq too large")
        self._slice.hz = hz
        self._start()
        return None

    def duty_u16(self, duty: int | None = None, /) -> int | None:
        if duty is None:
            return self._slice.duty[self._channel]
        self._slice.duty[self._channel] = min(index(duty) & 0xFFFFFFFF, gpio.FULL_DUTY)
        self._has_duty = True
        self._start()
        return None

    def _start(self) -> None:
        if self._has_duty and self._slice.hz:
            self._slice.running = True
        self._chip.gpio.slice_changed(self._index)

    def deinit(self) -> None:
        """Halts the whole slice, so its other channel too."""
        self._slice.running = self._has_duty = False
        self._chip.gpio.slice_changed(self._index)


class ADC(Peripheral):
    CORE_TEMP = 4

    def __init__(self, source: object, /) -> None:
        if isinstance(source, int) and 0 <= source <= self.CORE_TEMP:
            self._pin = rp2040.ADC_PINS.start + source
            return
        self._pin = pin_number(source)
        if self._pin not in rp2040.ADC_PINS:
            raise ValueError("Pin doesn't have ADC capabilities")
        self._chip.gpio.assign(self._pin, "ADC")

    def read_u16(self) -> int:
        millivolts = self._chip.circuit.millivolts(self._pin)
        if millivolts is None:
            millivolts = self._chip.noise.uniform(600, 800)
        raw = max(0, min(_ADC_TOP, round(millivolts / _ADC_REFERENCE_MV * _ADC_TOP)))
        return raw << 4 | raw >> 8
