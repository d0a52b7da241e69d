"""Sets up a board's pins, and chooses its drivers. It runs once, and is then unloaded."""

import time

import machine
from micropython import const

from stackwell_fw.drivers.buttons import Buttons
from stackwell_fw.drivers.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.board import Board

# By controller: ms to wait after a reset, ms after SLPOUT, and COLMOD's value for 16 bits a pixel.
_CONTROLLERS = {
    "st7789": (120, 5, b"\x05"),
    "st7735": (150, 120, b"\x05"),
    "ili9341": (150, 120, b"\x55"),
    "st7796": (120, 120, b"\x55"),
    "gc9107": (120, 120, b"\x05"),
}
_SWRESET = const(0x01)
_RESET_PULSE_MS = const(10)

_CLOCK_HZ = const(125_000_000)
# An RP2350 keeps the clock it starts with: slowed down, MicroPython 1.25 overclocks its flash.
_RP2350_HZ = const(150_000_000)


def open_panel(board: "Board") -> Panel:
    """This starts the controller's reset, and `Panel.start` ends it. Do other work in between."""
    # The peripheral clock boots at 48 MHz, which would hold SPI to 24 MHz.
    # A launcher's firmware has set the clocks, and may not take this call.
    if not board.LAUNCHER:
        hz = _RP2350_HZ if machine.freq() == _RP2350_HZ else _CLOCK_HZ
        machine.freq(hz, hz)  # type: ignore[call-overload]
    # SPI comes first: it may claim a default MISO pin that the board uses for something else.
    spi = _open_spi(board)
    dc = _output(board.DC, 1)
    # `int` stands in for a pin that is not wired: it takes a level, and does nothing.
    cs = int if board.CS is None else _output(board.CS, 1)
    panel = Panel(board, spi, dc, cs, _CONTROLLERS[board.CONTROLLER])
    for pin in board.HOLD_HIGH:
        _output(pin, 1)
    _connect_backlight(board, panel)
    if board.RESET is None:
        panel.command(_SWRESET)
    else:
        reset = _output(board.RESET, 0)
        time.sleep_ms(_RESET_PULSE_MS)
        reset(1)
    panel.reset_at = time.ticks_ms()
    return panel


def open_buttons(board: "Board", panel: Panel) -> Buttons:
    """Only a board with a keyboard or a stick loads its driver."""
    if board.KEYBOARD:
        from stackwell_fw.drivers.picocalc import Keyboard

        return Keyboard(board, board.KEYBOARD, panel)
    if board.STICK:
        from stackwell_fw.drivers.stick import Stick

        return Stick(board, board.STICK)
    return Buttons(board.BUTTONS, board.BUTTONS_ACTIVE_HIGH)


def _open_spi(board: "Board") -> machine.SPI:
    return machine.SPI(
        board.SPI,
        baudrate=board.SPI_HZ,
        polarity=board.SPI_MODE >> 1,
        phase=board.SPI_MODE & 1,
        sck=machine.Pin(board.SCK),
        mosi=machine.Pin(board.MOSI),
        miso=None if board.MISO is None else machine.Pin(board.MISO),
    )


def _connect_backlight(board: "Board", panel: Panel) -> None:
    if board.BACKLIGHT is not None:
        panel.set_duty = pin = _output(board.BACKLIGHT, panel.dark_duty)
        if board.BACKLIGHT_HZ:
            panel.pwm = machine.PWM(pin, freq=board.BACKLIGHT_HZ, duty_u16=panel.dark_duty)
            panel.set_duty = panel.pwm.duty_u16


def _output(pin: int, level: int) -> machine.Pin:
    return machine.Pin(pin, machine.Pin.OUT, value=level)
