"""Drives a maker's parts while they are being identified. MicroPython runs it from RAM.

It touches only the pins that it is given, and writes no file.
"""

import time

from machine import ADC, PWM, SPI, Pin, freq

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STEADY_MS = 30  # longer than a contact bounces
HALF_TRAVEL, NEAR_CENTRE = 16_000, 6000


def tell(numbers: list[int]) -> None:
    print("stackwell:" + str(numbers))


class Screen:
    """Started as the game starts it, with the longest waits of any controller."""

    def __init__(self, board: "dict[str, Any]", commands: list[tuple[int, bytes]]) -> None:
        hz = 150_000_000 if freq() == 150_000_000 else 125_000_000
        freq(hz, hz)  # type: ignore[call-overload]
        # SPI comes first: it may claim a default MISO pin that is wired to something else.
        self.spi = SPI(
            board["SPI"],
            baudrate=board["SPI_HZ"],
            polarity=board["SPI_MODE"] >> 1,
            phase=board["SPI_MODE"] & 1,
            sck=Pin(board["SCK"]),
            mosi=Pin(board["MOSI"]),
            miso=None,
        )
        self.dc = Pin(board["DC"], Pin.OUT, value=1)
        self.cs = None if board["CS"] is None else Pin(board["CS"], Pin.OUT, value=1)
        for pin in board["HOLD_HIGH"]:
            Pin(pin, Pin.OUT, value=1)
        if board["BACKLIGHT"] is not None:
            Pin(board["BACKLIGHT"], Pin.OUT, value=not board["BACKLIGHT_ACTIVE_LOW"])
        if board["RESET"] is None:
            self.send(0x01, b"")
        else:
            reset = Pin(board["RESET"], Pin.OUT, value=0)
            time.sleep_ms(10)
            reset(1)
        time.sleep_ms(151)
        for command, arguments in commands:
            self.send(command, arguments)
            time.sleep_ms(121 if command == 0x11 else 0)

    def send(self, command: int, data: bytes, times: int = 1) -> None:
        if self.cs:
            self.cs(0)
        self.dc(0)
        self.spi.write(bytes((command,)))
        self.dc(1)
        for _ in range(times if data else 0):
            self.spi.write(data)
        if self.cs:
            self.cs(1)

    def fill(self, rectangles: list[tuple[int, int, int, int, int]]) -> None:
        for x, y, width, height, colour in rectangles:
            self.send(0x2A, x.to_bytes(2, "big") + (x + width - 1).to_bytes(2, "big"))
            self.send(0x2B, y.to_bytes(2, "big") + (y + height - 1).to_bytes(2, "big"))
            self.send(0x2C, colour.to_bytes(2, "big") * width, height)


def presses(numbers: list[int], active_high: bool, patience_ms: int) -> None:
    """Tells the pins that are down at rest. With none, it tells each at its first press."""
    pull = Pin.PULL_DOWN if active_high else Pin.PULL_UP
    pins = {number: Pin(number, Pin.IN, pull) for number in numbers}

    def down() -> list[int]:
        first = [number for number, pin in pins.items() if pin() == active_high]
        time.sleep_ms(STEADY_MS)
        return [number for number in first if pins[number]() == active_high]

    time.sleep_ms(STEADY_MS)  # for the pulls to act
    stuck = down()
    tell(stuck)
    since = time.ticks_ms()
    while pins and not stuck and time.ticks_diff(time.ticks_ms(), since) < patience_ms:
        pressed = down()
        if len(pressed) == 1:  # two at once is a thumb on a diagonal
            while down() and time.ticks_diff(time.ticks_ms(), since) < patience_ms:
                pass
            del pins[pressed[0]]
            tell(pressed)
            since = time.ticks_ms()


def tilts(numbers: list[int], patience_ms: int) -> None:
    """Tells when it is ready, then for each push the pin and whether its voltage rose."""
    axes = {number: ADC(Pin(number)) for number in numbers}
    centres = {number: axis.read_u16() for number, axis in axes.items()}
    tell([])
    since, pushed = time.ticks_ms(), None
    while axes and time.ticks_diff(time.ticks_ms(), since) < patience_ms:
        time.sleep_ms(STEADY_MS)
        travel = {number: axis.read_u16() - centres[number] for number, axis in axes.items()}
        furthest = max(travel, key=lambda number: abs(travel[number]))
        if not pushed and abs(travel[furthest]) > HALF_TRAVEL:
            pushed = [furthest, int(travel[furthest] > 0)]
        elif pushed and abs(travel[furthest]) < NEAR_CENTRE:
            del axes[pushed[0]]
            tell(pushed)
            since, pushed = time.ticks_ms(), None


def beep(number: int) -> None:
    tone = PWM(Pin(number), freq=880, duty_u16=32768)
    time.sleep_ms(500)
    tone.deinit()
    Pin(number, Pin.OUT, value=0)
