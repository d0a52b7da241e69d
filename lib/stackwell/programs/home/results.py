"""How a game went, with a retry one press away."""

from stackwell.controls import pad
from stackwell.controls.actions import RETRY
from stackwell.gfx.pen import CENTRE
from stackwell.kernel.navigation import TITLE
from stackwell.menus.medal import against_best, medal_and_next
from stackwell.menus.menu import Item, Menu, MenuScreen, write_row
from stackwell.menus.new_game import program_of, start
from stackwell.menus.wording import headline
from stackwell.modes.declarations import SCORE
from stackwell.programs.home.replay_lines import replay_lines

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


class _Buttons(Menu):
    """In columns, so that none is out of sight."""

    rows = 2

    def refresh(self) -> None:
        self.refresh_all()

    def move_to(self, cursor: int) -> None:
        self.cursor = cursor % len(self.items)
        self.refresh_all()

    def box(self, index: int) -> "Box":
        middle, height = self._display.canvas.width // 2, self.row_height
        columns = -(-len(self.items) // self.rows)
        width = min(2 * (middle - self._margin) // max(columns, 2), 120)
        x = middle - columns * width // 2 + index // self.rows * width
        return x, self._top + index % self.rows * height, width, height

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

    def __init__(
        self, ui: "Ui", outcome: "Outcome", figures: "Figures", replay: "list[Item]"
    ) -> None:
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
        self._label = (label + standing + ", PAUSED" * outcome.result.paused).encode()
        self._gaps = _gaps(outcome)
        self.figures = [(name, str(value)) for name, value in figures if name != label]

        self._scale = 3 if pen.tall and pen.wide else 2
        self._label_top = 42 if pen.tall else 22
        self._figures_top = self._label_top + pen.note[0] + 10 * self._scale + 6 + 4 * pen.tall
        self._figures_top += len(self._gaps) * (pen.note[0] + 2 + pen.tall)
        self._button_rows = 2 if pen.wide else 3
        self._menu_top = pen.canvas.height - self._button_rows * pen.row_height - 1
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
        super().__init__(ui, heading, items + replay + [Item("TITLE", self.go_back)])

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        height = self._button_rows * self.ui.display.pen.row_height
        menu = _Buttons(self.ui.display, items, self._menu_top, height, self.margin)
        menu.rows = self._button_rows
        return menu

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
        rows = self._button_rows
        if button == pad.KEY_RETRY:
            self._retry()
        elif len(menu.items) > rows and role in (pad.LEFT, pad.RIGHT):
            places = -(-len(menu.items) // rows) * rows
            cursor = (menu.cursor + (rows if role == pad.RIGHT else -rows)) % places
            menu.move_to(min(cursor, len(menu.items) - 1))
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
        y += 10 * self._scale + 3
        for gap in self._gaps:
            pen.write(gap, middle, y, theme.text, pen.note, CENTRE)
            y += pen.note[0] + 2 + pen.tall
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


def _gaps(outcome: "Outcome") -> "list[bytes]":
    """To the player's best, and to the next medal."""
    table, result, best = outcome.table, outcome.result, outcome.old_best
    if not (table and outcome.ranks):
        return []
    lines = (against_best(table, result, best) if best else "", medal_and_next(table, result))
    return [line.encode() for line in lines if line]


def show(ui: "Ui", store: "Store", figures: "Figures") -> "Results | None":
    outcome = store.file_ending()
    if not outcome:
        return None
    return Results(ui, outcome, figures, replay_lines(ui, store.files, outcome))
