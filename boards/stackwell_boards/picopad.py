"""Pajenicko Picopad."""

from stackwell_boards._controllers import ST7789_GAMMA, ST7789_POWER

NAME = "Pajenicko Picopad"

CONTROLLER = "st7789"
WIDTH = 320
HEIGHT = 240
MADCTL = 0x60
INVERT = True
INIT = ST7789_POWER + ST7789_GAMMA + ((0xB7, b"\x14"), (0xBB, b"\x37"), (0xC6, b"\x0f"))
GLASS = {"size": (240, 320), "turn": 90}

SPI = 0
SPI_HZ = 62_500_000
SPI_MODE = 3
SCK = 18
MOSI = 19
CS = 21
DC = 17
RESET = 20
BACKLIGHT = 16
HOLD_HIGH = (22,)  # keeps the LED dark

BUTTONS = {"up": 4, "down": 5, "left": 3, "right": 2, "a": 7, "b": 6, "x": 9, "y": 8}

BUZZER = 15
BATTERY = (29, 3, 311, 3100, 4200)
BATTERY_ENABLE = 25  # for the Wifi model, which has a Pico W
