"""A question before something is lost. The cursor starts on the answer that loses nothing."""

from stackwell.widgets.menu import Item, MenuScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.ui.shell import Shell


class Confirm(MenuScene):
    def __init__(
        self,
        shell: "Shell",
        question: str,
        answer: str,
        action: "Callable[[], None]",
        loss: str = "THE INTERRUPTED GAME IS LOST",
    ) -> None:
        items = [Item("NO, GO BACK", shell.back, loss), Item(answer, action, loss)]
        super().__init__(shell, question, items)


SCENE = Confirm
