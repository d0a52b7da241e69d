"""What a mode tells the menus and the stored files about itself.

Files hold modes, options and tables by number. A released number is never given a new meaning, an
option never loses a value, and its default never changes: replays rely on all three.
"""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# What a table may rank by. Higher is better; negate one where lower is.
SCORE = const(1)
TICKS = const(2)
LINES = const(3)
DETAIL = const(4)  # the first of the mechanic's `details`; add 1 for the next

SECOND = const(60)  # in ticks

# The groups of the MODES menu, in its order.
SCORING = const(0)
RACES = const(1)
CHALLENGES = const(2)
OTHERS = const(3)


class Option:
    """`words[value]` is how a value reads. The last serves all higher values, and may hold %d."""

    def __init__(
        self,
        number: int,
        key: str,
        default: int,
        values: "Sequence[int]",
        label: str,
        hint: str,
        words: "tuple[str, ...]" = ("%d",),
    ) -> None:
        self.number = number
        self.key = key
        self.default = default
        self.values = values
        self.label = label
        self.hint = hint
        self.words = words

    def value_in(self, stored: "dict[int, int]") -> int:
        value = stored.get(self.number)
        return value if value is not None and value in self.values else self.default


class Table:
    """A table of records. `variant` is an option's key and the value that it must have.

    One that ranks first by least time takes only finished games. `words` are as an option's, for
    the first thing that it ranks by. `medals` are what that must reach, from bronze to platinum.
    """

    def __init__(
        self,
        number: int,
        name: str,
        rank: "tuple[int, ...]" = (SCORE,),
        variant: "tuple[str, int] | None" = None,
        words: "tuple[str, ...]" = ("%d",),
        medals: "tuple[int, ...]" = (),
    ) -> None:
        self.number = number
        self.name = name
        self.rank = rank
        self.variant = variant
        self.words = words
        self.medals = medals

    def is_race(self) -> bool:
        return self.rank[0] == -TICKS

    def short_name(self) -> str:
        return self.name.lower().replace(" ", "-")

    def replay_name(self) -> str:
        return "best-" + self.short_name() + ".replay"


class Mode:
    """`name` is that of its file. `options` are in the order of the arguments of its `rules`.

    `program` is the one that plays it. `about` explains it in up to three lines of 28 letters.
    """

    def __init__(
        self,
        number: int,
        name: str,
        hint: str,
        options: "Sequence[Option]" = (),
        tables: "Sequence[Table]" = (),
        group: int = OTHERS,
        program: str = "solo",
        about: str = "",
    ) -> None:
        self.number = number
        self.name = name
        self.hint = hint
        self.options = options
        self.tables = tables
        self.group = group
        self.program = program
        self.about = about

    def arguments(self, stored: "dict[int, int]") -> "list[int]":
        return [option.value_in(stored) for option in self.options]

    def table_for(self, arguments: "Sequence[int]") -> "Table | None":
        chosen = [(option.key, value) for option, value in zip(self.options, arguments)]
        for table in self.tables:
            if not table.variant or table.variant in chosen:
                return table
        return None


def seconds(*times: int) -> "tuple[int, ...]":
    """In ticks, for the medals of a table that ranks by time."""
    return tuple([time * SECOND for time in times])
