"""How a fighter prices a stack. The shaft is its lowest column, kept open for quads and T-spins."""

from stackwell.bot.outline import by_size
from stackwell.engine.grid import MARGIN, ROWS
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid

SHAFT = const(-1)

# The places in a row of tactics. All but the first are costs.
_OPEN = const(0)  # how many columns on the right it keeps open, or else SHAFT
_HOLE = const(1)
_COVER = const(2)  # each row of the column with the highest hole
_PEAK = const(3)  # each row of the highest column
_FILLING = const(4)  # each row of an open column
LANDING = const(5)  # each row between the floor and the piece
_STEPS = const(6)  # a difference of 1, 2 and 3 between neighbours, then each further row
_PITS = const(10)  # a column 1, 2 and 3 below both neighbours, then each further row
_RIMS = const(14)  # a difference of 1 and of 2 across the shaft; none, with a ledge for an overhang
_SLOT = const(17)  # a slot for a T-spin; with a T at hand too; each cell that its two rows lack
CLEARS = const(20)  # 1 to 4 lines, then a T-spin single and double
WASTE = const(26)  # ending a back-to-back run; playing an I; playing a T without a spin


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
    """One way to play, from a row of numbers whose places are named above."""

    def __init__(self, row: "tuple[int, ...]") -> None:
        self.row = row
        self._steps = by_size(row[_STEPS:_PITS])
        self._pits = by_size(row[_PITS:_RIMS])

    def cost(self, after: "Grid", shaft: int, buried: int, has_t: bool) -> int:
        heights, row = after.heights, self.row
        cost = (sum(heights) - after.count) * row[_HOLE] + max(heights) * row[_PEAK]
        if buried >= 0:
            cost += heights[buried] * row[_COVER]
        if row[_OPEN] != SHAFT:
            shaft = after.width - row[_OPEN]
            for x in range(shaft, after.width):
                cost += heights[x] * row[_FILLING]
            return cost + self._surface(heights, 0, shaft)
        cost += heights[shaft] * row[_FILLING]
        if shaft:
            cost += self._surface(heights, 0, shaft)
        if shaft < after.width - 1:
            cost += self._surface(heights, shaft + 1, after.width)
            if shaft:
                cost += self._mouth(after, shaft, has_t)
        return cost

    def _surface(self, heights: bytearray, first: int, end: int) -> int:
        """The steps and pits of those columns, which lie between walls or open columns."""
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
        return cost + pits[descent] if end == len(heights) else cost

    def _mouth(self, after: "Grid", shaft: int, has_t: bool) -> int:
        """How near the top of the shaft is to a T-spin."""
        heights = after.heights
        left = heights[shaft - 1]
        rise = abs(heights[shaft + 1] - left)
        if rise == 1:
            return self.row[_RIMS]
        if not rise:
            ledge = shaft > 1 and heights[shaft - 2] == left + 1
            ledge = ledge or (shaft < after.width - 2 and heights[shaft + 2] == left + 1)
            return self.row[_RIMS + 2] if ledge else 0
        side = slot_side(after, shaft)
        if not side:
            return self.row[_RIMS + 1] + (rise - 2) * self.row[_STEPS + 3]
        top = heights[shaft - side] + 1
        lacking = 0
        for x in range(after.width):
            if heights[x] < top and abs(x - shaft) > 1:
                lacking += top - heights[x]
        row = self.row
        return row[_SLOT] - row[_HOLE] + has_t * row[_SLOT + 1] + lacking * row[_SLOT + 2]
