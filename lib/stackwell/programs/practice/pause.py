"""Practice's pause."""

from stackwell.controls.actions import REDO, RESET, UNDO
from stackwell.kernel.files import PRACTICE
from stackwell.menus.menu import Item
from stackwell.play.game_pause import GamePause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.programs.practice.play import Practice

USES = ("files",)


class PracticePause(GamePause):
    """`about` is the key of the option that shows this drill's hint."""

    NAME = "practice.pause.suspended"
    FILE = PRACTICE

    def __init__(self, ui: "Ui", files: "Files", practice: "Practice | None") -> None:
        self._practice = practice
        self._hint = Item("", self._switch_hint)
        items = [
            Item("RESUME", self.go_back),
            Item("UNDO", lambda: self._go_on(UNDO)),
            Item("REDO", lambda: self._go_on(REDO)),
            Item("RESET", lambda: self._go_on(RESET)),
            self._hint,
            Item("OPTIONS", lambda: self.open_deeper("home.options.Options", True)),
            Item("DRILLS", self._choose_drill),
            Item("HELP", lambda: self.open_deeper("home.mode_help.ModeHelp", "practice")),
            Item("QUIT TO TITLE", self.quit),
        ]
        super().__init__(ui, files, practice, items)
        self.about = practice.hint_option if practice else ""

    def enter(self) -> None:
        super().enter()
        self._label_hint()
        if not self.play:
            self.ui.navigation.preload("practice", "programs.practice.start")

    def go_back(self) -> None:
        self._go_on(0)

    def _go_on(self, action: int) -> None:
        if self._practice:
            self._practice.action_on_return = action
            super().go_back()
        else:
            request = ("practice.start.resume", self.parts, action)
            self.ui.navigation.start_in_pause("practice", request)

    def _switch_hint(self) -> None:
        profile = self.ui.profile
        profile.set_option(self.about, 1 - profile.options[self.about])
        self._label_hint()
        self.menu.refresh()

    def _label_hint(self) -> None:
        name = "HINT: " if self.about == "practice.hint" else "OUTLINES: "
        self._hint.label = name + ("ON" if self.ui.profile.options[self.about] else "OFF")

    def _choose_drill(self) -> None:
        navigation = self.ui.navigation
        self.leave(lambda: navigation.switch_over_title("home.practice_setup.PracticeSetup"))


def suspended(ui: "Ui", files: "Files", *state: "Any") -> GamePause:
    return PracticePause(ui, files, None).stand_in(*state)
