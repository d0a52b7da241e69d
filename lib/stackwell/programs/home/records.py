"""The best results, by mode and then by table. It opens on the table last played."""

from stackwell.formats.history_file import SUFFIX
from stackwell.menus.choices import Choice
from stackwell.menus.medal import MEDAL_SIZE, medal_and_next, paint_medal
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.wording import clock, headline
from stackwell.modes.shared.listing import all_modes
from stackwell.portable import const
from stackwell.profile.medals import medal_of
from stackwell.profile.profile import SECONDS
from stackwell.profile.records import KEPT, TOTAL_NAMES, results_of
from stackwell.profile.tables import numbers_of, table_of, tables_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode, Table
    from stackwell.profile.profile import Profile

USES = ("files",)

_LINES = const(8)  # the mode, the table, its results and STATS
_FEW_TABLES = const(8)  # a mode with more lists only those that have been played


class Records(MenuScreen):
    def __init__(self, ui: "Ui", files: "Files") -> None:
        self._files = files
        self._modes = all_modes()
        self._tables: list[Table] = []
        self._table: Table | None = None
        self._medal = 0
        names = [mode.name.upper() for mode in self._modes] + ["LIFETIME"]
        first, hint = _last_mode(ui.profile), "EACH MODE, THEN TOTALS"
        self._mode = Choice(
            "MODE", hint, range(len(names)), first, lambda at: names[at], self._show_mode
        )
        self._choices: list[Item] = [self._mode]
        super().__init__(ui, "RECORDS", self._choices)
        self._show_mode(first)

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        top, height = self.heading_height, self.hint_top - self.heading_height
        pen = self.ui.display.pen
        row_height = max(min(pen.row_height, height // _LINES), pen.body[0] + 3)
        return Menu(self.ui.display, items, top, height, self.margin, row_height)

    def paint_heading(self) -> None:
        super().paint_heading()
        pen = self.ui.display.pen
        x = pen.canvas.width - self.margin - MEDAL_SIZE - 2
        paint_medal(pen, self._medal, x, 14 if pen.tall else 4)

    def _show_mode(self, at: int) -> None:
        self._choices, self._table, self._medal = [self._mode], None, 0
        if at == len(self._modes):
            self._show(_totals(self.ui.profile))
            return
        self._tables, first = self._tables_of(self._modes[at])
        if not self._tables:
            self._show([Item("SETS NO RECORDS"), self._stats_line()])
            return
        places, names = range(len(self._tables)), [table.name for table in self._tables]
        self._choices.append(
            Choice("TABLE", "", places, first, lambda i: names[i], self._show_table)
        )
        self._choices[1].adjustable = len(names) > 1
        self._show_table(first)

    def _tables_of(self, mode: "Mode") -> "tuple[list[Table], int]":
        """With the place of the one last played, or else of the one that the mode is set to."""
        profile, has_few = self.ui.profile, len(mode.tables) <= _FEW_TABLES
        played = [] if has_few else self._files.names(SUFFIX)
        usual = table_of(mode, mode.arguments(profile.mode_options))
        usual = usual or (mode.tables[0] if mode.tables else None)
        wanted = (profile.last_table - 1, usual.number if usual else -1)
        tables = [
            table
            for table in tables_of(mode)
            if has_few
            or table.number in wanted
            or table.number in profile.tables
            or table.short_name() + SUFFIX in played
        ]
        numbers = [table.number for table in tables]
        return tables, ([numbers.index(each) for each in wanted if each in numbers] + [0])[0]

    def _show_table(self, at: int) -> None:
        table = self._table = self._tables[at]
        results = results_of(self.ui.profile, table)
        self._medal = medal_of(table, results[0]) if results else 0
        standing = medal_and_next(table, results[0]) if results else "NO RESULT YET"
        self._choices[1].hint = standing
        lines = [Item(str(place + 1), value="-") for place in range(KEPT)]
        for line, result in zip(lines, results):
            line.label += "  " + result.initials + "  PAUSED" * result.paused
            line.value = headline(table, result)
            line.hint = "%d LINES IN %s" % (result.lines, clock(result.ticks))
            if result.clear_delay >= 0 and result.paused:
                line.hint += ", DELAY %d" % result.clear_delay
            elif result.clear_delay >= 0:
                line.label += "  DELAY %d" % result.clear_delay
        self._show(lines + [self._stats_line()])

    def _stats_line(self) -> Item:
        mode, table = self._modes[self._mode.chosen], self._table
        return Item(
            "STATS",
            lambda: self.ui.navigation.open("home.stats.Stats", mode, table),
            "A CHART OF THE LATEST GAMES",
        )

    def _show(self, lines: "list[Item]") -> None:
        cursor = self.menu.cursor
        self.menu = self.lay_out(self._choices + lines)
        self.menu.move_to(cursor)
        self.ui.display.invalidate(0, self.ui.display.canvas.height)


def _last_mode(profile: "Profile") -> int:
    """Its place among the modes. Records of an earlier release do not say which table it was."""
    found = 0
    for at, mode in enumerate(all_modes()):
        for table in mode.tables if profile.last_table else ():
            if profile.last_table - 1 in numbers_of(mode, table):
                return at
        if mode.number == profile.options["mode"]:
            found = at
    return found


def _totals(profile: "Profile") -> "list[Item]":
    lines = [Item(name, value=str(total)) for name, total in zip(TOTAL_NAMES, profile.totals)]
    lines[SECONDS] = Item("TIME", value="%d H %02d MIN" % divmod(profile.totals[SECONDS] // 60, 60))
    return lines
