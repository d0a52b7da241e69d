"""The ladder as the menus see it: whom the player has beaten, and who is next."""

from stackwell.portable import const
from stackwell.profile.wins import won_and_lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.profile.profile import Profile

RUNGS = const(12)
BELOW_FIRST_RUNG = const(5)  # a rung's level is this much more than its number


def rung_of(level: int) -> int:
    """From 1, or 0 for an opponent that is not on the ladder."""
    return max(0, level - BELOW_FIRST_RUNG)


def beaten_rungs(profile: "Profile") -> "list[int]":
    rungs = range(1, RUNGS + 1)
    return [rung for rung in rungs if won_and_lost(profile, BELOW_FIRST_RUNG + rung)[0]]


def next_level(profile: "Profile") -> int:
    """That of the rung above the highest that has been beaten, or else of the top one."""
    return BELOW_FIRST_RUNG + min(max([0] + beaten_rungs(profile)) + 1, RUNGS)
