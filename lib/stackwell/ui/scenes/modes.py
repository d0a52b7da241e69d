"""The choice of mode, each with its best result."""

from stackwell.profile.options import MODE_NAMES, keys_of
from stackwell.profile.records import is_race, table_of
from stackwell.ui.launch import ask_to_start
from stackwell.widgets.menu import Item, MenuScene
from stackwell.widgets.wording import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.shell import Shell

_HINTS = {
    "marathon": "SCORE AS THE SPEED RISES",
    "sprint": "40 LINES AGAINST THE CLOCK",
    "ultra": "TOP SCORE IN TWO MINUTES",
    "dig": "RACE DOWN THROUGH GARBAGE",
    "squares": "BUILD GOLD AND SILVER 4X4S",
    "classic": "8-BIT RULES, NO MERCY",
    "custom": "YOUR WELL, YOUR RULES",
}


class Modes(MenuScene):
    def __init__(self, shell: "Shell") -> None:
        items = [Item(mode.upper(), self._choose, _HINTS[mode]) for mode in MODE_NAMES]
        hint = "DRILLS, UNDO AND HINTS"
        items.append(Item("PRACTICE", lambda: shell.open("practice_setup"), hint))
        super().__init__(shell, "MODES", items)
        self.menu.move_to(shell.options["mode"])

    def enter(self) -> None:
        super().enter()
        options, tables = self.shell.options, self.shell.profile.records.tables
        for item, mode in zip(self.menu.items, MODE_NAMES):
            table = table_of(mode, [options[key] for key in keys_of(mode)])
            item.value = ""
            if table is not None and tables[table]:
                best = tables[table][0]
                item.value = clock(best.ticks) if is_race(mode) else str(best.score)

    def _choose(self) -> None:
        mode = MODE_NAMES[self.menu.cursor]
        if keys_of(mode):
            self.shell.open("setup", mode, _HINTS[mode])
        else:
            ask_to_start(self.shell, mode)


SCENE = Modes
