"""ClockworkPi PicoCalc, with a Pico or a Pico 2."""

NAME = "ClockworkPi PicoCalc"

CONTROLLER = "st7796"  # an ST7365P, which takes the same commands
WIDTH = 320
HEIGHT = 320
MADCTL = 0x48
INVERT = True
INIT = (
    (0xF0, b"\xc3"),  # allow the commands that follow
    (0xF0, b"\x96"),
    (0xB1, b"\xa0"),  # frame rate
    (0xB4, b"\x00"),  # column inversion
    (0xB7, b"\xc6"),  # entry mode
    (0xB9, b"\x02\xe0"),
    (0xC0, b"\x80\x06"),  # power control
    (0xC1, b"\x15"),
    (0xC2, b"\xa7"),
    (0xC5, b"\x04"),  # VCOM
    (0xE8, b"\x40\x8a\x00\x00\x29\x19\xaa\x33"),  # output timing
    (0xE0, b"\xf0\x06\x0f\x05\x04\x20\x37\x33\x4c\x37\x13\x14\x2b\x31"),  # gamma
    (0xE1, b"\xf0\x11\x1b\x11\x0f\x0a\x37\x43\x4c\x37\x13\x13\x2c\x32"),
    (0xF0, b"\x3c"),  # forbid them again
    (0xF0, b"\x69"),
)
GLASS = {"size": (320, 320), "origin": (0, 0), "inverted": True}

SPI = 1
SPI_HZ = 40_000_000
SCK = 10
MOSI = 11
MISO = 12
CS = 13
DC = 14
RESET = 15

# The left thumb has the arrows, and the right these letters. No modifier is used: each changes
# what the other keys send.
KEYBOARD = (6, 7)
KEYS = {
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "a": "l",
    "b": "k",
    "x": "j",
    "y": "p",
    "press": "o",
    "menu": "esc",
    "key_select": "enter",
    "key_back": "backspace",
    "key_hard_drop": "space",
    "key_rotate_left": "z",
    "key_rotate_right": "x",
    "key_hold": "c",
}
LABELS = {"a": "L", "b": "K", "x": "J", "y": "P", "press": "O", "menu": "Esc"}

BUZZER = 26
BUZZER_RIGHT = 27
LINK = None  # GP0 and GP1 go to its USB-C bridge, and GP4 and GP5 to its PSRAM
