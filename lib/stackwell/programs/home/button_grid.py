"""The buttons at the foot of the results."""

from stackwell.controls import pad
from stackwell.gfx.pen import CENTRE
from stackwell.menus.menu import Menu
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.gfx.pen import Box
    from stackwell.kernel.display import Display
    from stackwell.menus.menu import Item

_PLACES = const(6)
_EDGE = const(2)


class ButtonGrid(Menu):
    """Six places, by columns. One whose button does not apply stays empty, so no other moves."""

    def __init__(self, display: "Display", places: "Sequence[Item | None]") -> None:
        canvas = display.canvas
        self._places = [place for place, item in enumerate(places) if item]
        self._in_a_column = 2 if canvas.width >= canvas.height else 3
        height = self._in_a_column * display.pen.row_height
        self.top = canvas.height - height - 1
        super().__init__(display, [item for item in places if item], self.top, height, _EDGE)

    def refresh(self) -> None:
        self._display.invalidate(self.box(self.cursor)[1], self.row_height)

    def move_to(self, cursor: int) -> None:
        self.refresh()
        self.cursor = cursor % len(self.items)
        self.refresh()

    def move_across(self, role: int) -> None:
        """To the next column that has a button: the one in this row, or else the nearest."""
        rows, step = self._in_a_column, 1 if role == pad.RIGHT else -1
        column, row = divmod(self._places[self.cursor], rows)

        def distance(index: int) -> "tuple[int, int]":
            to_column, to_row = divmod(self._places[index], rows)
            return ((to_column - column) * step - 1) % (_PLACES // rows), abs(to_row - row)

        self.move_to(min(range(len(self.items)), key=distance))

    def box(self, index: int) -> "Box":
        return self._box_at(self._places[index])

    def _box_at(self, place: int) -> "Box":
        """The first column is the widest, for the longest labels."""
        column, row = divmod(place, self._in_a_column)
        whole = self._display.canvas.width - 2 * _EDGE
        other = whole * (27 if self._in_a_column == 2 else 40) // 100
        first = whole - other * (_PLACES // self._in_a_column - 1)
        x = _EDGE + (first + (column - 1) * other if column else 0)
        return x, self.top + row * self.row_height, other if column else first, self.row_height

    def paint(self) -> None:
        pen, theme = self._display.pen, self._display.theme
        for index, item in enumerate(self.items):
            x, y, width, height = self.box(index)
            if y >= pen.canvas.bottom or y + height <= pen.canvas.top:
                continue
            chosen = index == self.cursor
            pen.card(x + 1, y + 1, width - 2, height - 1, theme.accent if chosen else theme.panel)
            font = pen.body if pen.wide else theme.small
            y += (height - font[0] + 2) // 2
            colour = theme.background if chosen else theme.text
            pen.write(item.label.encode(), x + width // 2, y, colour, font, CENTRE, 1, width - 4)
