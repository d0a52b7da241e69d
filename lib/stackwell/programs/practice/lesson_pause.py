"""The pause menu of a lesson, a puzzle or the finesse drill."""

from stackwell.kernel.navigation import HOME, TITLE
from stackwell.menus.menu import Item
from stackwell.menus.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.screen import Ui
    from stackwell.programs.practice.coached import CoachedPlay


class LessonPause(Overlay):
    def __init__(self, ui: "Ui", play: "CoachedPlay") -> None:
        items = [Item("RESUME", self.go_back)]
        items += [Item(label, self._doing(action)) for label, action in play.offers()]
        items += [
            Item("BACK TO LEARN", lambda: ui.navigation.start(HOME, (TITLE,), *play.menus())),
            Item("QUIT TO TITLE", lambda: ui.navigation.switch(TITLE)),
        ]
        super().__init__(ui, "PAUSED", items)

    def _doing(self, action: "Callable[[], object]") -> "Callable[[], None]":
        def do() -> None:
            action()
            if not self.ui.navigation.is_switching():
                self.go_back()

        return do
