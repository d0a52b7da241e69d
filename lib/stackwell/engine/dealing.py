"""The order in which pieces come."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.rng import Random
    from stackwell.engine.shapes import Shape
    from stackwell.engine.state import StateTable

MAX_PREVIEWS = const(5)


class Dealer:
    """Plain random. Deals places in a list of `count` shapes."""

    STATE: "StateTable" = (("random", 0, 0),)

    def __init__(self, count: int, random: "Random") -> None:
        self.count = count
        self.random = random

    def deal(self) -> int:
        return self.random.below(self.count)

    def is_valid(self) -> bool:
        """Whether state that was loaded is consistent."""
        return True


class Bag(Dealer):
    """Every shape once, in random order, then again. The shuffle is done a draw at a time."""

    STATE = (("random order left", 0, 255),)

    def __init__(self, count: int, random: "Random") -> None:
        super().__init__(count, random)
        self.order = bytearray(range(count))
        self.left = 0

    def deal(self) -> int:
        order = self.order
        last = (self.left or self.count) - 1
        pick = self.random.below(last + 1)
        order[pick], order[last] = order[last], order[pick]
        self.left = last
        return order[last]

    def is_valid(self) -> bool:
        return self.left < self.count and sorted(self.order) == list(range(self.count))


class Queue:
    """The coming shapes: first any that were given, then the dealer's.

    Pieces are marked with a count that wraps at 256. `mark` is that of the latest one taken.
    """

    def __init__(self, shapes: "list[Shape]", dealer: Dealer, given: "list[Shape]") -> None:
        self.dealer = dealer
        self._shapes = shapes
        self.given = given
        self.given_used = 0
        self.mark = 0
        self.coming: list[Shape] = []
        for _ in range(MAX_PREVIEWS):  # a comprehension would deepen the stack at its deepest
            self.coming.append(self._draw())

    def take(self) -> "Shape":
        coming = self.coming
        first = coming[0]
        for i in range(1, MAX_PREVIEWS):
            coming[i - 1] = coming[i]
        coming[-1] = self._draw()
        self.mark = self.mark + 1 & 0xFF
        return first

    def _draw(self) -> "Shape":
        if self.given_used < len(self.given):
            self.given_used += 1
            return self.given[self.given_used - 1]
        return self._shapes[self.dealer.deal()]
