"""How a game went, with a retry one press away."""

from stackwell.controls import pad
from stackwell.controls.actions import RETRY
from stackwell.gfx.pen import CENTRE
from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item, Menu, MenuScreen, write_row
from stackwell.menus.new_game import program_of, start
from stackwell.menus.wording import headline
from stackwell.modes.declarations import SCORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.gfx.pen import Box
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Figures
    from stackwell.store.filing import Outcome
    from stackwell.store.store import Store


USES = ("store",)

_HEADLINES = ("", "SCORE", "TIME", "LINES", "GRADE")  # by what the table ranks first


class _TwoRows(Menu):
    """Two lines in the middle, or up to four in two columns, so that none is out of sight."""

    def refresh(self) -> None:
        self.refresh_all()

    def move_to(self, cursor: int) -> None:
        self.cursor = cursor % len(self.items)
        self.refresh_all()

    def box(self, index: int) -> "Box":
        middle, height = self._display.canvas.width // 2, self.row_height
        width = min(middle - self._margin, 120)
        x = middle + (index // 2 - 1) * width if len(self.items) > 2 else middle - width // 2
        return x, self._top + index % 2 * height, width, height

    def paint(self) -> None:
        pen, theme = self._display.pen, self._display.theme
        for index, item in enumerate(self.items):
            x, y, width, height = self.box(index)
            colour = theme.text
            if index == self.cursor:
                pen.card(x, y + 1, width, height - 2, theme.accent)
                colour = theme.background
            font = pen.body if pen.wide else theme.small
            y += (height - font[0] + 1) // 2
            pen.write(item.label.encode(), x + width // 2, y, colour, font, CENTRE, 1, width - 4)


class Results(MenuScreen):
    """Figures that the screen has no room for are on further pages."""

    extra_actions = (RETRY,)

    def __init__(self, ui: "Ui", outcome: "Outcome", figures: "Figures") -> None:
        mode, place = outcome.mode.name, outcome.place
        pen, table = ui.display.pen, outcome.table
        heading = table.name if table else mode.upper()
        if table and table.is_race() and not outcome.won:
            table = None  # an unfinished race has no time to show
        self.outcome = outcome
        self._headline = (
            headline(table, outcome.result) if table else str(outcome.result.score)
        ).encode()
        label = _HEADLINES[min(abs(table.rank[0]) if table else SCORE, len(_HEADLINES) - 1)]
        standing = ": NEW BEST" if place == 1 else ": RANK %d" % place if place else ""
        self._label = (label + standing).encode()
        self.figures = [(name, str(value)) for name, value in figures if name != label]

        self._scale = 3 if pen.tall and pen.wide else 2
        self._label_top = 42 if pen.tall else 22
        self._figures_top = self._label_top + pen.note[0] + 10 * self._scale + 6 + 4 * pen.tall
        self._menu_top = pen.canvas.height - 2 * pen.row_height - 1
        upright = pen.body is not pen.note and pen.tall  # it has room for one large column
        self._font, self._columns = (pen.body, 1) if upright else (pen.note, 2)
        self._pitch = self._font[0] + (4 if pen.tall else 2)
        self._on_a_page = self._columns * ((self._menu_top - self._figures_top + 1) // self._pitch)
        self._first = 0

        items = [Item("RETRY", self._retry)]
        if place:
            items.append(Item("", lambda: ui.navigation.open("home.initials.Initials", outcome)))
        if len(self.figures) > self._on_a_page:
            items.append(Item("MORE", self.turn_page))
        super().__init__(ui, heading, items + [Item("TITLE", self.go_back)])

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        height = 2 * self.ui.display.pen.row_height
        return _TwoRows(self.ui.display, items, self._menu_top, height, self.margin)

    def enter(self) -> None:
        super().enter()
        if self.outcome.place:
            self.menu.items[1].label = "INITIALS: " + self.ui.profile.initials
        mode = self.outcome.mode.name
        self.ui.navigation.preload(program_of(mode), "modes." + mode)

    def _retry(self) -> None:
        start(self.ui.navigation, self.outcome.mode.name, self.outcome.arguments)

    def go_back(self) -> None:
        self.ui.navigation.switch(TITLE)

    def press(self, button: int) -> None:
        menu, role = self.menu, self.ui.profile.keymap.menu_roles[button]
        if button == pad.KEY_RETRY:
            self._retry()
        elif len(menu.items) > 2 and role in (pad.LEFT, pad.RIGHT):
            menu.move_to(min(menu.cursor ^ 2, len(menu.items) - 1))
        else:
            super().press(button)

    def turn_page(self) -> None:
        self._first += self._on_a_page
        if self._first >= len(self.figures):
            self._first = 0
        self.ui.display.invalidate(self._figures_top, self._menu_top - self._figures_top)

    def paint(self) -> None:
        super().paint()
        pen, theme = self.ui.display.pen, self.ui.display.theme
        middle, y = pen.canvas.width // 2, self._label_top
        colour = theme.text if self.outcome.place else theme.dim
        pen.write(self._label, middle, y, colour, pen.note, CENTRE)
        y += pen.note[0] + 2 + pen.tall
        pen.write(self._headline, middle, y, theme.accent, theme.large, CENTRE, self._scale)
        self._paint_figures()

    def _paint_figures(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        canvas, font, columns = pen.canvas, self._font, self._columns
        gutter = 12 if pen.wide else 6
        whole = min(canvas.width - 2 * self.margin, 240) + gutter
        left, step = (canvas.width - whole + gutter) // 2, whole // columns
        for i, (name, value) in enumerate(self.figures[self._first :][: self._on_a_page]):
            y = self._figures_top + i // columns * self._pitch
            if y < canvas.bottom and y + font[0] > canvas.top:
                box = (left + i % columns * step, y, step - gutter, font[0])
                write_row(pen, name.encode(), value.encode(), box, font, (theme.dim, theme.text))


def show(ui: "Ui", store: "Store", figures: "Figures") -> "Results | None":
    outcome = store.file_ending()
    return Results(ui, outcome, figures) if outcome else None
