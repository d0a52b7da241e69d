"""A chart of a table's latest games: a bar for each, and a line through the mean of five."""

from stackwell.formats.history_file import KEPT, name_of
from stackwell.gfx.pen import CENTRE, END
from stackwell.menus import trends
from stackwell.menus.choices import Choice
from stackwell.menus.menu import Item, Menu, MenuScreen, write_row
from stackwell.menus.trends import NO_FIGURE, PACE, RESULT, RUN
from stackwell.menus.wording import in_table_words
from stackwell.store.history import read_history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode, Table

USES = ("files",)

_KINDS = ("RESULT", "PIECES/S", "FINESSE")


class Stats(MenuScreen):
    def __init__(self, ui: "Ui", files: "Files", mode: "Mode", table: "Table | None") -> None:
        self._table = table
        self._rows = read_history(files, mode.name, name_of(mode, table)).rows
        hint = "THE LAST %d GAMES" % len(self._rows) if len(self._rows) > 1 else ""
        kinds = range(len(_KINDS))
        choice = Choice("STATS", hint, kinds, RESULT, lambda at: _KINDS[at], self._show)
        super().__init__(ui, table.name if table else mode.name.upper(), [choice])
        self._show(RESULT)

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen = self.ui.display.pen
        self._pitch = pen.note[0] + (4 if pen.tall else 2)
        self._top = self.heading_height + pen.row_height + (4 if pen.tall else 2)
        self._floor = self.hint_top - 2 * self._pitch - 4
        return Menu(self.ui.display, items, self.heading_height, pen.row_height, self.margin)

    def _show(self, kind: int) -> None:
        self._kind = kind
        figures = self._figures = [trends.figure(row, kind) for row in self._rows]
        self._means = trends.running_means(figures)
        known = [each for each in figures if each != NO_FIGURE] or [0]
        # The bars stand on a floor below the least of them, so that small changes show.
        self._most = max(known) or 1
        self._least = max(0, min(known) - max((self._most - min(known)) // 3, 1))
        self._is_less_better = bool(kind == RESULT and self._table and self._table.rank[0] < 0)
        self._best = min(known) if self._is_less_better else max(known)
        count = min(RUN, len(figures) - figures.count(NO_FIGURE))
        self._lines = []
        if count:
            mean = ("MEAN OF %d" % count, self._in_words(self._means[-1]))
            self._lines = [mean, ("TREND", self._trend())]
        self.ui.display.invalidate(self._top, self.hint_top - self._top)

    def _in_words(self, figure: int) -> str:
        if self._kind == RESULT:
            return in_table_words(self._table, figure) if self._table else str(figure)
        return "%d.%02d" % divmod(figure, 100) if self._kind == PACE else "%d%%" % figure

    def _trend(self) -> str:
        change = trends.trend(self._figures)
        if not change:
            return "-" if change is None else "LEVEL"
        return "%d%% %s" % (
            abs(change),
            "BETTER" if (change < 0) == self._is_less_better else "WORSE",
        )

    def paint(self) -> None:
        super().paint()
        pen, theme = self.ui.display.pen, self.ui.display.theme
        left, width = self.margin, pen.canvas.width - 2 * self.margin
        if pen.canvas.top <= self._floor and pen.canvas.bottom > self._top:
            pen.panel(left, self._top, width, self._floor - self._top + 2)
            if self._lines:
                self._paint_chart(left + 3, width - 6)
            else:
                words = b"NO SUCH FIGURE YET" if self._rows else b"FINISH A GAME FIRST"
                y = (self._top + self._floor - pen.note[0]) // 2
                pen.write(words, left + width // 2, y, theme.dim, pen.note, CENTRE)
        for i, (label, value) in enumerate(self._lines):
            box = (left + 3, self._floor + 4 + i * self._pitch, width - 6, self._pitch)
            write_row(pen, label.encode(), value.encode(), box, pen.note, (theme.dim, theme.text))

    def _paint_chart(self, left: int, width: int) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        most, least = [self._in_words(each).encode() for each in (self._most, self._least)]
        axis = max(pen.width(most, theme.small), pen.width(least, theme.small))
        pen.write(most, left + axis, self._top + 3, theme.dim, theme.small, END, 1, axis)
        y = self._floor - theme.small[0] - 1
        pen.write(least, left + axis, y, theme.dim, theme.small, END, 1, axis)
        left, width = left + axis + 3, width - axis - 3
        places = max(len(self._figures), KEPT // 4)
        for i, figure in enumerate(self._figures):
            x, end = left + width * i // places, left + width * (i + 1) // places
            if figure == NO_FIGURE:
                pen.canvas.fill(x, self._floor - 2, end - x - 1, 1, theme.dim)
            else:
                y = self._height_of(figure)
                colour = theme.accent if figure == self._best else theme.dim
                pen.canvas.fill(x, y, end - x - 1, self._floor - 1 - y, colour)
            if self._means[i] != NO_FIGURE:
                self._paint_mean(i, x, end)

    def _paint_mean(self, i: int, x: int, end: int) -> None:
        """A step, joined to the one before."""
        canvas, colour = self.ui.display.canvas, self.ui.display.theme.text
        y = before = self._height_of(self._means[i])
        if i and self._means[i - 1] != NO_FIGURE:
            before = self._height_of(self._means[i - 1])
        canvas.fill(x - 1, min(y, before), 1, abs(y - before) + 1, colour)
        canvas.fill(x, y, end - x, 1, colour)

    def _height_of(self, figure: int) -> int:
        room = self._floor - self._top - 6
        return self._floor - 2 - room * (figure - self._least) // (self._most - self._least)
