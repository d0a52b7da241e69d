"""How bad a stack looks. The weights are estimates that hold up over seeded games."""

from stackwell.bot.outline import by_size
from stackwell.engine.grid import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.bot.outline import Outline


class Judge:
    """One style of play, as costs.

    hole     each covered empty cell
    cover    each row of the column that has the highest hole
    landing  each row between the floor and the piece
    shaft    each row filled in the last column; with 0 that column is not kept open
    spend    playing a long bar when the other piece would leave it in hold
    steps    a difference of 1, 2 and 3 between neighbours, then each further row
    pits     a column 1, 2 and 3 below both neighbours, then each further row
    clears   0 to 4 lines
    """

    def __init__(
        self,
        weights: "tuple[int, ...]",
        steps: "tuple[int, ...]",
        pits: "tuple[int, ...]",
        clears: "tuple[int, ...]",
    ) -> None:
        self._hole, self._cover, self._landing, self._shaft, self.spend = weights
        self._steps = by_size(steps)
        self._pits = by_size(pits)
        self._clears = clears

    def cost(self, after: "Outline", cleared: int, landing: int, buried: int) -> int:
        """The cost of a placement that left this outline."""
        heights, steps, pits = after.heights, self._steps, self._pits
        cost = (sum(heights) - after.count) * self._hole + landing * self._landing
        if cleared:
            cost += self._clears[min(cleared, 4)]
        if buried >= 0:
            cost += heights[buried] * self._cover
        columns = after.width
        if self._shaft:
            columns -= 1
            cost += heights[columns] * self._shaft
        left = heights[0]
        descent = ROWS  # into the column on the left; the wall is as high as can be
        for x in range(1, columns):
            rise = heights[x] - left
            left += rise
            if rise > 0:
                cost += steps[rise] + pits[rise if rise < descent else descent]
                descent = 0
            else:
                descent = -rise
                cost += steps[descent]
        return cost + pits[descent]


BUILD = Judge((200, 0, 8, 60, 40), (8, 22, 42, 16), (2, 22, 70, 25), (0, 50, 60, 50, -400))
SURVIVE = Judge((110, 14, 14, 0, 5), (8, 20, 34, 12), (3, 20, 50, 22), (0, -10, -25, -50, -150))
