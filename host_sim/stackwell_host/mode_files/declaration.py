"""Checks a mode file's MODE, and gives it numbers and table names that are its own.

The numbers that the file states are ignored. Each is made from a name instead, beyond all that
a built-in mode may take.
"""

import copy
import re
import zlib
from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

from stackwell.engine.scoring import MAX_SCORE
from stackwell.modes.declarations import DETAIL, OTHERS, Mode, Option, Table
from stackwell.modes.shared.catalogue import MODES
from stackwell_host.mode_files.source import file_of

T = TypeVar("T")

MOST_OPTIONS = 10
MOST_TABLES = 8
MOST_DETAILS = 8
_MOST_VALUES = 50
_MOST_WORDS = 20
_MEDALS = 4
_ABOUT_LINES = 3
_LONGEST_TEXT = 40
_LONGEST_TABLE_NAME = 28
_FIRST_NUMBER = 0x10000
_NUMBERS = 0x3F000000  # so that each is a small integer on the device
_NAME = re.compile(r"[a-z][a-z0-9_]{0,15}")
# A table's name starts with its mode's, and so does its replay's.
_TAKEN = {"last", "practice"} | {
    table[1].split()[0].lower() for *_, rows in MODES for table in rows
}


class Mistake(Exception):  # noqa: N818
    """In a declaration."""


def own(declared: object) -> Mode:
    """A checked copy. It shares nothing with `declared`, which may be part of a built-in mode."""
    if not isinstance(declared, Mode):
        raise Mistake("a mode file needs MODE = Mode(number, name, hint, ...)")
    name = _name(declared.name)
    options = [_option(name, each) for each in _some(declared.options, Option, MOST_OPTIONS)]
    tables = [_table(name, each, options) for each in _some(declared.tables, Table, MOST_TABLES)]
    _require(declared.group in range(OTHERS + 1), "the group must be one of declarations.py's")
    _unique([option.key for option in options], "options have the key")
    _unique([table.replay_name() for table in tables], "tables would share")
    _require(declared.program == "solo", "an added mode is played by the program solo")
    lines = str(declared.about).splitlines()
    _require(len(lines) <= _ABOUT_LINES, f"about may have up to {_ABOUT_LINES} lines")
    about = "\n".join(map(_text, lines))
    head = number_of(name), name, _text(declared.hint)
    return Mode(*head, tuple(options), tuple(tables), declared.group, about=about)


def number_of(*names: str) -> int:
    return _FIRST_NUMBER + zlib.crc32("/".join(names).encode()) % _NUMBERS


def as_source(mode: Mode) -> str:
    """Statements that make MODE again."""
    options, tables = (
        "".join(f"_{type(each).__name__}{_arguments(each)}, " for each in declared)
        for declared in (mode.options, mode.tables)
    )
    return (
        "from stackwell.modes.declarations import Mode as _Mode, Option as _Option, Table as _Table"
        f"\nMODE = _Mode({mode.number}, {mode.name!r}, {mode.hint!r},"
        f" ({options}), ({tables}), {mode.group}, {mode.program!r}, {mode.about!r})\n"
    )


def catalogue_row(mode: Mode) -> tuple[object, ...]:
    """As `modes/shared/catalogue.py` has them."""
    head = [value for key, value in vars(mode).items() if key not in ("options", "tables")]
    return (*head, tuple(map(_arguments, mode.options)), tuple(map(_arguments, mode.tables)))


def _arguments(declared: Option | Table) -> tuple[object, ...]:
    return tuple(vars(declared).values())


def _name(given: object) -> str:
    name = str(given).lower()
    _require(
        _NAME.fullmatch(name),
        f"the name {given!r} must be a letter and up to 15 more letters, digits or underscores",
    )
    is_taken = name in _TAKEN or file_of(f"stackwell.modes.{name}")
    _require(not is_taken, f"the game already uses the name {name!r}; give the mode another")
    return name


def _option(mode: str, declared: Option) -> Option:
    key, default = _text(declared.key), declared.default
    values = tuple(islice(declared.values, _MOST_VALUES + 1))
    _require(
        len(values) <= _MOST_VALUES and all(_is_within(value, 0, 0xFFFF) for value in values),
        f"the option {key} may have up to {_MOST_VALUES} values, each a whole number to 65535",
    )
    _require(default in values, f"the default of the option {key} is not one of its values")
    label, hint, words = _text(declared.label), _text(declared.hint), _words(declared.words)
    number = number_of(mode, key)
    return Option(number, key, int(default), tuple(map(int, values)), label, hint, words)


def _table(mode: str, declared: Table, options: Sequence[Option]) -> Table:
    table = copy.copy(declared)
    table.name = _table_name(mode, _text(declared.name))
    table.number = number_of(mode, table.name)
    table.words = _words(declared.words)
    table.rank = tuple(_some(declared.rank, int, 3))
    _require(
        table.rank and all(0 < abs(field) < DETAIL + MOST_DETAILS for field in table.rank),
        f"the table {declared.name} must rank by SCORE, TICKS, LINES or DETAIL",
    )
    table.medals = tuple(_some(declared.medals, int, _MEDALS))
    _require(
        len(table.medals) in (0, _MEDALS)
        and all(_is_within(n, 0, MAX_SCORE) for n in table.medals),
        f"the table {declared.name} needs four medals or none",
    )
    choices = [(option.key, value) for option in options for value in option.values]
    _require(
        table.variant is None or table.variant in choices,
        f"the variant of the table {declared.name} is not an option's key and one of its values",
    )
    return table


def _table_name(mode: str, given: str) -> str:
    """HARD of the mode tide becomes TIDE HARD."""
    prefix = mode.upper()
    rest = re.sub(rf"^{prefix.replace('_', '[ _-]')}\b", "", given.upper())
    name = " ".join([prefix, *rest.split()])
    _require(
        re.fullmatch(rf"[\w +.-]{{1,{_LONGEST_TABLE_NAME}}}", name),
        f"the table {name} needs a name of up to {_LONGEST_TABLE_NAME} letters, digits and spaces",
    )
    return name


def _words(given: object) -> tuple[str, ...]:
    words = tuple(map(_text, _some(given, str, _MOST_WORDS)))
    _require(words, "an option or a table needs at least one word for its values")
    for word in words:
        is_sound = "%d" not in word or word.replace("%%", "").count("%") == 1
        _require(is_sound, f"{word!r} may hold one %d, and %% for a percent sign")
    return words


def _text(given: object) -> str:
    is_text = isinstance(given, str) and given.isascii() and given.isprintable()
    _require(
        is_text and len(str(given)) <= _LONGEST_TEXT,
        f"{given!r:.60} must be a string of up to {_LONGEST_TEXT} ASCII characters",
    )
    return str(given)


def _some(given: object, kind: type[T], most: int) -> Sequence[T]:
    name = kind.__name__
    if not (isinstance(given, tuple | list) and all(isinstance(each, kind) for each in given)):
        raise Mistake(f"expected a tuple of {name}; with only one, mind the comma: ({name}(...),)")
    _require(len(given) <= most, f"{len(given)} of {name} are too many; the most is {most}")
    return given


def _is_within(value: object, least: int, most: int) -> bool:
    return isinstance(value, int) and least <= value <= most


def _unique(names: list[str], what: str) -> None:
    for name in names:
        _require(names.count(name) == 1, f"two {what} {name}; rename one")


def _require(condition: object, why: str) -> None:
    if not condition:
        raise Mistake(why)
