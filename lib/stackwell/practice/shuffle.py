"""Deals an opener's bags in a random order from which it can be built. Allocates nothing."""

from stackwell.portable import const
from stackwell.practice.targets import SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.rng import Random
    from stackwell.engine.shapes import Shape
    from stackwell.practice.targets import Targets

_BAG = const(7)


def shuffle(
    queue: "list[Shape]", targets: "Targets", shapes: "list[Shape]", random: "Random"
) -> None:
    """Write a piece for each target into the start of `queue`. None may be filled yet."""
    count = len(targets.table) // SIZE
    for start in range(0, count, _BAG):
        end = min(start + _BAG, count)
        waiting = (1 << end - start) - 1
        for place in range(start, end):
            chosen = _any_ready(targets, start, waiting, random)
            waiting ^= 1 << chosen
            queue[place] = shapes[targets.kind((start + chosen) * SIZE) - 1]
        # That order needs no hold. Any piece may come earlier, while hold keeps it.
        for place in range(end - 1, start, -1):
            if random.below(2):
                queue[place - 1], queue[place] = queue[place], queue[place - 1]


def _any_ready(targets: "Targets", start: int, waiting: int, random: "Random") -> int:
    """One of a bag's waiting targets, a bit each, that has no other beneath it."""
    chosen = ready = earlier = 0
    for i in range(_BAG):
        if waiting >> i & 1:
            columns = targets.columns((start + i) * SIZE)
            if not columns & earlier:
                ready += 1
                chosen = chosen if random.below(ready) else i
            earlier |= columns
    return chosen
