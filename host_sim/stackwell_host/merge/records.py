"""Makes one records.sav of two."""

from stackwell.formats import envelope
from stackwell.formats.records_file import read_records, write_records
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
    ours.tables = merged_tables(ours.tables, theirs.tables)
    ours.finished = merged_finished(ours.finished, theirs.finished)
    # Games that both sides know of must not count twice, and a total does not say which those are.
    ours.totals += [0] * (len(theirs.totals) - len(ours.totals))
    for at, total in enumerate(theirs.totals):
        ours.totals[at] = max(ours.totals[at], total)
    after = write_records(ours)
    return old if after == before else envelope.seal(envelope.RECORDS, after)


def with_game_unfinished(content: bytes, seed: int) -> bytes:
    records = records_in(content)
    if not records.has_finished(seed):
        return content
    records.set_finished(seed, False)
    return envelope.seal(envelope.RECORDS, write_records(records))
