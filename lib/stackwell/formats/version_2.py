"""Turns records of version 2 into version 3. The other kinds of file need no such step."""

from struct import pack

from stackwell.formats.envelope import Reader, counted, require
from stackwell.formats.records_file import HEAD, TABLE, checked_rows
from stackwell.modes.shared.registry import ROUND_TABLES_APART, WINS_TABLE
from stackwell.portable import const
from stackwell.profile.counters import FIRST_WIN, UNKNOWN_DEVICES, packed
from stackwell.profile.records import results_in

_FIRST_VERSUS_TABLE = const(25)
_LEVELS = const(5)


def upgrade_records(version: int, payload: memoryview) -> bytes:
    """Totals and wins did not say who counted them, and matches of any length shared a table."""
    if version == 1:
        from stackwell.formats import version_1

        payload = memoryview(version_1.upgrade_records(payload))
    reader = Reader(payload)
    counts = dict(enumerate(reader.counted("I")[:FIRST_WIN] or (0,)))
    finished = reader.counted("I")
    numbers, sizes = reader.counted("H"), reader.counted("H")
    require(len(set(numbers)) == len(numbers) == len(sizes) and sum(sizes) == len(reader.rest))
    tables = {
        number: checked_rows(bytes(reader.take(size))) for number, size in zip(numbers, sizes)
    }
    for row in results_in(tables.pop(WINS_TABLE, b""), 1):
        for key, count in enumerate(row.details[: 2 * _LEVELS], FIRST_WIN):
            counts[key] = max(0, count)
    for number in range(_FIRST_VERSUS_TABLE, _FIRST_VERSUS_TABLE + _LEVELS):
        for result in results_in(tables.pop(number, b"")):
            rounds = min(max(result.details[0], 1), 3) if result.details else 1  # that it won
            own = number + ROUND_TABLES_APART * (rounds - 1)
            tables[own] = tables.get(own, b"") + result.row()
    parts = [pack(HEAD, 0, 0, 0, 1, len(tables)), counted("I", finished)]
    parts += [pack("<IB", UNKNOWN_DEVICES, len(counts)), packed(counts)]
    parts += [pack(TABLE, number, 0, len(rows)) + rows for number, rows in tables.items()]
    return b"".join(parts)
