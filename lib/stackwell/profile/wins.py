"""Matches won and lost against each level of the computer."""

from stackwell.profile.counters import FIRST_WIN, total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.profile.profile import Profile


def won_and_lost(profile: "Profile", level: int) -> "tuple[int, int]":
    return total(profile, _key(level, True)), total(profile, _key(level, False))


def count_match(profile: "Profile", level: int, won: bool) -> None:
    profile.count(_key(level, won), 1)


def _key(level: int, won: bool) -> int:
    return FIRST_WIN + 2 * level - 1 - won
