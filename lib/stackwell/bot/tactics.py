"""How a fighter prices a stack: it keeps one column, the shaft, open for quads and T-spins."""

from stackwell.bot.outline import by_size
from stackwell.engine.grid import MARGIN, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid


def slot_side(grid: "Grid", shaft: int) -> int:
    """If the shaft has a slot for a T-spin, the side of its overhang, -1 or 1. Otherwise 0.

    The T's bar would lie at the height of the column on the other side.
    """
    heights = grid.heights
    if not 0 < shaft < grid.width - 1:
        return 0
    side = 1 if heights[shaft + 1] > heights[shaft - 1] else -1
    row = heights[shaft - side]
    if heights[shaft] >= row:
        return 0
    masks, at = grid.masks, row + MARGIN
    return side * ((masks[at + 1] & ~masks[at] & masks[at - 1]) >> shaft + side + MARGIN & 1)


class Tactics:
    """One way to play, as costs.

    stack   each hole; each row of the column with the highest hole; of the highest column; of
            the shaft; and between the floor and the piece
    steps   a difference of 1, 2 and 3 between neighbours, then each further row
    pits    a column 1, 2 and 3 below both neighbours, then each further row
    rims    a difference of 1 and of 2 across the shaft; none, with a ledge for an overhang
    slot    a slot for a T-spin; with a T at hand too; each cell that its two rows lack
    clears  1 to 4 lines, then a T-spin single and double
    waste   ending a back-to-back run; playing an I; playing a T without a spin
    """

    def __init__(self, *costs: "tuple[int, ...]") -> None:
        stack, steps, pits, self._rims, self._slot, self.clears, self.waste = costs
        self._hole, self._cover, self._peak, self._shaft, self.landing = stack
        self._steps = by_size(steps)
        self._pits = by_size(pits)

    def cost(self, after: "Grid", shaft: int, buried: int, has_t: bool) -> int:
        heights = after.heights
        cost = (sum(heights) - after.count) * self._hole + max(heights) * self._peak
        cost += heights[shaft] * self._shaft
        if buried >= 0:
            cost += heights[buried] * self._cover
        if shaft:
            cost += self._surface(heights, 0, shaft)
        if shaft < after.width - 1:
            cost += self._surface(heights, shaft + 1, after.width)
            if shaft:
                cost += self._mouth(after, shaft, has_t)
        return cost

    def _surface(self, heights: bytearray, first: int, end: int) -> int:
        """The steps and pits between a wall and the shaft."""
        steps, pits = self._steps, self._pits
        left = heights[first]
        descent = 0 if first else ROWS  # into the column on the left
        cost = 0
        for x in range(first + 1, end):
            rise = heights[x] - left
            left += rise
            if rise > 0:
                cost += steps[rise] + pits[rise if rise < descent else descent]
                descent = 0
            else:
                descent = -rise
                cost += steps[descent]
        return cost + pits[descent] if first else cost

    def _mouth(self, after: "Grid", shaft: int, has_t: bool) -> int:
        """How near the top of the shaft is to a T-spin."""
        heights = after.heights
        left = heights[shaft - 1]
        rise = abs(heights[shaft + 1] - left)
        if rise == 1:
            return self._rims[0]
        if not rise:
            ledge = shaft > 1 and heights[shaft - 2] == left + 1
            ledge = ledge or (shaft < after.width - 2 and heights[shaft + 2] == left + 1)
            return self._rims[2] if ledge else 0
        side = slot_side(after, shaft)
        if not side:
            return self._rims[1] + (rise - 2) * (self._steps[4] - self._steps[3])
        top = heights[shaft - side] + 1
        lacking = 0
        for x in range(after.width):
            if heights[x] < top and abs(x - shaft) > 1:
                lacking += top - heights[x]
        slot = self._slot
        return slot[0] - self._hole + has_t * slot[1] + lacking * slot[2]


# Found by a cross-entropy search over seeded games, some idle and some under rising attack.
# fmt: off
BUILD = Tactics(
    (753, 7, -14, 43, 24), (9, 55, 80, 17), (24, 27, 130, 50), (80, 50, -61),
    (-117, -64, 45), (103, 99, 196, -426, -43, -800), (104, 67, 65),
)
DIG = Tactics(
    (250, 28, -1, 10, 31), (9, 25, 36, 27), (29, 76, 197, 46), (4, 8, -16),
    (-40, -31, 57), (0, -10, -4, -130, -156, -427), (33, 124, 33),
)
SURVIVE = Tactics(
    (231, 26, 21, 23, 30), (5, 20, 62, 10), (15, 20, 131, 14), (7, 9, 14),
    (-7, -20, 22), (-8, -48, -59, -151, -74, -374), (-16, -1, -10),
)
# fmt: on
