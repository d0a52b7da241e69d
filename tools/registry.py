"""Every number of a mode, an option or a table: checked for clashes, and listed for the manual."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from stackwell.modes.declarations import Mode
from stackwell.modes.shared.registry import RESERVED
from stackwell.profile.options import OPTIONS
from stackwell_host.errors import UserError

# What the formats can hold. Beyond these lie the numbers of modes that come from `--mode-file`.
LIMITS = {"mode": 255, "option": 0x10000, "table": 0x10000}
_INTRODUCTION = """# Numbers

[Stored files](formats.md) hold modes, options and tables by these numbers. A released number is
never given a new meaning. `make assets` writes this page from the mode files, `profile/options.py`
and `modes/shared/registry.py`, and stops if a number is taken twice. A mode that comes from
`--mode-file` needs none of them.
"""


class Entry(NamedTuple):
    kind: str
    numbers: range
    owner: str


def entries(modes: Iterable[Mode]) -> list[Entry]:
    """In the order of their numbers. A clash raises UserError."""
    found = sorted(_declared(modes), key=lambda entry: entry.numbers.start)
    for kind, numbers, owner in found:
        if numbers.start < 0 or numbers.stop > LIMITS[kind]:
            limit = LIMITS[kind] - 1
            raise UserError(f"{owner} has {kind} number {numbers.start}; use 0 to {limit}")
    for first, second in combinations(found, 2):
        if first.kind == second.kind and second.numbers.start in first.numbers:
            raise UserError(
                f"{first.kind} number {second.numbers.start} is taken by both {first.owner} and"
                f" {second.owner}; docs/numbers.md shows which are free"
            )
    return found


def check_table_names(modes: Iterable[Mode]) -> None:
    """A table's best replay is stored by the table's name."""
    tables = [(table, mode) for mode in modes for table in mode.tables]
    for (first, one), (second, other) in combinations(tables, 2):
        if first.replay_name() == second.replay_name():
            raise UserError(
                f"the tables {first.name} of {one.name}.py and {second.name} of {other.name}.py"
                f" would share {first.replay_name()}; rename one"
            )


def page(modes: list[Mode]) -> str:
    found = entries(modes)
    check_table_names(modes)
    text = _INTRODUCTION
    for kind in LIMITS:
        text += f"\n## {kind.capitalize()}s\n\n| Number | Is |\n|-|-|\n"
        for _, numbers, owner in (entry for entry in found if entry.kind == kind):
            span = f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else numbers[0]
            text += f"| {span} | {owner} |\n"
    return text


def _declared(modes: Iterable[Mode]) -> Iterator[Entry]:
    yield from (Entry(*row) for row in RESERVED)
    for number, key, *_ in OPTIONS:
        yield _one("option", number, f"{key} of profile/options.py")
    for mode in modes:
        file = f"{mode.name}.py"
        yield _one("mode", mode.number, file)
        yield from (_one("option", each.number, f"{each.key} of {file}") for each in mode.options)
        yield from (_one("table", each.number, f"{each.name} of {file}") for each in mode.tables)


def _one(kind: str, number: int, owner: str) -> Entry:
    return Entry(kind, range(number, number + 1), owner)
