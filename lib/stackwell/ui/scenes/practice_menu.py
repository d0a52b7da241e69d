"""Practice's pause, which also gives the verdict on a drill."""

from stackwell.widgets.menu import Item
from stackwell.widgets.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.scenes.practice import Practice
    from stackwell.ui.shell import Shell


class PracticeMenu(Overlay):
    def __init__(self, shell: "Shell", practice: "Practice") -> None:
        self._practice = practice
        run = practice.run
        undo, reset = Item("UNDO", self._undo), Item("RESET", self._reset)
        boards = Item("BOARDS", self._choose_board)
        if run.solved:
            heading, items = "SOLVED", [boards, reset, undo]
        elif run.failed:
            heading, items = "MISSED", [reset, undo, boards]
        else:
            options = Item("OPTIONS", lambda: shell.open("options"))
            heading, items = "PAUSED", [Item("RESUME", self.go_back), undo, reset, options, boards]
        items.append(Item("QUIT TO TITLE", lambda: shell.restart("title")))
        super().__init__(shell, practice, heading, items)

    def go_back(self) -> None:
        run = self._practice.run
        if run.solved or run.failed:  # there is nothing to go back to but the start
            self._practice.on_return = self._practice.reset
        super().go_back()

    def _undo(self) -> None:
        self._practice.on_return = self._practice.undo_or_reset
        super().go_back()

    def _reset(self) -> None:
        self._practice.on_return = self._practice.deal_again
        super().go_back()

    def _choose_board(self) -> None:
        self.shell.restart_over_title("practice_setup", self._practice.run.board.name)


SCENE = PracticeMenu
