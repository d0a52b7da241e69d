"""The chip's pads and PWM slices: who drives each pin, and with what."""

from collections.abc import Callable
from dataclasses import dataclass, field

from stackwell_host import rp2040
from stackwell_host.sim.core import Core, Handler

FALLING, RISING = 4, 8
FULL_DUTY = 65535
UNUSED, INPUT, OUTPUT, PWM, PIO = "unused", "input", "output", "PWM", "PIO"


@dataclass(slots=True)
class Pad:
    number: int
    function: str = UNUSED  # or the peripheral that has taken it, such as "SPI1 MISO"
    output: int = 0
    pulled_up: bool = False
    forced: int | None = None  # the level that a pressed button gives it
    handler: Handler | None = None
    argument: object = None
    trigger: int = 0
    hard: bool = False
    on_change: Callable[[], None] | None = None  # tells the part that is wired to it

    @property
    def level(self) -> int:
        if self.function == OUTPUT:
            return self.output
        return int(self.pulled_up) if self.forced is None else self.forced

    def changed(self) -> None:
        if self.on_change is not None:
            self.on_change()


@dataclass(slots=True)
class Slice:
    """Two channels with one frequency. Pins 16 apart share a channel."""

    hz: int = 0
    running: bool = False
    duty: list[int] = field(default_factory=lambda: [0, 0])


class Gpio:
    def __init__(self, core: Core, pin_count: int = len(rp2040.PINS)) -> None:
        self._core = core
        self.pads = [Pad(number) for number in range(pin_count)]
        self.slices = [Slice() for _ in range(8)]

    def assign(self, pin: int, function: str) -> None:
        self.pads[pin].function = function
        self.pads[pin].changed()

    def force(self, pin: int, level: int | None) -> None:
        """Close a switch between a pin and ground or 3.3 V, or with None open it."""
        pad = self.pads[pin]
        before, pad.forced = pad.level, level
        if pad.level != before and pad.trigger & (FALLING if before else RISING):
            self._core.raise_irq(pin, lambda: self._serve(pad))

    def _serve(self, pad: Pad) -> None:
        if pad.handler is None:
            return
        if not pad.hard:
            self._core.schedule(pad.handler, pad.argument)
        elif not self._core.call_handler(pad.handler, pad.argument):
            pad.handler, pad.trigger = None, 0

    def slice_changed(self, index: int) -> None:
        for pad in self.pads[2 * index : 2 * index + 2] + self.pads[2 * index + 16 :][:2]:
            pad.changed()

    def wave(self, pin: int) -> tuple[int, int]:
        """What a pin puts out, as (hz, duty). A steady level has no frequency."""
        pad, pwm = self.pads[pin], self.slices[rp2040.pwm_slice(pin)]
        if pad.function == PWM and pwm.running:
            return pwm.hz, pwm.duty[pin & 1]
        return 0, FULL_DUTY if pad.function == OUTPUT and pad.output else 0

    def irq_pins(self) -> list[int]:
        return [pad.number for pad in self.pads if pad.handler is not None]

    def pwm_pins(self) -> list[int]:
        return [pad.number for pad in self.pads if self.wave(pad.number)[0]]
