"""The best results, a table at a time."""

from stackwell.menus.choices import Choice
from stackwell.menus.menu import Item, MenuScreen
from stackwell.menus.wording import clock, headline
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.profile import SECONDS
from stackwell.profile.records import KEPT, TOTAL_NAMES, results_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Table


class Records(MenuScreen):
    def __init__(self, ui: "Ui") -> None:
        self._tables: list[Table] = []
        first = 0
        for mode in all_modes():
            if mode.tables and mode.number == ui.profile.options["mode"]:
                first = len(self._tables)
            self._tables += mode.tables
        names = [table.name for table in self._tables] + ["LIFETIME"]
        hint = "EACH MODE, THEN TOTALS"
        self._choice = Choice(
            "SHOW", hint, range(len(names)), first, lambda at: names[at], self._show
        )
        super().__init__(ui, "RECORDS", [self._choice])
        self._show(first)

    def _show(self, at: int) -> None:
        lines = self._best(self._tables[at]) if at < len(self._tables) else self._totals()
        self.menu = self.lay_out([self._choice] + lines)
        self.ui.display.invalidate(self.heading_height, self.hint_top - self.heading_height)

    def _best(self, table: "Table") -> "list[Item]":
        lines = [Item(str(place + 1), value="-") for place in range(KEPT)]
        for line, result in zip(lines, results_of(self.ui.profile, table)):
            line.label += "  " + result.initials
            line.value = headline(table, result)
            line.hint = "%d LINES IN %s" % (result.lines, clock(result.ticks))
            if result.clear_delay >= 0:
                line.label += "  DELAY %d" % result.clear_delay
        return lines

    def _totals(self) -> "list[Item]":
        totals = self.ui.profile.totals
        lines = [Item(name, value=str(total)) for name, total in zip(TOTAL_NAMES, totals)]
        lines[SECONDS] = Item("TIME", value="%d H %02d MIN" % divmod(totals[SECONDS] // 60, 60))
        return lines
