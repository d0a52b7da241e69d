"""The choice of mode, in groups, each with its best result."""

from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.new_game import ask_to_start
from stackwell.menus.wording import headline
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.records import results_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode

USES = ("files",)

_SETUPS = {"solo": "home.setup.Setup", "versus": "home.versus_setup.VersusSetup"}  # by program
_HEADINGS = ("FOR SCORE", "FOR TIME", "CHALLENGES", "MORE")  # by `Mode.group`


class GroupedMenu(Menu):
    """A line with no action is the heading of those below it. The cursor steps over it."""

    def move_to(self, cursor: int) -> None:
        step = -1 if cursor < self.cursor else 1
        items = self.items
        cursor %= len(items)
        if not items[cursor].action:
            cursor = (cursor + step) % len(items)
        if not items[cursor - 1].action:
            super().move_to(cursor - 1)  # bring the heading into view
        super().move_to(cursor)

    def paint_item(self, index: int, y: int) -> None:
        item = self.items[index]
        if item.action:
            super().paint_item(index, y)
            return
        pen, theme, label = self._display.pen, self._display.theme, item.label.encode()
        font, left = pen.note, self._margin + 1
        pen.write(label, left, y + (self.row_height - font[0] + 1) // 2, theme.dim, font)
        left += pen.width(label, font) + 5
        width = pen.canvas.width - self._margin - left
        pen.canvas.fill(left, y + self.row_height // 2, width, 1, theme.line)


class Modes(MenuScreen):
    def __init__(self, ui: "Ui", files: "Files") -> None:
        self._files = files
        self._modes: dict[int, Mode] = {}  # by line
        modes, items = all_modes(), []
        for group, heading in enumerate(_HEADINGS):
            items.append(Item(heading))
            for mode in modes:
                if mode.group == group:
                    self._modes[len(items)] = mode
                    items.append(Item(mode.name.upper(), self._choose, mode.hint))
        items.append(Item("PRACTICE", self._practise, "DRILLS, UNDO AND HINTS"))
        super().__init__(ui, "MODES", items)
        self.menu.move_to(0)
        for at, mode in self._modes.items():
            if mode.number == ui.profile.options["mode"]:
                self.menu.move_to(at)

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        top = self.heading_height
        return GroupedMenu(self.ui.display, items, top, self.hint_top - top, self.margin)

    def enter(self) -> None:
        super().enter()
        profile = self.ui.profile
        for at, mode in self._modes.items():
            item = self.menu.items[at]
            table = mode.table_for(mode.arguments(profile.mode_options))
            results = results_of(profile, table, 1) if table else []
            item.value = headline(table, results[0]) if table and results else ""

    def _choose(self) -> None:
        mode = self._modes[self.menu.cursor]
        if mode.options:
            self.ui.navigation.open(_SETUPS[mode.program], mode)
        else:
            ask_to_start(self.ui.navigation, self._files, mode.name)

    def _practise(self) -> None:
        self.ui.navigation.open("home.practice_setup.PracticeSetup")
