"""Makes one records.sav of two."""

from stackwell.formats import envelope
from stackwell.formats.records_file import read_records, write_records
from stackwell.profile import counters
from stackwell.profile.merge import merged_finished, merged_tables
from stackwell.profile.profile import Profile


def records_in(content: bytes) -> Profile:
    profile = Profile({})
    version, payload = envelope.unseal(content, envelope.RECORDS)
    read_records(version, payload, profile)
    return profile


def join_records(old: bytes, new: bytes) -> bytes:
    ours, theirs = records_in(old), records_in(new)
    before = write_records(ours)
    theirs.labels.update(ours.labels)
    ours.labels = theirs.labels
    ours.tables = merged_tables(ours.tables, theirs.tables, ours.labels)
    ours.finished = merged_finished(ours.finished, theirs.finished)
    ours.last_table = ours.last_table or theirs.last_table
    for number, counter in theirs.counters.items():
        counts = counters.unpacked(ours.counters.get(number, b""))
        for key, count in counters.unpacked(counter).items():
            counts[key] = max(counts.get(key, 0), count)
        ours.counters[number] = counters.packed(counts)
    after = write_records(ours)
    return old if after == before else envelope.seal(envelope.RECORDS, after)


def disowned(content: bytes) -> bytes:
    """Its device may have counted on since, so on this copy even that one starts a new counter."""
    records = records_in(content)
    if not records.counter:
        return content
    records.device = records.counter = 0
    return envelope.seal(envelope.RECORDS, write_records(records))


def with_game_unfinished(content: bytes, seed: int) -> bytes:
    records = records_in(content)
    if not records.has_finished(seed):
        return content
    records.set_finished(seed, False)
    return envelope.seal(envelope.RECORDS, write_records(records))
