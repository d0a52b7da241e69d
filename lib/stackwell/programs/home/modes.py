"""The choice of mode, in groups. Beside the list are the chosen one's picture, medal and best."""

from stackwell.assets import mode_pictures
from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import WELL
from stackwell.menus.grouped import GroupedMenu, Heading
from stackwell.menus.medal import MEDAL_SIZE, medal_and_next, paint_medal
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.pictures import SIZE, Pictures
from stackwell.menus.window import Window
from stackwell.menus.wording import headline
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.medals import MEDAL_NAMES, medal_of
from stackwell.profile.records import results_in, results_of
from stackwell.profile.tables import numbers_of, table_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.gfx.pen import Box
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode
    from stackwell.profile.profile import Profile
    from stackwell.store.store import Store

USES = ("store",)

_SETUPS = {"solo": "home.setup.Setup", "versus": "home.versus_setup.VersusSetup"}  # by program
_HEADINGS = ("FOR SCORE", "FOR TIME", "CHALLENGES", "MORE")  # by `Mode.group`
_PICTURES = dict(zip(mode_pictures.NAMES.split(), mode_pictures.PICTURES))


class _Line(Item):
    """Its value is the best result, in the table that the mode is set to."""

    mode: "Mode | None" = None  # Practice has none
    medal = 0
    is_stale = True

    def __init__(self, label: str, action: "Callable[[], None]", hint: str = "") -> None:
        super().__init__(label, action, hint)
        self.picture = mode_picture(label)

    def look_up(self, profile: "Profile") -> None:
        """When it is first shown: all the lines together would take a tenth of a second."""
        mode = self.mode
        if not (mode and self.is_stale):
            return
        self.is_stale = False
        table = table_of(mode, mode.arguments(profile.mode_options))
        results = results_of(profile, table, 1) if table else []
        self.medal = best_medal(profile, mode)
        self.value, self.hint = "", MEDAL_NAMES[self.medal] or mode.hint
        if table and results:
            self.value = headline(table, results[0])
            if medal_of(table, results[0]) == self.medal:
                self.hint = medal_and_next(table, results[0]) or mode.hint


class _List(GroupedMenu):
    """It leaves the right of the screen to the picture."""

    width = 0
    profile: "Profile"

    def right(self) -> int:
        return self._margin + self.width

    def box(self, index: int) -> "Box":
        row = index - self._first
        height = self.row_height if 0 <= row < self._rows else 0
        return self._margin, self._top + row * self.row_height, self.width, height

    def paint_line(self, index: int, y: int) -> None:
        pen, theme, line = self._display.pen, self._display.theme, self.items[index]
        assert isinstance(line, _Line)
        line.look_up(self.profile)
        font, height, colour = pen.body, self.row_height, theme.text
        if index == self.cursor:
            pen.card(self._margin, y + 1, self.width, height - 2, theme.accent)
            colour = theme.background
        inset = font[0] - 4
        room = self.width - inset - (MEDAL_SIZE + 3 if line.medal else 2)
        top = y + (height - font[0] + 1) // 2
        pen.write(line.label.encode(), self._margin + inset, top, colour, font, 0, 1, room)
        x = self.right() - MEDAL_SIZE - inset // 2
        paint_medal(pen, line.medal, x, y + (height - MEDAL_SIZE + 1) // 2)


class Modes(MenuScreen):
    menu: _List

    def __init__(self, ui: "Ui", store: "Store") -> None:
        self._store = store
        modes = all_modes()
        items: list[Item] = [self._line(mode) for mode in modes if mode.program == "versus"]
        items.append(_Line("PRACTICE", self._practise, "DRILLS, UNDO AND HINTS"))
        for group, heading in enumerate(_HEADINGS):
            items.append(Heading(heading))
            items += [self._line(it) for it in modes if it.group == group and it.program == "solo"]
        super().__init__(ui, "MODES", items)
        self._pictures = Pictures(ui.display)
        for at, item in enumerate(items):
            mode = item.mode if isinstance(item, _Line) else None
            if mode and mode.number == ui.profile.options["mode"]:
                self.menu.move_to(at)
        self._shown = self.menu.cursor

    def _line(self, mode: "Mode") -> _Line:
        line = _Line(
            mode.name.upper(), lambda: self.ui.navigation.open(_SETUPS[mode.program], mode)
        )
        line.mode = mode
        return line

    def _practise(self) -> None:
        self.ui.profile.drop_records()  # the list of drills needs their room
        self.ui.navigation.open("home.practice_setup.PracticeSetup")

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        display, top, margin = self.ui.display, self.heading_height, self.margin
        whole, height = display.canvas.width - 2 * margin, self.hint_top - top
        menu = _List(display, items, top, height, margin, min(display.pen.row_height, 19))
        width = whole * 15 // 32
        menu.profile = self.ui.profile
        menu.width = whole - width - 4
        self._scale = max(
            1, min((width - 4) // SIZE, (height - 3 * display.pen.body[0] - 12) // SIZE)
        )
        box = (margin + whole - width, top + 1, width, height - 2)
        self._card = Window(display.canvas, box, self._paint_card)
        return menu

    def enter(self) -> None:
        self._store.need_records()
        super().enter()
        for line in self.menu.items:
            if isinstance(line, _Line):
                line.is_stale = True

    def _chosen(self) -> _Line:
        line = self.menu.items[self.menu.cursor]
        assert isinstance(line, _Line)
        line.look_up(self.ui.profile)
        return line

    def hint(self) -> str:
        return self._chosen().hint

    def draw(self) -> bool:
        if self._shown != self.menu.cursor:
            self._shown = self.menu.cursor
            self._card.refresh()
        return self._card.draw()

    def paint(self) -> None:
        super().paint()
        self._card.paint()

    def _paint_card(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        line, (x, y, width, height) = self._chosen(), self._card.box
        pen.lay(x, y, width, height, WELL)
        size, pitch = SIZE * self._scale, pen.body[0] + 3 * self._scale - 2
        y += (height - size - (2 * pitch + 2 if line.value else 0)) // 2
        x += width // 2
        self._pictures.paint(line.picture, x - size // 2, y, self._scale)
        if line.value:
            y += size + 2 * self._scale + 1
            pen.write(b"BEST", x, y + pen.body[0] - theme.small[0], theme.dim, theme.small, CENTRE)
            pen.write(
                line.value.encode(), x, y + pitch, theme.accent, pen.body, CENTRE, 1, width - 4
            )


def mode_picture(label: str) -> bytes:
    return _PICTURES.get(label, mode_pictures.PICTURES[-1])


def best_medal(profile: "Profile", mode: "Mode") -> int:
    """In any of its tables."""
    medal = 0
    for table in reversed(mode.tables):  # the highest medals first
        for number in numbers_of(mode, table) if len(table.medals) > medal else ():
            for best in results_in(profile.tables.get(number, b""), 1):
                medal = max(medal, medal_of(table, best))
    return medal
