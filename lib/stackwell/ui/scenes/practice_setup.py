"""The choice of a board to practise on: the empty well, a drill, or one of the player's own."""

from stackwell.practice import boards
from stackwell.ui.loading import is_memory_short
from stackwell.widgets.menu import Choice, Item, MenuScene
from stackwell.widgets.wording import on_off

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.shell import Shell


class PracticeSetup(MenuScene):
    def __init__(self, shell: "Shell", name: str = "") -> None:
        self._boards = [boards.EMPTY] + list(boards.DRILLS) + _own_boards(shell)
        names = [board.name for board in self._boards]
        self._chosen = {"board": names.index(name) if name in names else 0}
        items = [
            Item("START", self._start),
            Choice(self._chosen, "board", "BOARD", lambda at: names[at], "", range(len(names))),
            Choice(
                shell.options, "practice.gravity", "GRAVITY", on_off, "PIECES FALL BY THEMSELVES"
            ),
            Choice(shell.options, "practice.hint", "HINT", on_off, "OUTLINE A GOOD PLACEMENT"),
        ]
        super().__init__(shell, "PRACTICE", items)

    def hint(self) -> str:
        return super().hint() or self._board().hint

    def changed(self, item: Item) -> None:
        super().changed(item)
        self.refresh_hint()

    def _start(self) -> None:
        shell = self.shell
        shell.save_profile()
        # Practice takes the most memory. On a Pico W, pictures and textures do not fit beside it.
        if (shell.theme.has_pictures or shell.theme.textured) and is_memory_short():
            shell.do_without_theme()
        shell.restart("practice", self._board())

    def _board(self) -> "boards.Board":
        return self._boards[self._chosen["board"]]


def _own_boards(shell: "Shell") -> "list[boards.Board]":
    found = []
    for name in shell.store.names(boards.SUFFIX):
        data = shell.store.read_blob(name, boards.MAX_SIZE, boards.VERSION)
        try:
            if data is not None:
                found.append(boards.unpack(data))
        except ValueError as error:
            shell.store.reject(name, error, "BOARD")
    return found


SCENE = PracticeSetup
