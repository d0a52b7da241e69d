"""The positions on a keyboard: each one's W3C `code`, USB usage number and name on a US layout."""

from string import ascii_uppercase
from typing import NamedTuple


class Key(NamedTuple):
    usage: int  # which is also SDL's scancode
    name: str  # one character only if the layout decides what the key types


def _run(first_usage: int, names: dict[str, str]) -> dict[str, Key]:
    return {code: Key(usage, names[code]) for usage, code in enumerate(names, first_usage)}


KEYS = {
    **_run(4, {f"Key{letter}": letter for letter in ascii_uppercase}),
    **_run(30, {f"Digit{digit}": digit for digit in "1234567890"}),
    **_run(40, {"Enter": "ENTER", "Escape": "ESC", "Backspace": "BKSP", "Tab": "TAB"}),
    **_run(44, {"Space": "SPACE", "Minus": "-", "Equal": "=", "BracketLeft": "["}),
    **_run(48, {"BracketRight": "]", "Backslash": "\\"}),
    **_run(51, {"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": "."}),
    **_run(56, {"Slash": "/", "CapsLock": "CAPS"}),
    **_run(58, {f"F{number}": f"F{number}" for number in range(1, 13)}),
    **_run(70, {"PrintScreen": "PRINT", "ScrollLock": "SCROLL", "Pause": "PAUSE", "Insert": "INS"}),
    **_run(74, {"Home": "HOME", "PageUp": "PG UP", "Delete": "DEL", "End": "END"}),
    **_run(78, {"PageDown": "PG DN", "ArrowRight": "RIGHT", "ArrowLeft": "LEFT"}),
    **_run(81, {"ArrowDown": "DOWN", "ArrowUp": "UP", "NumLock": "NUM", "NumpadDivide": "NUM /"}),
    **_run(85, {"NumpadMultiply": "NUM *", "NumpadSubtract": "NUM -", "NumpadAdd": "NUM +"}),
    **_run(88, {"NumpadEnter": "N.ENTER"}),
    **_run(89, {f"Numpad{digit}": f"NUM {digit}" for digit in "1234567890"}),
    **_run(99, {"NumpadDecimal": "NUM .", "IntlBackslash": "\\", "ContextMenu": "MENU"}),
    **_run(135, {"IntlRo": "\\"}),
    **_run(137, {"IntlYen": "YEN", "Convert": "CONV", "NonConvert": "NO CONV"}),
    **_run(224, {"ControlLeft": "L CTRL", "ShiftLeft": "L SHIFT", "AltLeft": "L ALT"}),
    **_run(227, {"MetaLeft": "L META", "ControlRight": "R CTRL", "ShiftRight": "R SHIFT"}),
    **_run(230, {"AltRight": "R ALT", "MetaRight": "R META"}),
}
CODES = {key.usage: code for code, key in KEYS.items()}
# The window's own keys, which no action can have.
EDIT_KEYS = "F1"
FULL_SCREEN = "F11"
