"""The settings that a board file may hold: their kinds, limits and defaults."""

import difflib
import reprlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from stackwell.controls.pad import NAMES
from stackwell_host.boards import picocalc_keys
from stackwell_host.errors import UserError

BUTTON_NAMES = ("up", "down", "left", "right", "a", "b", "x", "y", "press", "menu", "lid")
# Columns and rows of each controller's picture memory.
MEMORY = {
    "st7789": (240, 320),
    "st7735": (132, 162),
    "ili9341": (240, 320),
    "st7796": (320, 480),
    "gc9107": (128, 160),
}
LONGEST_SIDE = 480
# Controllers that makers often have, and why the game cannot use them.
_NOT_DRIVEN = {
    "it has one colour, and the game needs many": "ssd1305 ssd1306 ssd1309 ssd1315 sh1106 sh1107",
    "over SPI it cannot take 16-bit colour": "ili9481 ili9488",
    "its commands differ from those that the driver sends": "ssd1331 ssd1351 ili9225",
    "its screen is round, and would cut off the cards": "gc9a01",
}
LAUNCHERS = ("thumby_color",)
LAST_PIN = 29
REQUIRED = object()

Reader = Callable[[str, Any], Any]


class Setting(NamedTuple):
    read: Reader
    default: Any = REQUIRED


