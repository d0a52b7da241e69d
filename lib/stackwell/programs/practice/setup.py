"""The choice of a board to practise on: the empty well, a drill, or one of the player's own."""

from stackwell.modes.declarations import Option
from stackwell.practice import boards
from stackwell.profile.options import PRACTICE
from stackwell.widgets.choices import Choice, profile_choice
from stackwell.widgets.menu import Item, MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store

USES = ("store",)


class PracticeSetup(MenuScreen):
    def __init__(self, ui: "Ui", store: "Store", name: str = "") -> None:
        self._store = store
        self._boards = [boards.EMPTY] + list(boards.DRILLS) + _own_boards(store)
        names = [board.name for board in self._boards]
        at = names.index(name) if name in names else 0
        self._board = self._boards[at]
        items = [
            Item("START", self._start),
            Choice("BOARD", "", range(len(names)), at, lambda at: names[at], self._choose),
        ]
        items += [profile_choice(Option(*row), ui.profile) for row in PRACTICE]
        super().__init__(ui, "PRACTICE", items)

    def hint(self) -> str:
        return super().hint() or self._board.hint

    def _choose(self, at: int) -> None:
        self._board = self._boards[at]
        self.refresh_hint()

    def _start(self) -> None:
        self._store.save_profile()
        self.ui.navigation.switch("practice.play.Practice", self._board)


def _own_boards(store: "Store") -> "list[boards.Board]":
    files = [(name, boards.MAX_SIZE, "BOARD") for name in store.names(boards.SUFFIX)]
    loaded = [store.load(file, boards.unpack) for file in files]
    return [board for board in loaded if board]
