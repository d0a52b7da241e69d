"""Pimoroni Pico Display Pack, 1.14 inches, on a Pico: four buttons, and no reset pin."""

from stackwell_boards._controllers import ST7789_POWER

NAME = "Pimoroni Display Pack"

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 135
X_OFFSET = 40
Y_OFFSET = 53
MADCTL = 0x70
INVERT = True
INIT = ST7789_POWER + (
    (0xC6, b"\x0f"),
    (0xB0, b"\x00\xc0"),
    (0xC3, b"\x00"),  # a lower VRH than the larger panels take
    (0xB7, b"\x75"),
    (0xBB, b"\x3d"),
    (0xD6, b"\xa1"),
    (0xE0, b"\x70\x04\x08\x09\x09\x05\x2a\x33\x41\x07\x13\x13\x29\x2f"),
    (0xE1, b"\x70\x03\x09\x0a\x09\x06\x2b\x34\x41\x07\x12\x14\x28\x2e"),
)
GLASS = {"size": (135, 240), "origin": (52, 40), "turn": 90}

SPI = 0
SPI_HZ = 62_500_000
SCK = 18
MOSI = 19
CS = 17
DC = 16
BACKLIGHT = 20
BACKLIGHT_HZ = 1900
HOLD_HIGH = (6, 7, 8)  # keeps the RGB LED dark

BUTTONS = {"a": 12, "b": 13, "x": 14, "y": 15}
