"""A mode as saves and replays hold it: a built-in one by its number, and an added one by name."""

from stackwell.formats.envelope import MissingMode, Reader, counted, require, require_known
from stackwell.modes.shared.names import ADDED, NAMES
from stackwell.portable import const

# What follows it in a save: width, height, score, lines, ticks, and how many cells. It is here so
# that saving, in a full heap, loads no reader.
SUMMARY = "<BBIIIH"

_NAME_FOLLOWS = const(255)
_LONGEST = const(16)


def mode_bytes(name: str) -> bytes:
    if name in NAMES:
        return bytes((NAMES.index(name),))
    return bytes((_NAME_FOLLOWS,)) + counted("B", name.encode())


def read_any_mode(reader: Reader) -> str:
    """Its name, whether it is installed or not. Empty for a number that this release lacks."""
    number = reader.take(1)[0]
    if number != _NAME_FOLLOWS:
        return NAMES[number] if number < len(NAMES) else ""
    name = bytes(reader.take(reader.take(1)[0]))
    require(0 < len(name) <= _LONGEST and min(name) > 0x20 and max(name) < 0x7F)
    return name.decode()


def read_mode(reader: Reader) -> str:
    name = read_any_mode(reader)
    require_known(name)
    if name not in NAMES and name not in ADDED.values():
        raise MissingMode(name)
    return name
