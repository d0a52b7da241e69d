"""The display: one driver for the ST7789, ST7735 and ILI9341, which differ only by data."""

import time

import machine
import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.board import Board

_SWRESET = const(0x01)
_SLPIN = const(0x10)
_SLPOUT = const(0x11)
_NORON = const(0x13)
_INVOFF = const(0x20)
_INVON = const(0x21)
_DISPOFF = const(0x28)
_DISPON = const(0x29)
_MADCTL = const(0x36)
_COLMOD = const(0x3A)
_CASET = b"\x2a"
_RASET = b"\x2b"
_RAMWR = b"\x2c"

# By controller: ms to wait after a reset, ms after SLPOUT, and COLMOD's value for 16 bits a pixel.
_CONTROLLERS = {
    "st7789": (120, 5, b"\x05"),
    "st7735": (150, 120, b"\x05"),
    "ili9341": (150, 120, b"\x55"),
}
_RESET_PULSE_MS = const(10)
_SLEEP_SETTLE_MS = const(120)

_CLOCK_HZ = const(125_000_000)
# An RP2350 keeps the clock it starts with: slowed down, MicroPython 1.25 overclocks its flash.
_RP2350_HZ = const(150_000_000)


class Panel:
    """Making one starts the controller's reset; `start` ends it. Do other work in between."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._reset_ms, self._wake_ms, self._pixel_format = _CONTROLLERS[board.CONTROLLER]

        # The peripheral clock boots at 48 MHz, which would hold SPI to 24 MHz.
        hz = _RP2350_HZ if machine.freq() == _RP2350_HZ else _CLOCK_HZ
        machine.freq(hz, hz)  # type: ignore[call-overload]
        # SPI comes first: it may claim a default MISO pin that the board uses for something else.
        self.spi = _open_spi(board)
        self._dc = _output(board.DC, 1)
        self._cs = _no_pin if board.CS is None else _output(board.CS, 1)
        # One attribute, as looking up each would take longer than a window's commands do.
        offsets = board.X_OFFSET, board.Y_OFFSET
        self._for_send = (self.spi.write, self._dc, self._cs, bytearray(4)) + offsets
        for pin in board.HOLD_HIGH:
            _output(pin, 1)
        self._backlight = None
        if board.BACKLIGHT is not None:
            pin_out = _output(board.BACKLIGHT, 0)
            self._backlight = machine.PWM(pin_out, freq=board.BACKLIGHT_HZ, duty_u16=0)
        self._reset()

    def start(self) -> None:
        """Set the controller up. It then takes pixels, but shows none until `show`."""
        board = self._board
        waited = time.ticks_diff(time.ticks_ms(), self._reset_at)
        time.sleep_ms(self._reset_ms + 1 - waited if 0 <= waited <= self._reset_ms else 0)
        for command, arguments in board.INIT:
            self._command(command, arguments)
        self.wake()
        self._command(_COLMOD, self._pixel_format)
        self._command(_MADCTL, bytes((board.MADCTL,)))
        self._command(_INVON if board.INVERT else _INVOFF)
        self._command(_NORON)

    def show(self) -> None:
        self._command(_DISPON)

    def set_brightness(self, percent: int) -> None:
        if self._backlight:
            # Squared, so that equal steps look about equal.
            self._backlight.duty_u16(percent * percent * 65535 // 10_000)

    def sleep(self) -> None:
        """Go dark and draw the least current. The picture is kept."""
        self.set_brightness(0)
        self._command(_DISPOFF)
        time.sleep_ms(_SLEEP_SETTLE_MS)  # SLPIN may not come sooner after SLPOUT, nor the reverse
        self._command(_SLPIN)
        time.sleep_ms(_SLEEP_SETTLE_MS)

    def wake(self) -> None:
        self._command(_SLPOUT)
        time.sleep_ms(self._wake_ms)

    def close(self, lit: bool = False) -> None:
        """Stop the backlight's PWM, and leave the light fully off or fully on."""
        self._cs(1)
        if self._backlight and self._board.BACKLIGHT is not None:
            self._backlight.deinit()
            _output(self._board.BACKLIGHT, lit)

    @micropython.viper
    def send(self, x: int, y: int, width: int, height: int, pixels: object) -> object:
        """Write a rectangle of RGB565 pixels, high byte first."""
        write, dc, cs, arguments, x_offset, y_offset = self._for_send
        span = ptr8(arguments)
        cs(0)
        first = x + int(x_offset)
        last = first + width - 1
        command = _CASET
        for _ in range(2):
            span[0] = first >> 8
            span[1] = first & 0xFF
            span[2] = last >> 8
            span[3] = last & 0xFF
            dc(0)
            write(command)
            dc(1)
            write(arguments)
            first = y + int(y_offset)
            last = first + height - 1
            command = _RASET
        dc(0)
        write(_RAMWR)
        dc(1)
        write(pixels)
        cs(1)

    def _command(self, command: int, arguments: bytes = b"") -> None:
        self._cs(0)
        self._dc(0)
        self.spi.write(bytes((command,)))
        self._dc(1)
        if arguments:
            self.spi.write(arguments)
        self._cs(1)

    def _reset(self) -> None:
        if self._board.RESET is None:
            self._command(_SWRESET)
        else:
            reset = _output(self._board.RESET, 0)
            time.sleep_ms(_RESET_PULSE_MS)
            reset(1)
        self._reset_at = time.ticks_ms()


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


def _output(pin: int, level: int) -> machine.Pin:
    return machine.Pin(pin, machine.Pin.OUT, value=level)


def _no_pin(_level: int) -> None:
    """Stands in for the chip select of a module that has it tied low."""
