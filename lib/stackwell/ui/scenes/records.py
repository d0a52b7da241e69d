"""The best results, a table at a time."""

from stackwell.profile.options import MODE_NAMES
from stackwell.profile.profile import TOTALS
from stackwell.profile.records import KEPT, TABLES, is_race
from stackwell.widgets.menu import Choice, Item, MenuScene
from stackwell.widgets.wording import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.shell import Shell


_LIFETIME = len(TABLES)


def _table_name(table: int) -> str:
    return "LIFETIME" if table == _LIFETIME else TABLES[table][2]


class Records(MenuScene):
    def __init__(self, shell: "Shell") -> None:
        modes = [table[0] for table in TABLES]
        last = MODE_NAMES[shell.options["mode"]]
        self._shown = {"table": modes.index(last) if last in modes else 0}
        hint = "EACH MODE, THEN TOTALS"
        choice = Choice(self._shown, "table", "SHOW", _table_name, hint, range(_LIFETIME + 1))
        super().__init__(shell, "RECORDS", [choice])
        self.changed(choice)

    def changed(self, item: Item) -> None:
        table = self._shown["table"]
        lines = self._totals() if table == _LIFETIME else self._best(table)
        self.menu = self.lay_out([item] + lines)
        self.shell.invalidate(self.heading_height, self.hint_top - self.heading_height)

    def _best(self, table: int) -> "list[Item]":
        lines = [Item(str(place + 1), value="-") for place in range(KEPT)]
        for line, result in zip(lines, self.shell.profile.records.tables[table]):
            line.label += "  " + result.initials
            line.value = clock(result.ticks) if is_race(TABLES[table][0]) else str(result.score)
            line.hint = "%d LINES IN %s" % (result.lines, clock(result.ticks))
        return lines

    def _totals(self) -> "list[Item]":
        totals = self.shell.profile.totals
        lines = [Item(name, value=str(total)) for name, total in zip(TOTALS, totals)]
        minutes = totals[TOTALS.index("SECONDS")] // 60
        lines[TOTALS.index("SECONDS")] = Item("TIME", value="%d H %02d MIN" % divmod(minutes, 60))
        return lines


SCENE = Records
