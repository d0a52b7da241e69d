"""TinyCircuits Thumby Color, under its maker's own firmware and menu."""

from stackwell_boards._controllers import GC9107_SETUP

NAME = "TinyCircuits Thumby Color"
LAUNCHER = "thumby_color"

CONTROLLER = "gc9107"
WIDTH = 128
HEIGHT = 128
INIT = GC9107_SETUP

SPI = 0
SPI_HZ = 80_000_000
SPI_MODE = 3
SCK = 18
MOSI = 19
CS = 17
DC = 16
RESET = 4
BACKLIGHT = 7
BACKLIGHT_HZ = None  # its PWM channel is the speaker's
HOLD_HIGH = (20,)  # turns the amplifier on

BUTTONS = {
    "up": 1,
    "down": 3,
    "left": 0,
    "right": 2,
    "a": 21,
    "b": 25,
    "x": 6,
    "y": 26,
    "press": 22,
}
LABELS = {"x": "LB", "y": "Menu", "press": "RB"}

BUZZER = 23
BATTERY = (29, 2, 0, 2900, 3700)
LINK = None
