"""The payloads of options.sav and records.sav.

A reader changes the profile only once the whole payload has proved good. A writer is given the
payload now stored, to carry over what a later release or another board put there.
"""

from struct import pack, unpack_from

from stackwell.controls.gestures import CHORD, LONG
from stackwell.controls.keymap import ACTIONS, PAUSE
from stackwell.controls.pad import MENU, NOTHING
from stackwell.formats.envelope import Reader, counted, require
from stackwell.portable import const
from stackwell.profile.options import OPTIONS, defaults
from stackwell.profile.profile import MAX_TOTAL
from stackwell.profile.records import KEPT, ROW, ROW_SIZE, TABLES, is_race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap
    from stackwell.profile.profile import Profile

# The engine's caps, repeated because it is not loaded at boot.
_MAX_SCORE = const(99_999_999)
_MAX_TICKS = const(21_599_999)
_MAX_LINES = const(999_999)


def read_options(payload: memoryview, profile: "Profile") -> None:
    reader = Reader(payload)
    values = reader.counted("H")
    for option, value in zip(OPTIONS, values):
        require(value in option[2])
    scheme, gestures, initials = reader.unpack("9s9s3s")
    initials = _initials(initials)
    theme = str(reader.rest, "utf-8")
    require(len(initials) == 3 and len(reader.rest) < 256 and "/" not in theme)
    require(not theme or min(theme) >= " ")
    keymap = profile.keymap
    if scheme == bytes(keymap.defaults()):  # a board's defaults tell which buttons it has
        _check_gestures(gestures, keymap)
        keymap.gestures = bytearray(gestures)
    for option, value in zip(OPTIONS, values):
        profile.options[option[0]] = value
    profile.initials = initials
    profile.theme = theme


def write_options(profile: "Profile", stored: "memoryview | None") -> "bytes | None":
    """None if there is nothing worth starting a file for."""
    values = [profile.options[option[0]] for option in OPTIONS]
    scheme = bytes(profile.keymap.defaults())
    mapping = scheme + bytes(profile.keymap.gestures)
    remapped = mapping != scheme * 2
    if stored is not None:
        reader = Reader(stored)
        old = reader.counted("H")
        while len(values) > len(old) and values[-1] == OPTIONS[len(values) - 1][1]:
            values.pop()  # an upgrade alone is no reason to write
        values.extend(old[len(values) :])
        old_mapping = bytes(reader.take(2 * ACTIONS))
        if not remapped and old_mapping[:ACTIONS] != scheme:
            mapping = old_mapping
    elif not (
        remapped or profile.theme or profile.initials != "AAA" or profile.options != defaults()
    ):
        return None
    initials = pack("3s", (profile.initials + "   ").encode())
    return counted("H", values) + mapping + initials + profile.theme.encode()


def read_records(payload: memoryview, profile: "Profile") -> None:
    reader = Reader(payload)
    totals = reader.counted("I")
    require(not totals or max(totals) <= MAX_TOTAL)
    sizes = reader.counted("B")
    require(len(reader.rest) == sum(sizes) * ROW_SIZE)
    tables = [_read_table(reader, size, is_race(table[0])) for table, size in zip(TABLES, sizes)]
    profile.records.fold()[: len(tables)] = tables
    for i in range(min(len(totals), len(profile.totals))):
        profile.totals[i] = totals[i]


def write_records(profile: "Profile", stored: "memoryview | None") -> "bytes | None":
    """None if there is nothing worth starting a file for."""
    totals, rows = list(profile.totals), list(profile.records.rows())
    sizes = [len(table) // ROW_SIZE for table in rows]
    if stored is not None:
        reader = Reader(stored)
        totals.extend(reader.counted("I")[len(totals) :])
        old_sizes = reader.counted("B")
        reader.take(sum(old_sizes[: len(sizes)]) * ROW_SIZE)
        rows.append(bytes(reader.rest))
        sizes.extend(old_sizes[len(sizes) :])
    elif not (any(rows) or any(totals)):
        return None
    return counted("I", totals) + counted("B", sizes) + b"".join(rows)


def _read_table(reader: Reader, size: int, race: bool) -> bytes:
    require(size <= KEPT)
    rows = bytes(reader.take(size * ROW_SIZE))
    rank_before = -_MAX_SCORE
    for at in range(0, len(rows), ROW_SIZE):
        score, ticks, lines, initials = unpack_from(ROW, rows, at)
        rank = ticks if race else -score
        within_caps = score <= _MAX_SCORE and ticks <= _MAX_TICKS and lines <= _MAX_LINES
        require(within_caps and rank >= rank_before)
        rank_before = rank
        if not initials.isalpha():  # the usual case is spared the slow check
            _initials(initials)
    return rows


def _initials(padded: bytes) -> str:
    letters = padded.rstrip(b"\0")
    require(not letters or (min(letters) >= 0x20 and max(letters) <= 0x7E))
    return letters.decode()


def _check_gestures(gestures: bytes, keymap: "Keymap") -> None:
    require(gestures[PAUSE] != NOTHING)
    bound = [gesture for gesture in gestures if gesture != NOTHING]
    for gesture in bound:
        button = gesture & ~LONG
        require(bound.count(gesture) == 1 and (button < MENU or button == CHORD))
        try:
            keymap.describe(gesture)
        except KeyError:  # the board has no such button
            require(False)
