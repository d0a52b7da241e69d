"""Pimoroni PicoSystem, with the stock Pico build of MicroPython in place of Pimoroni's."""

from stackwell_boards._controllers import ST7789_GAMMA, ST7789_POWER

NAME = "Pimoroni PicoSystem"

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
MADCTL = 0x04
INVERT = True
INIT = (
    ((0x26, b"\x01"), (0xB7, b"\x14"), (0xBB, b"\x25"), (0xC6, b"\x1e"))
    + ST7789_POWER
    + ST7789_GAMMA
)
GLASS = {"size": (240, 240), "turn": 0}

SPI = 0
SPI_HZ = 62_500_000
SCK = 6
MOSI = 7
CS = 5
DC = 9
RESET = 4
BACKLIGHT = 12
BACKLIGHT_HZ = 3800

BUTTONS = {"up": 23, "down": 20, "left": 22, "right": 21, "a": 18, "b": 19, "x": 17, "y": 16}

BUZZER = 11
BUZZER_PULSE_US = 100
BATTERY = (26, 3, 0, 2800, 4100)
