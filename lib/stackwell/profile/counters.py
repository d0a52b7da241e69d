"""Totals and wins, as one counter for each device that has played.

A device only ever raises its own counter, so of two copies of a counter the larger is the later,
and merging in any order counts each game once. A figure is the sum over all the counters.
"""

from struct import pack, unpack_from

from stackwell.portable import const
from stackwell.profile.profile import MAX_TOTAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.profile.profile import Profile

UNKNOWN_DEVICES = const(0)  # the counter that holds what versions 1 and 2 counted
FIRST_WIN = const(16)  # a key. The totals lie below it, and from it on won and lost by level
MOST_LEVELS = const(120)  # as a key is a byte
PAIR_SIZE = const(5)
MOST = const(48)

_PAIR = "<BI"  # a key and its count


def packed(counts: "dict[int, int]") -> bytes:
    return b"".join([pack(_PAIR, key, counts[key]) for key in sorted(counts)])


def unpacked(counter: bytes) -> "dict[int, int]":
    return dict([unpack_from(_PAIR, counter, at) for at in range(0, len(counter), PAIR_SIZE)])


def total(profile: "Profile", key: int) -> int:
    count = profile.new_counts.get(key, 0)
    for counter in profile.counters.values():
        for at in range(0, len(counter), PAIR_SIZE):
            if counter[at] == key:
                count += unpack_from(_PAIR, counter, at)[1]
    return min(count, MAX_TOTAL)


def with_new_counts(profile: "Profile") -> "dict[int, bytes]":
    """The counters as they are stored. Past the limit, those with the fewest games are left out."""
    counters = dict(profile.counters)
    own = unpacked(counters.pop(profile.counter, b""))
    for key, count in profile.new_counts.items():
        own[key] = min(own.get(key, 0) + count, MAX_TOTAL)
    while len(counters) >= MOST:
        del counters[min([(unpacked(each).get(0, 0), at) for at, each in counters.items()])[1]]
    if own:
        counters[profile.counter] = packed(own)
    return counters
