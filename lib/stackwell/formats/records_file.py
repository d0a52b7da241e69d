"""The payload of records.sav. Reading changes the profile only once all of it has proved good."""

from struct import pack, unpack_from

from stackwell.engine.game import MAX_TICKS
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats.envelope import Reader, counted, require
from stackwell.portable import const
from stackwell.profile import counters
from stackwell.profile.profile import MAX_TOTAL
from stackwell.profile.records import KEPT, PAUSED, ROW, ROW_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from stackwell.profile.profile import Profile

HEAD = "<IIIBH"  # the device, its counter, the table last played; how many counters and tables
TABLE = "<IBH"  # its number, and the sizes of its label and its rows
_MAX_NUMBER = const(0x3FFFFFFF)


class _Stream(Reader):
    """A payload that goes on in `more`, which it uses up."""

    def __init__(self, start: memoryview, more: "Iterable[bytes]") -> None:
        super().__init__(start)
        self.more = iter(more)

    def take(self, size: int) -> memoryview:
        for chunk in self.more if size > len(self.rest) else ():
            self.rest = memoryview(bytes(self.rest) + chunk)
            if size <= len(self.rest):
                break
        return super().take(size)


def read_records(
    version: int, payload: memoryview, profile: "Profile", more: "Iterable[bytes]" = ()
) -> None:
    """The payload may go on in `more`. What the profile has gained without the file is kept."""
    reader = _Stream(payload, more)
    if version < 3:
        from stackwell.formats.version_2 import upgrade_records

        whole = memoryview(bytes(payload) + b"".join(reader.more))
        reader = _Stream(memoryview(upgrade_records(version, whole)), [])
    device, counter, last_table, counter_count, table_count = reader.unpack(HEAD)
    finished = reader.counted("I")
    counts = dict([_read_counter(reader) for _ in range(counter_count)])
    tables, labels = {}, {}
    for _ in range(table_count):
        number, label_size, size = reader.unpack(TABLE)
        if label_size:
            labels[number] = _checked_label(bytes(reader.take(label_size)))
        tables[number] = bytes(reader.take(size))
    for rows in tables.values():  # only now, or its garbage would spread them all over the heap
        checked_rows(rows)
    require(len(tables) == table_count and len(counts) == counter_count)
    require(not (reader.rest or any(reader.more)))
    require(max([counter, last_table] + list(tables)) <= _MAX_NUMBER)

    labels.update(profile.labels)
    if profile.records_changed and (profile.tables or profile.finished):
        from stackwell.profile.merge import merged_finished, merged_tables

        tables = merged_tables(tables, profile.tables, labels)
        finished = merged_finished(profile.finished, finished)
    if counter and profile.device in (device, 0):  # else the file is a copy of another device's
        profile.device, profile.counter = device, counter
    profile.tables, profile.labels, profile.finished = tables, labels, finished
    profile.counters = counts
    profile.last_table = profile.last_table or last_table
    profile.totals = [counters.total(profile, key) for key in range(len(profile.totals))]


def write_records(profile: "Profile") -> bytes:
    return b"".join(records_parts(profile))


def records_parts(profile: "Profile") -> "list[bytes]":
    counts, tables = counters.with_new_counts(profile), profile.tables
    parts = [
        pack(HEAD, profile.device, profile.counter, profile.last_table, len(counts), len(tables)),
        counted("I", profile.finished),
    ]
    for number in sorted(counts):
        parts += [pack("<IB", number, len(counts[number]) // counters.PAIR_SIZE), counts[number]]
    for number in sorted(tables):
        label = profile.labels.get(number, b"")
        parts += [pack(TABLE, number, len(label), len(tables[number])) + label, tables[number]]
    return parts


def _read_counter(reader: Reader) -> "tuple[int, bytes]":
    number, pairs = reader.unpack("<IB")
    counts = bytes(reader.take(pairs * counters.PAIR_SIZE))
    by_key = counters.unpacked(counts)
    require(by_key and max(by_key.values()) <= MAX_TOTAL and counters.packed(by_key) == counts)
    return number, counts


def _checked_label(label: bytes) -> bytes:
    name = label[1 + label[0] :]
    require(label[0] and name[:1].isalpha() and min(name) >= 0x20 and max(name) <= 0x7E)
    return label


def checked_rows(rows: bytes) -> bytes:
    at = count = 0
    while at + ROW_SIZE <= len(rows):
        score, ticks, lines, initials, _, details = unpack_from(ROW, rows, at)
        if score > MAX_SCORE or ticks > MAX_TICKS or lines > MAX_COUNT:
            break  # the `require` below then fails; one for each row would be slower
        if not initials.isalpha():  # the usual case skips the slow check
            letters = initials.rstrip(b"\0")
            require(not letters or (min(letters) >= 0x20 and max(letters) <= 0x7E))
        at += ROW_SIZE + 4 * (details & ~PAUSED)
        count += 1
    require(at == len(rows) and count <= KEPT)
    return rows
