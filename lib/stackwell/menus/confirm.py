"""A question before something is lost. The cursor starts on the answer that loses nothing."""

from stackwell.menus.menu import Item, MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.screen import Ui


class Confirm(MenuScreen):
    def __init__(
        self, ui: "Ui", question: str, answer: str, action: "Callable[[], None]", loss: str = ""
    ) -> None:
        loss = loss or "THE INTERRUPTED GAME IS LOST"
        items = [Item("NO, GO BACK", ui.navigation.back, loss), Item(answer, action, loss)]
        super().__init__(ui, question, items)
