"""What a history says: a figure for each game, the mean of the latest five, and the trend."""

from stackwell.formats.history_file import FINESSE, FLAGS, PIECES, RANKS, TICKS, VALUE
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.history_file import Row

RESULT = const(0)
PACE = const(1)  # hundredths of a piece a second
CLEAN = const(2)  # the percentage of pieces with no finesse fault
NO_FIGURE = const(-1)
RUN = const(5)  # games in a mean


def figure(row: "Row", kind: int) -> int:
    """A race that was lost has no result, but it had a pace."""
    if kind == RESULT:
        return max(row[VALUE], 0) if row[FLAGS] & RANKS else NO_FIGURE
    return row[PIECES] * 6000 // max(row[TICKS], 1) if kind == PACE else row[FINESSE]


def running_means(figures: "list[int]") -> "list[int]":
    """At each game, the mean of the latest five to have a figure, or of as many as there are."""
    means, run = [], []
    for each in figures:
        if each != NO_FIGURE:
            run.append(each)
            del run[:-RUN]
        means.append((sum(run) + len(run) // 2) // len(run) if run else NO_FIGURE)
    return means


def trend(figures: "list[int]") -> "int | None":
    """The change, in percent, from up to five games to as many after them, which are the latest."""
    known = [each for each in figures if each != NO_FIGURE]
    size = min(RUN, len(known) // 2)
    if not size:
        return None
    before, now = sum(known[-2 * size : -size]), sum(known[-size:])
    change = (200 * abs(now - before) + before) // max(2 * before, 1)
    return min(change, 999) if now >= before else -change
