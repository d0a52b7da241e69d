"""Medals. None is stored: each follows from a result and the marks that its table declares."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.modes.declarations import Table
    from stackwell.profile.records import Result

NO_MEDAL = const(0)
BRONZE = const(1)
SILVER = const(2)
GOLD = const(3)
PLATINUM = const(4)
MEDAL_NAMES = ("", "BRONZE", "SILVER", "GOLD", "PLATINUM")


def medal_of(table: "Table", result: "Result") -> int:
    """The caller leaves out a game that does not rank, such as a race that was not finished."""
    field = table.rank[0]
    value = result.value(field)
    return sum([value >= mark if field > 0 else value <= mark for mark in table.medals])


def gap_to_next(table: "Table", result: "Result") -> int:
    """How much it lacks for the medal after its own, or 0 if the table has no higher one."""
    medal = medal_of(table, result)
    return gap(table, result, table.medals[medal]) if medal < len(table.medals) else 0


def gap(table: "Table", result: "Result", mark: int) -> int:
    """How far short of a mark it is, in what the table ranks first. Beyond it, that is negative."""
    field = table.rank[0]
    return mark - result.value(field) if field > 0 else result.value(field) - mark
