"""Waveshare Pico-LCD-1.44 on a Pico: four keys in a column, KEY3 at the top."""

from stackwell_boards._controllers import ST7735_POWER

NAME = "Waveshare Pico-LCD-1.44"

CONTROLLER = "st7735"
WIDTH = 128
HEIGHT = 128
X_OFFSET = 1
Y_OFFSET = 2
MADCTL = 0x78  # the maker sends 0x70, and exchanges red and blue in its colours instead
INIT = ST7735_POWER + (
    (0xE0, b"\x0f\x1a\x0f\x18\x2f\x28\x20\x22\x1f\x1b\x23\x37\x00\x07\x02\x10"),  # gamma
    (0xE1, b"\x0f\x1b\x0f\x17\x33\x2c\x29\x2e\x30\x30\x39\x3f\x00\x07\x03\x10"),
    (0xF0, b"\x01"),  # allow the next command
    (0xF6, b"\x00"),  # no power saving in the picture memory
)
GLASS = {"memory": (132, 132), "size": (128, 128), "origin": (2, 1), "turn": 90, "bgr": True}

SPI = 1
SPI_HZ = 21_000_000  # the next rate up, 31.25 MHz, can leave stray pixels
SCK = 10
MOSI = 11
CS = 9
DC = 8
RESET = 12
BACKLIGHT = 13
BACKLIGHT_HZ = 1000

# From the top: left, rotate, right and drop. In menus: back, up, down and select.
BUTTONS = {"b": 3, "x": 2, "y": 17, "a": 15}
LABELS = {"b": "K3", "x": "K2", "y": "K1", "a": "K0"}
