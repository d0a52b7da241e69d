"""Joins two sets of records. Doing so again with the same second set changes nothing."""

from stackwell.modes.shared.listing import all_modes
from stackwell.profile.profile import FINISHED_KEPT
from stackwell.profile.records import KEPT, results_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.modes.declarations import Table


def merged_tables(ours: "dict[int, bytes]", theirs: "dict[int, bytes]") -> "dict[int, bytes]":
    """A table that only a later release can rank stays ours, if we have it."""
    merged = dict(theirs)
    merged.update(ours)
    for mode in all_modes():
        for table in mode.tables:
            if table.number in ours and table.number in theirs:
                merged[table.number] = _merged_rows(table, ours[table.number], theirs[table.number])
    return merged


def merged_finished(ours: "tuple[int, ...]", theirs: "tuple[int, ...]") -> "tuple[int, ...]":
    return (tuple([seed for seed in theirs if seed not in ours]) + ours)[-FINISHED_KEPT:]


def _merged_rows(table: "Table", ours: bytes, theirs: bytes) -> bytes:
    """The same figures are the same game, whatever its initials. A tie goes to ours."""
    results = results_in(ours)
    known = [(result.score, result.ticks, result.lines) for result in results]
    for result in results_in(theirs):
        if (result.score, result.ticks, result.lines) not in known:
            merit = result.merit(table)
            results.insert(sum([other.merit(table) >= merit for other in results]), result)
    return b"".join([result.row() for result in results[:KEPT]])
