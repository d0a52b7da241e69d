"""The choice of mode, in groups, each with its best result."""

from stackwell.menus.medal import MEDAL_SIZE, medal_and_next, paint_medal
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.wording import headline
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.medals import MEDAL_NAMES, medal_of
from stackwell.profile.records import results_of
from stackwell.profile.tables import table_of, tables_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode
    from stackwell.profile.profile import Profile

USES = ("files",)

_SETUPS = {"solo": "home.setup.Setup", "versus": "home.versus_setup.VersusSetup"}  # by program
_HEADINGS = ("FOR SCORE", "FOR TIME", "CHALLENGES", "MORE")  # by `Mode.group`


class GroupedMenu(Menu):
    """A line with no action is the heading of those below it. The cursor steps over it."""

    medals: "dict[int, int]"  # by line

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
            self._paint_medal(index, y)
            return
        pen, theme, label = self._display.pen, self._display.theme, item.label.encode()
        font, left = pen.note, self._margin + 1
        pen.write(label, left, y + (self.row_height - font[0] + 1) // 2, theme.dim, font)
        left += pen.width(label, font) + 5
        width = pen.canvas.width - self._margin - left
        pen.canvas.fill(left, y + self.row_height // 2, width, 1, theme.line)

    def _paint_medal(self, index: int, y: int) -> None:
        pen, medal = self._display.pen, self.medals.get(index, 0)
        x = self._margin + pen.body[0] + pen.width(self.items[index].label.encode(), pen.body)
        paint_medal(pen, medal, x + 1, y + (self.row_height - MEDAL_SIZE + 1) // 2)


class Modes(MenuScreen):
    def __init__(self, ui: "Ui", files: "Files") -> None:
        self._files = files
        self._modes: dict[int, Mode] = {}  # by line
        self._medals: dict[int, int] = {}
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
        menu = GroupedMenu(self.ui.display, items, top, self.hint_top - top, self.margin)
        menu.medals = self._medals
        return menu

    def enter(self) -> None:
        super().enter()
        profile = self.ui.profile
        for at, mode in self._modes.items():
            item = self.menu.items[at]
            table = table_of(mode, mode.arguments(profile.mode_options))
            results = results_of(profile, table, 1) if table else []
            medal = self._medals[at] = best_medal(profile, mode)
            item.value, item.hint = "", MEDAL_NAMES[medal] or mode.hint
            if table and results:
                item.value = headline(table, results[0])
                if medal_of(table, results[0]) == medal:
                    item.hint = medal_and_next(table, results[0]) or mode.hint

    def _choose(self) -> None:
        mode = self._modes[self.menu.cursor]
        self.ui.navigation.open(_SETUPS[mode.program], mode)

    def _practise(self) -> None:
        self.ui.navigation.open("home.practice_setup.PracticeSetup")


def best_medal(profile: "Profile", mode: "Mode") -> int:
    """In any of its tables."""
    played = [table for table in tables_of(mode) if table.number in profile.tables]
    return max([0] + [medal_of(it, best) for it in played for best in results_of(profile, it, 1)])
