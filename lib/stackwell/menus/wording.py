"""Values as the menus word them."""

from stackwell.modes.declarations import TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.modes.declarations import Table
    from stackwell.profile.records import Result


def in_words(words: "Sequence[str]", value: int) -> str:
    """See `declarations.Option`."""
    word = words[min(value, len(words) - 1)]
    return word % value if "%d" in word else word


def clock(ticks: int) -> str:
    """Minutes, seconds and hundredths."""
    seconds = ticks // 60
    return "%d:%02d.%02d" % (seconds // 60, seconds % 60, ticks % 60 * 100 // 60)


def headline(table: "Table", result: "Result") -> str:
    """The first thing that the table ranks by."""
    return in_table_words(table, result.value(table.rank[0]))


def in_table_words(table: "Table", value: int) -> str:
    return clock(value) if abs(table.rank[0]) == TICKS else in_words(table.words, value)
