"""The display: one driver for all the controllers, which differ only by data."""

import time

import machine
import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell_fw.board import Board

    Output = Callable[[int], object]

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

_SLEEP_SETTLE_MS = const(120)


class Panel:
    """`wiring.open_panel` makes it, and connects its backlight."""

    def __init__(
        self,
        board: "Board",
        spi: machine.SPI,
        dc: "Output",
        cs: "Output",
        controller: "tuple[int, int, bytes]",
    ) -> None:
        self._board = board
        self.spi, self._dc, self._cs = spi, dc, cs
        self._reset_ms, self._wake_ms, self._pixel_format = controller
        # One attribute, as looking up each would take longer than a window's commands do.
        self._for_send = spi.write, dc, cs, bytearray(4), board.X_OFFSET, board.Y_OFFSET
        self.reset_at = 0
        self.pwm: machine.PWM | None = None
        self.set_duty: Output = int  # of the backlight; this does nothing
        self.dark_duty = 0xFFFF * board.BACKLIGHT_ACTIVE_LOW

    def start(self) -> None:
        """Set the controller up. It then takes pixels, but shows none until `show`."""
        board = self._board
        waited = time.ticks_diff(time.ticks_ms(), self.reset_at)
        time.sleep_ms(self._reset_ms + 1 - waited if 0 <= waited <= self._reset_ms else 0)
        for command, arguments in board.INIT:
            self.command(command, arguments)
        self.wake()
        self.command(_COLMOD, self._pixel_format)
        self.command(_MADCTL, bytes((board.MADCTL,)))
        self.command(_INVON if board.INVERT else _INVOFF)
        self.command(_NORON)

    def show(self) -> None:
        self.command(_DISPON)

    def set_brightness(self, percent: int) -> None:
        if percent and not self._board.BACKLIGHT_HZ:
            percent = 100
        # Squared, so that equal steps look about equal.
        self.set_duty(percent * percent * 65535 // 10_000 ^ self.dark_duty)

    def sleep(self) -> None:
        """Go dark and draw the least current. The picture is kept."""
        self.set_brightness(0)
        self.command(_DISPOFF)
        time.sleep_ms(_SLEEP_SETTLE_MS)  # SLPIN may not come sooner after SLPOUT, nor the reverse
        self.command(_SLPIN)
        time.sleep_ms(_SLEEP_SETTLE_MS)

    def wake(self) -> None:
        self.command(_SLPOUT)
        time.sleep_ms(self._wake_ms)

    def close(self, lit: bool = False) -> None:
        """Stop the backlight's PWM, and leave the light fully off or fully on."""
        self._cs(1)
        if self.pwm:
            self.pwm.deinit()
        if self._board.BACKLIGHT is not None:
            level = lit != self._board.BACKLIGHT_ACTIVE_LOW
            machine.Pin(self._board.BACKLIGHT, machine.Pin.OUT, value=level)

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

    def command(self, command: int, arguments: bytes = b"") -> None:
        self._cs(0)
        self._dc(0)
        self.spi.write(bytes((command,)))
        self._dc(1)
        if arguments:
            self.spi.write(arguments)
        self._cs(1)
