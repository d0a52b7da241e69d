"""The payload of records.sav. Reading changes the profile only once all of it has proved good."""

from struct import unpack_from

from stackwell.engine.game import MAX_TICKS
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats.envelope import Reader, counted, require
from stackwell.profile.profile import MAX_TOTAL
from stackwell.profile.records import KEPT, ROW, ROW_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.profile.profile import Profile


def read_records(version: int, payload: memoryview, profile: "Profile") -> None:
    if version == 1:
        from stackwell.formats.version_1 import upgrade_records

        payload = memoryview(upgrade_records(payload))
    reader = Reader(payload)
    totals = reader.counted("I")
    require(not totals or max(totals) <= MAX_TOTAL)
    finished = reader.counted("I")
    numbers, sizes = reader.counted("H"), reader.counted("H")
    require(len(set(numbers)) == len(numbers) == len(sizes) and sum(sizes) == len(reader.rest))
    tables = {number: _checked(bytes(reader.take(size))) for number, size in zip(numbers, sizes)}
    totals += (0,) * (len(profile.totals) - len(totals))
    if profile.records_changed:  # games were played while the file could not be read
        from stackwell.profile.merge import merged_finished, merged_tables

        tables = merged_tables(tables, profile.tables)
        finished = merged_finished(profile.finished, finished)
    played = tuple(profile.totals)
    profile.tables, profile.finished, profile.totals = tables, finished, list(totals)
    if profile.records_changed:
        profile.add_to_totals(played)


def write_records(profile: "Profile") -> bytes:
    numbers = sorted(profile.tables)
    tables = [profile.tables[number] for number in numbers]
    sizes = counted("H", [len(rows) for rows in tables])
    games = counted("I", profile.totals) + counted("I", profile.finished)
    return games + counted("H", numbers) + sizes + b"".join(tables)


def _checked(rows: bytes) -> bytes:
    at = count = 0
    while at + ROW_SIZE <= len(rows):
        score, ticks, lines, initials, _, details = unpack_from(ROW, rows, at)
        require(score <= MAX_SCORE and ticks <= MAX_TICKS and lines <= MAX_COUNT)
        if not initials.isalpha():  # the usual case skips the slow check
            letters = initials.rstrip(b"\0")
            require(not letters or (min(letters) >= 0x20 and max(letters) <= 0x7E))
        at += ROW_SIZE + 4 * details
        count += 1
    require(at == len(rows) and count <= KEPT)
    return rows
