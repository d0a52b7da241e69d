"""Waveshare Pico-LCD-1.3 on a Pico: the reference board."""

from stackwell_boards._controllers import ST7789_GAMMA, ST7789_POWER

NAME = "Waveshare Pico-LCD-1.3"

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
MADCTL = 0x70
INVERT = True
INIT = ST7789_POWER + ST7789_GAMMA + ((0xB7, b"\x35"), (0xBB, b"\x19"), (0xC6, b"\x0f"))
GLASS = {"size": (240, 240), "turn": 90}

SPI = 1
SPI_HZ = 62_500_000
SCK = 10
MOSI = 11
CS = 9
DC = 8
RESET = 12
BACKLIGHT = 13
BACKLIGHT_HZ = 1000

BUTTONS = {
    "up": 2,
    "down": 18,
    "left": 16,
    "right": 20,
    "press": 3,
    "a": 15,
    "b": 17,
    "x": 19,
    "y": 21,
}
