"""The choice of mode, each with its best result."""

from stackwell.modes.listing import all_modes
from stackwell.profile.records import results_of
from stackwell.widgets.menu import Item, MenuScreen
from stackwell.widgets.new_game import ask_to_start
from stackwell.widgets.wording import headline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store

USES = ("store",)


class Modes(MenuScreen):
    def __init__(self, ui: "Ui", store: "Store") -> None:
        self._store = store
        self._modes = all_modes()
        items = [Item(mode.name.upper(), self._choose, mode.hint) for mode in self._modes]
        items.append(Item("PRACTICE", self._practise, "DRILLS, UNDO AND HINTS"))
        super().__init__(ui, "MODES", items)
        for at, mode in enumerate(self._modes):
            if mode.number == ui.profile.options["mode"]:
                self.menu.move_to(at)

    def enter(self) -> None:
        super().enter()
        profile = self.ui.profile
        for item, mode in zip(self.menu.items, self._modes):
            table = mode.table_for(mode.arguments(profile.mode_options))
            results = results_of(profile, table) if table else []
            item.value = headline(table, results[0]) if table and results else ""

    def _choose(self) -> None:
        mode = self._modes[self.menu.cursor]
        if mode.options:
            self.ui.navigation.open("home.setup.Setup", mode)
        else:
            ask_to_start(self.ui.navigation, self._store, mode.name)

    def _practise(self) -> None:
        self.ui.navigation.open("practice.setup.PracticeSetup")
