"""Which table of records a game belongs in. Like is ranked only with like.

So a match of several rounds has a table of its own, made from the one that its mode declares.
"""

from struct import unpack_from

from stackwell.modes.declarations import Table
from stackwell.modes.shared.listing import all_modes
from stackwell.modes.shared.registry import ROUND_TABLES_APART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from stackwell.modes.declarations import Mode


def table_of(mode: "Mode", arguments: "Sequence[int]") -> "Table | None":
    table = mode.table_for(arguments)
    return _for_rounds(table, arguments[1]) if table and _is_match(mode) else table


def tables_of(mode: "Mode") -> "Iterator[Table]":
    """One at a time, as Versus has dozens."""
    for table in mode.tables:
        for rounds in _rounds_of(mode):
            yield _for_rounds(table, rounds)


def numbers_of(mode: "Mode", table: Table) -> "list[int]":
    """The numbers of a declared table and of its longer matches' tables, without making them."""
    return [_number(table, rounds) for rounds in _rounds_of(mode)]


def all_tables(labels: "dict[int, bytes]") -> "Iterator[Table]":
    """Those of every mode, and then those that only their `labels` still tell of."""
    left = dict(labels)
    for mode in all_modes():
        for table in tables_of(mode):
            left.pop(table.number, None)
            yield table
    for number in sorted(left):
        label = left[number]
        rank = unpack_from("%db" % label[0], label, 1)
        yield Table(number, label[1 + label[0] :].decode(), rank)


def _is_match(mode: "Mode") -> bool:
    """Its options begin with the opponent and the rounds that win."""
    return mode.program == "versus"


def _rounds_of(mode: "Mode") -> "Sequence[int]":
    return mode.options[1].values if _is_match(mode) else (1,)


def _number(table: Table, rounds: int) -> int:
    return table.number + ROUND_TABLES_APART * (rounds - 1)


def _for_rounds(table: Table, rounds: int) -> Table:
    if rounds == 1:
        return table
    number, name = _number(table, rounds), "%s TO %d" % (table.name, rounds)
    return Table(number, name, table.rank, table.variant, table.words, table.medals)
