"""The stored replays: the last game, and the best of each table."""

from stackwell.controls import pad
from stackwell.ui.launch import watch
from stackwell.widgets.menu import Item, MenuScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.shell import Shell

_SUFFIX = ".replay"
_LONGEST_LABEL = 22


class Replays(MenuScene):
    def __init__(self, shell: "Shell") -> None:
        self._names = sorted(
            shell.store.names(_SUFFIX), key=lambda name: (name[:4] != "last", name)
        )
        keymap = shell.keymap
        faster = pad.RIGHT if keymap.has_pad else pad.X
        hint = "%s PAUSES, %s SPEEDS UP" % (keymap.describe(pad.A), keymap.describe(faster))
        items = [Item(_label(name), self._watch, hint) for name in self._names]
        super().__init__(shell, "REPLAYS", items or [Item("NONE YET", None, "FINISH A GAME FIRST")])

    def _watch(self) -> None:
        if not watch(self.shell, self._names[self.menu.cursor]):
            self.shell.back()


def _label(name: str) -> str:
    label = name[: -len(_SUFFIX)].replace("-", " ").upper()
    return "LAST GAME" if label == "LAST" else label[:_LONGEST_LABEL]


SCENE = Replays
