"""Practice's pause."""

from stackwell.controls.actions import REDO, RESET, UNDO
from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item
from stackwell.menus.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.programs.practice.play import Practice

USES = ("store",)


class PracticePause(Overlay):
    def __init__(self, ui: "Ui", store: "Store", practice: "Practice") -> None:
        self._practice = practice
        self._hint = Item("", self._switch_hint)
        items = [
            Item("RESUME", self.go_back),
            Item("UNDO", lambda: self._do(UNDO)),
            Item("REDO", lambda: self._do(REDO)),
            Item("RESET", lambda: self._do(RESET)),
            self._hint,
            Item("OPTIONS", lambda: ui.navigation.open("home.options.Options", True)),
            Item("DRILLS", self._choose_drill),
            Item("QUIT TO TITLE", lambda: ui.navigation.switch(TITLE)),
        ]
        super().__init__(ui, store, practice, "PAUSED", items)
        self._label_hint()

    def _do(self, action: int) -> None:
        self._practice.action_on_return = action
        self.go_back()

    def _switch_hint(self) -> None:
        key, profile = self._practice.hint_option, self.ui.profile
        profile.set_option(key, 1 - profile.options[key])
        self._practice.drop_theme()  # so that it is built anew, once this menu's memory is free
        self._label_hint()
        self.menu.refresh()

    def _label_hint(self) -> None:
        key = self._practice.hint_option
        name = "HINT: " if key == "practice.hint" else "OUTLINES: "
        self._hint.label = name + ("ON" if self.ui.profile.options[key] else "OFF")

    def _choose_drill(self) -> None:
        self.store.save_profile()
        self.ui.navigation.switch_over_title("practice.setup.PracticeSetup", self._practice.name)
