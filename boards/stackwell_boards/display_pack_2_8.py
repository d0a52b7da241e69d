"""Pimoroni Pico Display Pack 2.8 on a Pico: four buttons, and no reset pin."""

from stackwell_boards._controllers import ST7789_GAMMA_2_INCH, ST7789_POWER

NAME = "Pimoroni Display Pack 2.8"

CONTROLLER = "st7789"
WIDTH = 320
HEIGHT = 240
MADCTL = 0x70
INVERT = True
INIT = (
    ST7789_POWER
    + ST7789_GAMMA_2_INCH
    + ((0xB0, b"\x00\xc0"), (0xB7, b"\x35"), (0xBB, b"\x1f"), (0xC6, b"\x0f"))
)
GLASS = {"size": (240, 320), "turn": 90}

SPI = 0
SPI_HZ = 62_500_000
SCK = 18
MOSI = 19
CS = 17
DC = 16
BACKLIGHT = 20
BACKLIGHT_HZ = 1900
HOLD_HIGH = (26, 27, 28)  # keeps the RGB LED dark

BUTTONS = {"a": 12, "b": 13, "x": 14, "y": 15}
