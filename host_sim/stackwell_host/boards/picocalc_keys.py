"""The keys of a PicoCalc that a board file can name, and the codes that its keyboard sends."""

import string

# Shift, Alt, Ctrl and Caps Lock are left out: they change what the other keys send.
CODES = {key: ord(key) for key in string.ascii_lowercase + string.digits} | {
    "backspace": 0x08,
    "tab": 0x09,
    "enter": 0x0A,
    "space": 0x20,
    "esc": 0xB1,
    "left": 0xB4,
    "up": 0xB5,
    "down": 0xB6,
    "right": 0xB7,
}
NAMES = {code: key for key, code in CODES.items()}
