"""Practice's pause, which also gives the verdict on a drill."""

from stackwell.kernel.navigation import TITLE
from stackwell.widgets.menu import Item
from stackwell.widgets.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.programs.practice.play import Practice

USES = ("store", "recording")


class PracticePause(Overlay):
    def __init__(
        self, ui: "Ui", store: "Store", recording: bytearray, practice: "Practice"
    ) -> None:
        self._practice = practice
        run = practice.run
        undo, reset = Item("UNDO", self._undo), Item("RESET", self._reset)
        boards = Item("BOARDS", self._choose_board)
        if run.solved:
            heading, items = "SOLVED", [boards, reset, undo]
        elif run.failed:
            heading, items = "MISSED", [reset, undo, boards]
        else:
            options = Item("OPTIONS", lambda: ui.navigation.open("home.options.Options", True))
            heading, items = "PAUSED", [Item("RESUME", self.go_back), undo, reset, options, boards]
        items.append(Item("QUIT TO TITLE", lambda: ui.navigation.switch(TITLE)))
        super().__init__(ui, store, practice, heading, items, recording)

    def go_back(self) -> None:
        run = self._practice.run
        if run.solved or run.failed:  # there is nothing to go back to but the start
            self._practice.do_on_return(self._practice.reset)
        super().go_back()

    def _undo(self) -> None:
        self._practice.do_on_return(self._practice.undo_or_reset)
        super().go_back()

    def _reset(self) -> None:
        self._practice.do_on_return(self._practice.deal_again)
        super().go_back()

    def _choose_board(self) -> None:
        self.ui.navigation.switch_over_title(
            "practice.setup.PracticeSetup", self._practice.run.board.name
        )
