"""Turns version 1 of options, records and games into version 2, which the readers then check.

Everything here describes files that players already have, so none of it may follow later changes.
"""

from stackwell.controls.actions import PAUSE
from stackwell.controls.keymap import HAS_PAD, HAS_PRESS, HAS_X, HAS_Y, UNSET
from stackwell.controls.pad import LEFT, NOTHING, PRESS, X, Y
from stackwell.formats.envelope import Reader, counted, require
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_ROW_SIZE = const(15)
_KEYS = const(8)  # a mapping held these, and then pause
_CLASSIC_TABLE = const(9)
_BAG_OPTION = const(6)  # of Custom


def upgrade_options(payload: memoryview) -> bytes:
    """An option's place was its number. A board's default mapping told which buttons it had."""
    reader = Reader(payload)
    values = reader.counted("H")
    options = counted("H", range(len(values))) + counted("H", values)
    defaults, gestures = list(reader.take(_KEYS + 1)), list(reader.take(_KEYS + 1))
    if gestures == defaults:
        return options + counted("B", ()) + bytes(reader.rest)
    marks = ((LEFT, HAS_PAD), (X, HAS_X), (Y, HAS_Y), (PRESS, HAS_PRESS))
    layout = sum([bit for button, bit in marks if button in defaults])
    require(UNSET not in gestures and gestures[_KEYS] != NOTHING)
    mapping = gestures[:_KEYS] + [UNSET] * (PAUSE - _KEYS) + gestures[_KEYS:]
    return options + counted("B", (layout,)) + counted("B", mapping) + bytes(reader.rest)


def upgrade_records(payload: memoryview) -> bytes:
    """A table's place was its number, and a result had neither clear delay nor details."""
    reader = Reader(payload)
    totals, counts = reader.counted("I"), reader.counted("B")
    require(len(reader.rest) == sum(counts) * _ROW_SIZE)
    old = bytes(reader.rest)
    rows = b""
    for number, count in enumerate(counts):
        end = b"\xff\0" if number == _CLASSIC_TABLE else b"\x14\0"  # it was always 20 frames
        for _ in range(count):
            rows, old = rows + old[:_ROW_SIZE] + end, old[_ROW_SIZE:]
    numbers = [number for number, count in enumerate(counts) if count]
    sizes = [counts[number] * (_ROW_SIZE + 2) for number in numbers]
    return (
        counted("I", totals) + counted("I", ()) + counted("H", numbers) + counted("H", sizes) + rows
    )


def game_sections(reader: Reader, mode: str, arguments: "list[int]") -> "list[Sequence[int]]":
    """The state of a game, as the sections that `game_file` reads."""
    session = reader.unpack("<BI")
    das, arr, drop_guard, soft_drop, keep_charge, slip_filter = reader.unpack("6B")
    handling = (das, arr, soft_drop, drop_guard, keep_charge, slip_filter)
    game = reader.unpack("<IIIHBBBBBBbbBBB")
    piece = reader.unpack("<bbbbBBBIB")
    auto_shift = reader.unpack("bbbB")
    score = reader.unpack("<IIIIhhBBBBBBIIII")
    full_rows, poses = reader.counted("B"), reader.unpack("BB")
    lists: list[Sequence[int]] = [full_rows, poses]
    lists += [reader.counted("B") for _ in range(3)]
    queue, dealer = reader.unpack("BB"), reader.unpack("<HHH")
    if mode == "classic":
        dealer += reader.unpack("B")
    elif mode != "custom" or arguments[_BAG_OPTION]:
        dealer += reader.counted("B") + reader.unpack("B")
    mechanic = reader.unpack({"dig": "<BBBHHH", "squares": "<BBbbII"}.get(mode, "<"))
    return lists + [session, handling, game, piece, auto_shift, score, queue, dealer, (), mechanic]
