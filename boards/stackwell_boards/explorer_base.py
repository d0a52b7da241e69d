"""Pimoroni Pico Explorer Base: four buttons, a backlight that is always on, and a piezo."""

from stackwell_boards._controllers import ST7789_GAMMA, ST7789_POWER

NAME = "Pimoroni Explorer Base"

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
MADCTL = 0x04
INVERT = True
INIT = (
    ST7789_POWER
    + ST7789_GAMMA
    + ((0xB0, b"\x00\xc0"), (0xB7, b"\x14"), (0xBB, b"\x37"), (0xC6, b"\x0f"))
)
GLASS = {"size": (240, 240), "turn": 0}

SPI = 0
SPI_HZ = 62_500_000
SCK = 18
MOSI = 19
CS = 17
DC = 16

BUTTONS = {"a": 12, "b": 13, "x": 14, "y": 15}

BUZZER = 0  # join GP0 to AUDIO with a jumper wire
