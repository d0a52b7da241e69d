"""Matches won and lost against each level of the computer.

They are the details of the one row of a table that no mode ranks: won, then lost, by level.
"""

from stackwell.modes.shared.registry import WINS_TABLE
from stackwell.profile.profile import MAX_TOTAL
from stackwell.profile.records import Result, results_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.profile.profile import Profile


def won_and_lost(profile: "Profile", level: int) -> "tuple[int, int]":
    counts = _counts(profile, level)
    return counts[2 * level - 2], counts[2 * level - 1]


def count_match(profile: "Profile", level: int, won: bool) -> None:
    counts, at = _counts(profile, level), 2 * level - 1 - won
    counts[at] = min(counts[at] + 1, MAX_TOTAL)
    profile.set_table(WINS_TABLE, Result(0, 0, 0, "", counts).row())


def _counts(profile: "Profile", level: int) -> "list[int]":
    rows = results_in(profile.tables.get(WINS_TABLE, b""))
    counts = [max(0, count) for count in rows[0].details] if rows else []
    return counts + [0] * (2 * level - len(counts))
