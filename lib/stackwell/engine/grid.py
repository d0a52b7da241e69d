"""The well: a byte a cell, mirrored by a bit mask a row and a height a column for speed."""

from stackwell.engine.cells import EMPTY, JOIN_DOWN, JOIN_UP, JOINS
from stackwell.portable import WHOLE, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.shapes import Pose

ROWS = const(40)  # the visible rows and the hidden ones above them

# The masks have a solid frame as thick as a shape's box, so a wall collides like any cell.
MARGIN = const(4)
_SOLID = const(-1)


class Grid:
    """Locked cells. (0, 0) is the bottom left, and cell (x, y) is `cells[y * width + x]`.

    `marks` is a second plane with the mark of the piece that each cell came from. No rule reads
    it: it lets a theme give every piece a texture of its own.
    """

    def __init__(self, width: int) -> None:
        self.width = width
        self.cells = bytearray(width * ROWS)
        self.marks = bytearray(width * ROWS)
        self.heights = bytearray(width)
        self.count = 0  # of filled cells
        self.full_rows = bytearray(ROWS)  # what find_full_rows found, lowest first
        self._full = (1 << width + 2 * MARGIN) - 1
        self._walls = self._full ^ ((1 << width) - 1) << MARGIN
        self.masks = [_SOLID] * MARGIN + [self._walls] * ROWS + [_SOLID] * MARGIN
        self.rows = _rows_of(self.cells, width)
        self._mark_rows = _rows_of(self.marks, width)
        self._blank = memoryview(bytes(width))

    def fits(self, frame: bytes, x: int, y: int) -> bool:
        """Whether a frame, with its box's bottom left at (x, y), lies on free cells only."""
        if (x + MARGIN | self.width - x | y + MARGIN | ROWS - y) < 0:  # any of them is negative
            return False
        masks = self.masks
        x += MARGIN
        y += MARGIN
        return not (
            frame[0] << x & masks[y]
            | frame[1] << x & masks[y + 1]
            | frame[2] << x & masks[y + 2]
            | frame[3] << x & masks[y + 3]
        )

    def blocked(self, x: int, y: int) -> int:
        """1 for a filled cell, a wall or the floor; otherwise 0."""
        return self.masks[y + MARGIN] >> x + MARGIN & 1

    def landing(self, pose: "Pose", x: int, y: int) -> int:
        """The y at which a piece that fits at (x, y) would come to rest."""
        heights, rest = self.heights, -ROWS
        for cell in pose.underside:  # `max` would take as long to find as this loop to run
            on_column = heights[x + (cell & 3)] - (cell >> 2 & 3)
            if on_column > rest:
                rest = on_column
        if rest <= y:
            return rest
        # Under an overhang the heights say nothing, so feel the way down.
        frame = pose.frame
        while self.fits(frame, x, y - 1):
            y -= 1
        return y

    def put(self, x: int, y: int, cell: int) -> None:
        """Fill one empty cell."""
        self.rows[y][x] = cell
        self.masks[y + MARGIN] |= 1 << x + MARGIN
        self.count += 1
        if y >= self.heights[x]:
            self.heights[x] = y + 1

    def put_row(self, y: int, row: bytes, hole: int) -> None:
        """Fill an empty row, not the topmost, with cells of which only that at `hole` is empty."""
        self.rows[y][WHOLE] = row
        mask = self.masks[y + MARGIN] = self._full ^ 1 << hole + MARGIN
        self.count += self.width - 1
        uncovered = (mask & ~self.masks[y + MARGIN + 1]) >> MARGIN  # only these can be a top
        x = 0
        while uncovered:
            if uncovered & 1 and self.heights[x] <= y:
                self.heights[x] = y + 1
            uncovered >>= 1
            x += 1

    def place(self, pose: "Pose", x: int, y: int, kind: int, mark: int) -> None:
        for cell in pose.cells:
            column = x + (cell & 3)
            row = y + (cell >> 2 & 3)
            self.put(column, row, cell & JOINS | kind)
            self._mark_rows[row][column] = mark

    def find_full_rows(self) -> int:
        """List the full rows in `full_rows`, and return how many there are."""
        masks = self.masks
        count = masks.count(self._full)
        at = 0
        for i in range(count):
            at = masks.index(self._full, at + 1)
            self.full_rows[i] = at - MARGIN
        return count

    def remove_full_rows(self, count: int) -> None:
        """Take out the rows that find_full_rows listed; those above move down."""
        masks, rows, marks = self.masks, self.rows, self._mark_rows
        for i in range(count):
            y = self.full_rows[i]
            if masks[y + MARGIN - 1] != self._full:  # `_cut` asks too, but a call takes longer
                self._cut(y - 1, JOIN_UP)
            if masks[y + MARGIN + 1] != self._full:
                self._cut(y + 1, JOIN_DOWN)
        top = max(self.heights)
        target = self.full_rows[0]
        for y in range(target + 1, top):
            mask = masks[y + MARGIN]
            if mask != self._full:
                rows[target][WHOLE] = rows[y]
                marks[target][WHOLE] = marks[y]
                masks[target + MARGIN] = mask
                target += 1
        self._erase(target, top)
        self.count -= count * self.width
        self._lower_heights(count)

    def lift(self, count: int) -> bool:
        """Open empty rows at the bottom. Returns False, changing nothing, if the stack would
        leave the hidden rows."""
        masks, rows, heights = self.masks, self.rows, self.heights
        top = max(heights)
        if top + count > ROWS:
            return False
        for y in range(top - 1, -1, -1):
            rows[y + count][WHOLE] = rows[y]
            self._mark_rows[y + count][WHOLE] = self._mark_rows[y]
            masks[y + count + MARGIN] = masks[y + MARGIN]
        self._erase(0, count)
        for x in range(self.width):
            if heights[x]:
                heights[x] += count
        return True

    def reset(self) -> None:
        self._erase(0, ROWS)
        self.heights[WHOLE] = self._blank
        self.count = 0

    def _erase(self, low: int, high: int) -> None:
        for y in range(low, high):
            self.rows[y][WHOLE] = self._blank
            self.masks[y + MARGIN] = self._walls

    def _cut(self, y: int, join: int) -> None:
        """Drop one join from every cell of a row that stays."""
        if 0 <= y < ROWS and self.masks[y + MARGIN] != self._full:
            row = self.rows[y]
            keep = 0xFF ^ join
            for x in range(self.width):
                row[x] &= keep

    def _lower_heights(self, count: int) -> None:
        # Every column crossed each full row. If its top cell was in one, holes may be laid open.
        heights, rows = self.heights, self.rows
        for x in range(self.width):
            height = heights[x] - count
            while height and rows[height - 1][x] == EMPTY:
                height -= 1
            heights[x] = height


def _rows_of(plane: bytearray, width: int) -> "list[memoryview]":
    whole = memoryview(plane)
    rows = [whole] * ROWS  # a list that grew would keep room for 64
    for y in range(ROWS):
        rows[y] = whole[y * width : (y + 1) * width]
    return rows
