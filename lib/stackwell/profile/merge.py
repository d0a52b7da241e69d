"""Joins two sets of results. Neither the order of joining nor doing it again makes a difference."""

from stackwell.profile.profile import FINISHED_KEPT
from stackwell.profile.records import KEPT, NO_INITIALS, results_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.modes.declarations import Table
    from stackwell.profile.records import Result

    Tables = dict[int, bytes]


def merged_tables(ours: "Tables", theirs: "Tables", labels: "Tables") -> "Tables":
    """A table that only a later release can rank stays ours, if we have it."""
    merged = dict(theirs)
    merged.update(ours)
    if any([ours.get(number, rows) != rows for number, rows in theirs.items()]):
        from stackwell.profile.tables import all_tables  # here, to spare the stack

        for table in all_tables(labels):
            number = table.number
            if number in theirs and merged[number] != theirs[number]:
                merged[number] = _merged_rows(table, ours[number], theirs[number])
    return merged


def merged_finished(ours: "tuple[int, ...]", theirs: "tuple[int, ...]") -> "tuple[int, ...]":
    return (tuple([seed for seed in theirs if seed not in ours]) + ours)[-FINISHED_KEPT:]


def standing(table: "Table", result: "Result") -> "list[int]":
    """The greater is the better. Ties are broken by the figures, so that every device agrees."""
    return result.merit(table) + [result.score, -result.ticks, result.lines]


def _merged_rows(table: "Table", ours: bytes, theirs: bytes) -> bytes:
    """The same figures are the same game, whatever its initials."""
    results = results_in(ours)
    unmatched = results[:]
    for result in results_in(theirs):
        same = [each for each in unmatched if standing(table, each) == standing(table, result)]
        if same:
            unmatched.remove(same[0])
        if same and same[0].initials == NO_INITIALS:
            results.remove(same[0])
        if not same or same[0].initials == NO_INITIALS:
            results.append(result)
    results.sort(key=lambda result: (standing(table, result), result.initials), reverse=True)
    return b"".join([result.row() for result in results[:KEPT]])
