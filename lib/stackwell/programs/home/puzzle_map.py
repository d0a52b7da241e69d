"""The puzzles of one grade as a map: a row for each kind, and harder ones to the right."""

from stackwell.controls import pad
from stackwell.menus.choices import Choice
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.portable import const
from stackwell.practice.course import IN_A_GRADE, LESSONS, PUZZLES, read_line
from stackwell.programs.home.learn import first_to_do, starter
from stackwell.store.learning import stars_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.display import Display
    from stackwell.kernel.files import Files
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui

USES = ("files", "hardware")

_LINES = const(2)  # of the menu, above the map
_KINDS = const(4)
_COLUMNS = const(10)


class Map(Menu):
    """After its first lines, each item is a square. They run down the columns."""

    def __init__(
        self, display: "Display", items: "Sequence[Item]", top: int, height: int, margin: int
    ) -> None:
        super().__init__(display, items, top, height, margin)
        self._height = height
        self._map_top = top + _LINES * self.row_height + 3
        self._across = (display.canvas.width - 2 * margin + 1) // _COLUMNS
        self._down = min((top + height - self._map_top) // _KINDS, self._across * 3 // 2)

    def move_to(self, cursor: int) -> None:
        self.refresh()
        self.cursor = cursor % len(self.items)
        self.refresh()

    def refresh(self) -> None:
        if self.cursor < _LINES:
            super().refresh()
        else:
            self._display.invalidate(self.square(self.cursor)[1], self._down)

    def refresh_all(self) -> None:
        self._display.invalidate(self._top, self._height)

    def box(self, index: int) -> "tuple[int, int, int, int]":
        """For a click."""
        if index < _LINES:
            return (
                0,
                self._top + index * self.row_height,
                self._display.canvas.width,
                self.row_height,
            )
        return self.square(index) + (self._across, self._down)

    def square(self, index: int) -> "tuple[int, int]":
        column, row = divmod(index - _LINES, _KINDS)
        left = (self._display.canvas.width - _COLUMNS * self._across + 1) // 2
        return left + column * self._across, self._map_top + row * self._down

    def paint(self) -> None:
        canvas = self._display.canvas
        for index in range(_LINES if canvas.top < self._map_top else 0):
            self.paint_item(index, self._top + index * self.row_height)
        for row in range(_KINDS):
            y = self._map_top + row * self._down
            if y < canvas.bottom and y + self._down > canvas.top:
                self._paint_row(row, y)

    def _paint_row(self, row: int, y: int) -> None:
        pen, theme, canvas = self._display.pen, self._display.theme, self._display.canvas
        x, width, height = self.square(_LINES)[0], self._across - 1, self._down - 1
        has_room = width >= pen.width(b"000", theme.small) + 2
        middle = y + (height + 1) // 2
        has_text = middle - pen.note[0] < canvas.bottom and middle + pen.note[0] > canvas.top
        for index in range(_LINES + row, len(self.items), _KINDS):
            item, is_chosen = self.items[index], index == self.cursor
            ground = theme.accent if is_chosen else theme.line if item.value else theme.panel
            canvas.fill(x, y, width, height, ground)
            if has_text:
                text = (item.value or item.label[7:][0 if has_room else -2 :]).encode()
                font = pen.note if item.value else theme.small if has_room else pen.narrow
                colour = theme.background if is_chosen else theme.text if item.value else theme.dim
                left = x + (width + 2 - canvas.measure(font, text, len(text))) // 2
                canvas.text(font, text, len(text), left, middle - (font[0] + 1) // 2, colour, 1)
            x += self._across


class PuzzleMap(MenuScreen):
    """It opens on the grade of that puzzle."""

    menu: Map

    def __init__(self, ui: "Ui", files: "Files", hardware: "Hardware", number: int) -> None:
        self._hardware = hardware
        self._hinted, self._task = 0, ""
        self._stars = stars_of(files, ui.profile)
        self._next = first_to_do(self._stars, LESSONS, PUZZLES)
        grade, grades = (number - LESSONS) // IN_A_GRADE, range(PUZZLES // IN_A_GRADE)
        items = [
            Item("NEXT", starter(ui, self._next), "", "PUZZLE %d" % (self._next - LESSONS + 1)),
            Choice("GRADE", "HIGHER IS HARDER", grades, grade, self._word, self._turn_to),
        ]
        items += [Item("", self._start) for _ in range(IN_A_GRADE)]
        super().__init__(ui, "PUZZLES", items)
        self._turn_to(grade)
        if number != self._next:
            self.menu.move_to(_LINES + number - self._first)

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        top = self.heading_height
        return Map(self.ui.display, items, top, self.hint_top - top, self.margin)

    def _word(self, grade: int) -> str:
        return "%d OF %d" % (grade + 1, PUZZLES // IN_A_GRADE)

    def _turn_to(self, grade: int) -> None:
        self._first = LESSONS + grade * IN_A_GRADE
        for number, item in enumerate(self.menu.items[_LINES:], self._first):
            item.label = "PUZZLE %d" % (number - LESSONS + 1)
            item.value = "*" if self._stars[number] else ""
        self.menu.refresh_all()

    def _chosen(self) -> int:
        return self._first + self.menu.cursor - _LINES if self.menu.cursor else self._next

    def _start(self) -> None:
        starter(self.ui, self._chosen())()

    def hint(self) -> str:
        if self.menu.items[self.menu.cursor].adjustable:
            return super().hint()
        number = self._chosen()
        if number != self._hinted:  # reading flash takes as long as painting a band
            task = read_line(self._hardware.open_course(), number)[1]
            self._hinted, self._task = number, "%d: %s" % (number - LESSONS + 1, task)
        return self._task

    def press(self, button: int) -> None:
        """On the map, right moves and does not choose."""
        role = self.ui.profile.keymap.menu_roles[button]
        if role in (pad.LEFT, pad.RIGHT) and self.menu.cursor >= _LINES:
            step = _KINDS if role == pad.RIGHT else -_KINDS
            self.menu.move_to(_LINES + (self.menu.cursor - _LINES + step) % IN_A_GRADE)
            self.refresh_hint()
        else:
            super().press(button)
