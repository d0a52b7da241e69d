"""The best five results of each table. A profile holds them as bytes, which take far less heap."""

from struct import pack, unpack_from

from stackwell.modes.declarations import DETAIL
from stackwell.modes.shared.registry import FIRST_ADDED
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.engine.game import Game
    from stackwell.modes.declarations import Table
    from stackwell.profile.profile import Profile

KEPT = const(5)
ROW = "<III3sbB"  # score, ticks, lines, initials, clear delay, and how many 32-bit details follow
ROW_SIZE = const(17)
PAUSED = const(0x80)  # added to that count
NO_INITIALS = "---"
FIGURES_SIZE = const(12)  # the part before the initials
TOTAL_NAMES = ("GAMES", "SECONDS", "PIECES", "LINES", "QUADS", "T-SPINS", "PERFECTS")


class Result:
    """`clear_delay` is the one it was set with, or -1 if the mode fixes that or it is unknown."""

    def __init__(
        self, score: int, ticks: int, lines: int, initials: str = "", details: "Sequence[int]" = ()
    ) -> None:
        self.score = score
        self.ticks = ticks
        self.lines = lines
        self.initials = initials
        self.details = tuple(details)
        self.clear_delay = -1
        self.paused = False  # of a race

    def value(self, field: int) -> int:
        """A field as `Table.rank` names it. A detail that it lacks is 0."""
        values = (0, self.score, self.ticks, self.lines) + self.details
        return values[abs(field)] if abs(field) < len(values) else 0

    def merit(self, table: "Table") -> "list[int]":
        """The greater is the better result."""
        return [self.value(field) if field > 0 else -self.value(field) for field in table.rank]

    def row(self) -> bytes:
        count = len(self.details)
        initials, last = self.initials.encode(), count + PAUSED * self.paused
        head = pack(ROW, self.score, self.ticks, self.lines, initials, self.clear_delay, last)
        return head + pack("<" + "i" * count, *self.details)


def results_in(rows: bytes, most: int = 255) -> "list[Result]":
    results: list[Result] = []
    at = 0
    while at < len(rows) and len(results) < most:
        score, ticks, lines, initials, clear_delay, last = unpack_from(ROW, rows, at)
        count = last & ~PAUSED
        details = unpack_from("<" + "i" * count, rows, at + ROW_SIZE)
        results.append(Result(score, ticks, lines, initials.rstrip(b"\0").decode(), details))
        results[-1].clear_delay, results[-1].paused = clear_delay, last != count
        at += ROW_SIZE + 4 * count
    return results


def results_of(profile: "Profile", table: "Table", most: int = 255) -> "list[Result]":
    return results_in(profile.tables.get(table.number, b""), most)


def ranks(table: "Table", result: Result, won: bool) -> bool:
    """Whether it can be set beside the table's other results."""
    return won if table.is_race() else any(result.merit(table))


def enter(profile: "Profile", table: "Table", result: Result, won: bool) -> int:
    """Keep a result if it ranks. Returns its place from 1, or 0. A tie goes to the older.

    Only the details that the table ranks by are kept.
    """
    if not ranks(table, result, won):
        return 0
    merit = result.merit(table)
    results = results_of(profile, table)
    place = sum([other.merit(table) >= merit for other in results])
    if place >= KEPT:
        return 0
    results.insert(place, results_in(result.row())[0])
    results[place].details = result.details[: max(0, max(map(abs, table.rank)) + 1 - DETAIL)]
    _keep(profile, table, results)
    return place + 1


def set_initials(profile: "Profile", table: "Table", place: int, initials: str) -> None:
    results = results_of(profile, table)
    results[place - 1].initials = initials
    _keep(profile, table, results)


def set_splits(profile: "Profile", table: "Table", splits: "Sequence[int]") -> None:
    """They are the details of a race's best result. The others lose theirs, to spare the heap."""
    results = results_of(profile, table)
    for result in results:
        result.details = tuple(splits) if result is results[0] else ()
    _keep(profile, table, results)


def totals_of(game: "Game") -> "tuple[int, ...]":
    """What a game adds, in the order of TOTAL_NAMES."""
    score = game.score
    counts = (1, game.ticks // 60, score.pieces, score.lines, score.clears[3])
    return counts + (score.spins, score.perfects)


def _keep(profile: "Profile", table: "Table", results: "list[Result]") -> None:
    profile.set_table(table.number, b"".join([result.row() for result in results[:KEPT]]))
    if table.number >= FIRST_ADDED:  # its results must outlast its mode
        rank = pack("B" + "b" * len(table.rank), len(table.rank), *table.rank)
        profile.labels[table.number] = rank + table.name.encode()
