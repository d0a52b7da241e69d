"""Hack Club Sprig."""

from stackwell_boards._controllers import ST7735_GAMMA, ST7735_POWER

NAME = "Hack Club Sprig"

CONTROLLER = "st7735"
WIDTH = 160
HEIGHT = 128
MADCTL = 0x60
INIT = ST7735_POWER + ST7735_GAMMA
GLASS = {"memory": (128, 160), "size": (128, 160), "origin": (0, 0), "turn": 90}

SPI = 0
SPI_HZ = 21_000_000  # the next rate up, 31.25 MHz, can leave stray pixels
SCK = 18
MOSI = 19
MISO = 16
CS = 20
DC = 22
RESET = 26
BACKLIGHT = 17
HOLD_HIGH = (21,)  # keeps the SD card off the bus

BUTTONS = {"up": 5, "down": 7, "left": 6, "right": 8, "a": 12, "b": 13, "x": 14, "y": 15}
LABELS = {"up": "W", "down": "S", "left": "A", "right": "D", "a": "I", "b": "J", "x": "K", "y": "L"}

I2S = (10, 11, 9)
BATTERY = (29, 3, 0, 2000, 3100)
BATTERY_ENABLE = 25  # for a Sprig with a Pico W