def nearest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The mend for a word that is not one of the choices."""
    by_case = {choice.lower(): choice for choice in choices}
    for close in difflib.get_close_matches(word.lower(), by_case, n=1):
        return f"did you mean {by_case[close]}?"
    return otherwise or "choose from " + ", ".join(by_case.values())


def _wrong(name: str, value: Any, wanted: str) -> UserError:
    return UserError(f"{name} is {reprlib.repr(value)}; it must be {wanted}")


def number(low: int, high: int, kind: str = "a whole number") -> Reader:
    def read(name: str, value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise _wrong(name, value, f"{kind} from {low} to {high}")
        return value

    return read


def flag(name: str, value: Any) -> bool:
    if value not in (True, False):
        raise _wrong(name, value, "True or False")
    return bool(value)


def record(**parts: Reader) -> Reader:
    def read(name: str, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, tuple) or len(value) != len(parts):
            raise _wrong(name, value, f"({', '.join(parts)})")
        pairs = zip(parts.items(), value, strict=True)
        return tuple(read_part(f"{name} {part}", item) for (part, read_part), item in pairs)

    return read


def table(readers: dict[str, Reader]) -> Reader:
    def read(name: str, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise _wrong(name, value, 'a table such as {"name": value}')
        for key in value:
            if key not in readers:
                raise UserError(f"{name} has an unknown entry {key!r}; {nearest(key, readers)}")
        return {key: readers[key](f'{name}["{key}"]', item) for key, item in value.items()}

    return read


def _optional(read: Reader, default: Any = None) -> Setting:
    return Setting(lambda name, value: None if value is None else read(name, value), default)


def _several(read_item: Reader, example: str) -> Reader:
    def read(name: str, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, tuple):
            raise _wrong(name, value, f"a list such as {example}")
        return tuple(read_item(name, item) for item in value)

    return read


def _text(longest: int) -> Reader:
    def read(name: str, value: Any) -> str:
        if not isinstance(value, str) or not 0 < len(value) <= longest or not value.isprintable():
            raise _wrong(name, value, f"one line of 1 to {longest} characters, in quotes")
        return value

    return read


def _one_of(choices: Iterable[str]) -> Reader:
    def read(name: str, value: Any) -> str:
        if not isinstance(value, str) or value.lower() not in choices:
            raise _wrong(name, value, "one of " + ", ".join(map(repr, choices)))
        return value.lower()

    return read


def _controller(name: str, value: Any) -> Any:
    for why, controllers in _NOT_DRIVEN.items():
        if isinstance(value, str) and value.lower() in controllers.split():
            raise UserError(
                f"Stackwell does not drive the {value.upper()}: {why};"
                f" it drives the {', '.join(MEMORY).upper()}"
            )
    return _one_of(MEMORY)(name, value)


def _key(name: str, value: Any) -> int:
    codes = picocalc_keys.CODES
    if not isinstance(value, str) or value.lower() not in codes:
        words = ", ".join(key for key in codes if len(key) > 1)
        raise _wrong(name, value, f"a letter, a digit or one of {words}, in quotes")
    return codes[value.lower()]


def _arguments(name: str, value: Any) -> bytes:
    if isinstance(value, bytes):
        return value
    return bytes(_several(_byte, "[0x0C, 0x33]")(name, value))


_byte = number(0, 255)
_pin = number(0, LAST_PIN, "a GPIO number")
_millivolts = number(0, 20_000, "millivolts")

SETTINGS = {
    "NAME": Setting(_text(60)),
    "CONTROLLER": Setting(_controller),
    "WIDTH": Setting(number(128, LONGEST_SIDE)),
    "HEIGHT": Setting(number(128, LONGEST_SIDE)),
    "X_OFFSET": Setting(number(0, LONGEST_SIDE - 1), 0),
    "Y_OFFSET": Setting(number(0, LONGEST_SIDE - 1), 0),
    "MADCTL": Setting(_byte, 0),
    "INVERT": Setting(flag, False),
    "INIT": Setting(_several(record(command=_byte, bytes=_arguments), "[(0xB7, [0x35])]"), ()),
    "SPI": Setting(number(0, 1)),
    "SPI_HZ": Setting(number(1_000_000, 1_000_000_000), 21_000_000),
    "SPI_MODE": Setting(number(0, 3), 0),
    "SCK": Setting(_pin),
    "MOSI": Setting(_pin),
    "MISO": _optional(_pin),
    "CS": _optional(_pin),
    "DC": Setting(_pin),
    "RESET": _optional(_pin),
    "BACKLIGHT": _optional(_pin),
    "BACKLIGHT_HZ": _optional(number(100, 100_000), 25_000),
    "BACKLIGHT_ACTIVE_LOW": Setting(flag, False),
    "HOLD_HIGH": Setting(_several(_pin, "[21]"), ()),
    "BUTTONS": Setting(table(dict.fromkeys(BUTTON_NAMES, _pin)), {}),
    "BUTTONS_ACTIVE_HIGH": Setting(flag, False),
    "STICK": _optional(record(x_pin=_pin, y_pin=_pin)),
    "STICK_INVERT": Setting(record(x=flag, y=flag), (False, False)),
    "KEYBOARD": _optional(record(sda=_pin, scl=_pin)),
    "KEYS": Setting(table(dict.fromkeys(NAMES, _key)), {}),
    "LABELS": Setting(table(dict.fromkeys(BUTTON_NAMES, _text(6))), {}),
    "BUZZER": _optional(_pin),
    "BUZZER_RIGHT": _optional(_pin),
    "BUZZER_PULSE_US": _optional(number(10, 10_000, "microseconds")),
    "I2S": _optional(record(sck=_pin, ws=_pin, sd=_pin)),
    "BATTERY": _optional(
        record(
            adc_pin=_pin,
            divider=number(1, 20),
            drop_mv=_millivolts,
            empty_mv=_millivolts,
            full_mv=_millivolts,
        )
    ),
    "BATTERY_ENABLE": _optional(_pin),
    "POWER_OFF": _optional(_pin),
    "LINK": _optional(record(tx=_pin, rx=_pin)),
    "LAUNCHER": _optional(_one_of(LAUNCHERS)),
    "GLASS": Setting(lambda name, value: value, {}),  # read by `glass`
}
_OTHER_NAMES = {"RST": "RESET", "RES": "RESET", "BL": "BACKLIGHT", "BLK": "BACKLIGHT"}
_OTHER_NAMES |= {"SDA": "MOSI", "DIN": "MOSI", "SCL": "SCK", "CLK": "SCK", "BAUDRATE": "SPI_HZ"}


def complete(given: dict[str, Any], default_name: str) -> dict[str, Any]:
    """Check each value and fill in the defaults. The result's keys are in lower case."""
    if "CONTROLLER" in given:  # first, as a part that is not driven explains every other mistake
        _controller("CONTROLLER", given["CONTROLLER"])
    for name in given:
        if name in _OTHER_NAMES:
            raise UserError(f"unknown setting {name}; did you mean {_OTHER_NAMES[name]}?")
        if name not in SETTINGS:
            hint = nearest(name, SETTINGS, otherwise="remove it, or start its name with _")
            raise UserError(f"unknown setting {name}; {hint}")
    given = {"NAME": default_name[:60], **given}
    missing = [name for name, it in SETTINGS.items() if given.get(name, it.default) is REQUIRED]
    if missing:
        raise UserError(f"{', '.join(missing)} must be set; add a line such as {missing[0]} = ...")
    return {
        name.lower(): setting.read(name, given.get(name, setting.default))
        for name, setting in SETTINGS.items()
    }
