"""The firmware's `machine`. Outputs go to the page, and SPI to its panel through device files."""

import page

from stackwell_web.clock import CLOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FULL_DUTY = 65535
_ENODEV = 19
_COMMAND, _DATA = open("/dev/panel-command", "wb"), open("/dev/panel-data", "wb")


class _Wiring:
    def __init__(self) -> None:
        self.reset(0, None)

    def reset(self, dc: int, cs: "int | None") -> None:
        self.dc, self.cs = dc, cs
        self.levels: dict[int | None, int] = {None: 0}  # a panel with no CS pin is always selected
        self.handlers: dict[int, tuple[Callable[[Pin], object] | None, Pin]] = {}

    def drive(self, number: int, level: int) -> None:
        """Set an input from outside, and run its interrupt handler."""
        self.levels[number] = level
        handler, pin = self.handlers.get(number) or (None, None)
        if handler and pin:
            handler(pin)


WIRING = _Wiring()


class Pin:
    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(
        self, number: int, mode: int = IN, pull: "int | None" = None, value: int = 0
    ) -> None:
        self.number = number
        self._on_the_bus = number in (WIRING.dc, WIRING.cs)
        self.init(mode, pull, value)

    def init(self, mode: int = IN, pull: "int | None" = None, value: int = 0) -> None:
        if mode == Pin.OUT:
            self(value)
        else:
            WIRING.levels.setdefault(self.number, int(pull == Pin.PULL_UP))

    def __call__(self, level: "int | None" = None) -> int:
        if level is None:
            return WIRING.levels[self.number]
        level = WIRING.levels[self.number] = 1 if level else 0
        if not self._on_the_bus:
            page.pin_changed(self.number, 0, level * _FULL_DUTY, CLOCK.behind_us)
        return level

    value = __call__

    def irq(
        self, handler: "Callable[[Pin], object] | None", trigger: int = 0, hard: bool = False
    ) -> None:
        """The handler is called on both edges."""
        WIRING.handlers[self.number] = (handler, self)


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._number, self._hz = pin.number, freq
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        self._hz = hz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        page.pin_changed(self._number, self._hz, duty, CLOCK.behind_us)

    def deinit(self) -> None:
        self.duty_u16(0)


class SPI:
    def __init__(self, block: int, **settings: object) -> None:
        self._levels = WIRING.levels

    def write(self, data: bytes) -> None:
        if not self._levels[WIRING.cs]:
            (_DATA if self._levels[WIRING.dc] else _COMMAND).write(data)


class UART:
    """A page has no link cable."""

    def __init__(self, block: int, *arguments: object, **settings: object) -> None:
        raise OSError(_ENODEV)


def freq(*hz: int) -> None:
    """The virtual clock runs at one speed."""


def idle() -> None:
    """Only a loop that waits would call this, and it would hang the tab."""
    raise RuntimeError("the page steps the loop, which must never wait")


def unique_id() -> bytes:
    return page.device_id().encode()
