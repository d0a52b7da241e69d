"""A well reduced to what planning needs, so that trying a piece in it is cheap."""

from array import array

from stackwell.engine.grid import MARGIN, ROWS, Grid
from stackwell.portable import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.shapes import Pose


class Outline(Grid):
    """A grid's masks, heights and count without its cells: enough for `fits` and `landing`."""

    def __init__(self, grid: Grid) -> None:
        self.width = grid.width
        self.masks = list(grid.masks)
        self.heights = bytearray(grid.heights)
        self.count = grid.count
        self._full = grid._full
        self._walls = grid._walls

    def copy(self, grid: Grid) -> None:
        self.masks[WHOLE] = grid.masks
        self.heights[WHOLE] = grid.heights
        self.count = grid.count

    def add(self, pose: "Pose", x: int, y: int) -> int:
        """Add a piece, and return how many rows are full."""
        masks, heights = self.masks, self.heights
        for cell in pose.cells:
            column = x + (cell & 3)
            row = y + (cell >> 2 & 3)
            masks[row + MARGIN] |= 1 << MARGIN << column
            if row >= heights[column]:
                heights[column] = row + 1
        self.count += len(pose.cells)
        return masks.count(self._full)

    def clear(self, cleared: int) -> None:
        self.count -= cleared * self.width
        masks, heights = self.masks, self.heights
        for _ in range(cleared):
            masks.remove(self._full)
            masks.insert(ROWS + MARGIN - 1, self._walls)  # into the room just freed
        for x in range(self.width):
            bit = 1 << MARGIN << x
            at = heights[x] - cleared + MARGIN - 1
            while not masks[at] & bit:  # the floor is solid
                at -= 1
            heights[x] = at - MARGIN + 1

    def buried_column(self) -> int:
        """The column of the highest hole, or -1 if there is none."""
        if sum(self.heights) == self.count:
            return -1
        masks = self.masks
        at = max(self.heights) + MARGIN - 1
        while not masks[at] & ~masks[at - 1]:
            at -= 1
        holes = (masks[at] & ~masks[at - 1]) >> MARGIN
        x = 0
        while not holes >> x & 1:
            x += 1
        return x


def by_size(costs: "tuple[int, ...]") -> "array[int]":
    """The cost of each size from 0, from those of 1, 2, 3 and each further row."""
    further = [costs[2] + costs[3] * more for more in range(ROWS - 2)]
    return array("h", [0, costs[0], costs[1]] + further)
