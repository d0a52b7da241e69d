"""A grid of looks on the screen, of which only the changed ones are sent."""

from array import array

import micropython
from micropython import const

from stackwell.gfx.theme import WELL
from stackwell.portable import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import SketchedWell
    from stackwell.gfx.pen import Pen
    from stackwell_fw.render.canvas import Canvas
    from stackwell_fw.render.tiles import TileSet

_TONE = const(0x700)
_GLOW = const(0x200)
_WINDOW_CELLS = const(3)  # the cost, in cells, of reading the picture behind a window


class TileMap:
    """Compose `looks` with `load` and `stamp`, then `flush`. Row 0 is the bottom, as in a Grid.

    Where cells have clear pixels, `under` is the pen that lays the picture behind them.
    """

    def __init__(
        self, canvas: "Canvas", tiles: "TileSet", x: int, y: int, columns: int, rows: int
    ) -> None:
        self.looks = array("H", bytes(2 * columns * rows))
        self.under: Pen | None = None
        self._shown = array("H", self.looks)
        self._canvas = canvas
        self.tiles = tiles
        self.x = x
        self.y = y
        self.columns = columns
        self.rows = rows
        # A bit for each row: those that `stamp` has touched, and those that `flush` must look at.
        self._stamped = self.unsent = 0
        area = tiles.size * tiles.size
        longest = min(columns, canvas.width * canvas.band_height // area)
        runs = [canvas.view(run * area) for run in range(longest + 1)]
        # What a move waits for comes in tuples: each attribute takes 5 µs to look up.
        self._cells = self.looks, columns, rows
        self._output = canvas.panel, runs, longest, tiles.size, x, y

    @micropython.viper
    def load(self, grid: object, skins: object, whole: bool, cleared: int, fallen: int) -> object:
        """Start from a grid. Unless `whole`, only the stamped rows can differ from it.

        From row `fallen` up, a whole load shows it as it was before its latest `cleared` rows went.
        """
        all_looks, width, height = self._cells
        looks = ptr16(all_looks)
        cells = ptr8(grid.cells)  # type: ignore[attr-defined]
        marks = ptr8(grid.marks)  # type: ignore[attr-defined]
        full_rows = ptr8(grid.full_rows)  # type: ignore[attr-defined]
        inks = ptr16(skins.inks)  # type: ignore[attr-defined]
        variants = ptr8(skins.variants)  # type: ignore[attr-defined]
        columns = int(width)
        rows = int(height)
        wanted = (1 << rows) - 1 if whole else int(self._stamped)
        self.unsent = int(self.unsent) | wanted
        self._stamped = 0
        below = 0  # cleared rows
        for row in range(rows):
            if not wanted >> row & 1:
                continue
            gone = below < cleared and row == full_rows[below]
            below += 1 if gone else 0
            blank = row >= fallen and (gone or row - below < fallen)
            back = below * columns if row >= fallen else 0
            for at in range(row * columns, row * columns + columns):
                cell = 0 if blank else cells[at - back]
                if cell:
                    cell = cell & 0xF0 | inks[(cell & 15) << 3 | variants[marks[at - back] & 63]]
                looks[at] = cell

    @micropython.viper
    def stamp(self, cells: object, x: int, y: int, ink: int) -> object:
        """Lay a pose's cells over the map, with the bottom left of its box at (x, y).

        An ink that is only a tone keeps the cells that are there, and gives them that tone.
        """
        all_looks, width, height = self._cells
        looks = ptr16(all_looks)
        columns = int(width)
        rows = int(height)
        touched = 0
        for packed in cells:  # type: ignore[attr-defined]
            cell = int(packed)
            column = x + (cell & 3)
            row = y + (cell >> 2 & 3)
            if column >= 0 and column < columns and row >= 0 and row < rows:
                at = row * columns + column
                looks[at] = ink | (cell & 0xF0 if ink & 15 else looks[at] & (0x1FFF ^ _TONE))
                touched |= 1 << row
        self._stamped = int(self._stamped) | touched
        self.unsent = int(self.unsent) | touched

    @micropython.viper
    def tone(self, x: int, y: int, width: int, height: int, tone: int) -> object:
        """Give a tone to the filled cells of a rectangle, as far as it is on the map.

        Like `bar`, it must come between two whole loads.
        """
        looks = ptr16(self.looks)
        columns = int(self.columns)
        end = y + height if y + height < int(self.rows) else int(self.rows)
        y = y if y > 0 else 0
        while y < end:
            for i in range(width):
                at = y * columns + x + i
                if looks[at]:
                    looks[at] = looks[at] & (0xFFF ^ _TONE) | tone
            y += 1

    @micropython.viper
    def bar(self, x: int, y: int, width: int, ink: int) -> object:
        """Lay a row of joined cells on the map. Those that are filled stay, and glow."""
        looks = ptr16(self.looks)
        at = y * int(self.columns) + x
        for i in range(width):
            if looks[at + i]:
                looks[at + i] = looks[at + i] & (0xFFF ^ _TONE) | _GLOW
            else:
                looks[at + i] = ink | (0x10 if i else 0) | (0x20 if i < width - 1 else 0)

    @micropython.viper
    def flush(self, budget: int, lowest: int) -> object:
        """Send changed cells, a run to a window, from the top down to row `lowest`, until the
        budget is spent. A cell costs 1, and a window over a picture more. `unsent` is then 0
        unless there may be more.
        """
        all_looks, width, height = self._cells
        panel, runs, longest_run, cell_size, left, top = self._output
        looks = ptr16(all_looks)
        shown = ptr16(self._shown)
        tiles = self.tiles
        under = self.under
        plain = 0 if under else int(tiles.is_plain)
        columns = int(width)
        longest = int(longest_run)
        size = int(cell_size)
        sent = 0
        row = int(height)
        y = int(top) - size
        unsent = int(self.unsent)
        while unsent >> lowest and sent < budget:
            row -= 1
            y += size
            if not unsent >> row:
                continue
            unsent ^= 1 << row
            at = start = row * columns
            end = start + columns
            while end - at:
                if not looks[at] - shown[at]:
                    at += 1
                    continue
                if sent >= budget:
                    unsent |= 1 << row
                    break
                first = at
                stop = at + (longest if longest < budget - sent else budget - sent)
                while end - at and stop - at and looks[at] - shown[at]:
                    shown[at] = looks[at]
                    at += 1
                x = int(left) + (first - start) * size
                count = at - first
                if plain:
                    tiles.draw_run(first, count, all_looks)
                else:
                    self._canvas.open(x, y, count * size, size)
                    if under:
                        under.lay(x, y, count * size, size, WELL)
                        sent += _WINDOW_CELLS
                    tiles.draw(first, count, all_looks, x, y)
                panel.send(x, y, count * size, size, runs[count])
                sent += count
        self.unsent = unsent

    def paint(self) -> None:
        """Draw into the open patch what the last flush left on the screen."""
        size = self.tiles.size
        canvas = self._canvas
        if self.under:
            self.under.lay(self.x, self.y, self.columns * size, self.rows * size, WELL)
        highest = max(0, (canvas.top - self.y) // size)
        lowest = min(self.rows - 1, (canvas.bottom - 1 - self.y) // size)
        for row in range(highest, lowest + 1):
            first = (self.rows - 1 - row) * self.columns
            self.tiles.draw(first, self.columns, self._shown, self.x, self.y + row * size)

    def sketch(self) -> "SketchedWell":
        return self.looks, self.x, self.y, self.tiles.size, self.columns, self.rows

    def assume_shown(self) -> None:
        """Take the looks as shown, because a `paint` of the whole map is about to show them."""
        self._shown[WHOLE] = self.looks
