"""The stored replays: the last game, and the best of each table."""

from stackwell.menus.menu import Item, MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui

USES = ("files",)

_SUFFIX = ".replay"
_LONGEST_LABEL = 22


class Replays(MenuScreen):
    def __init__(self, ui: "Ui", files: "Files") -> None:
        self._names = sorted(files.names(_SUFFIX), key=lambda name: (name[:4] != "last", name))
        hint = "{select} PAUSES, {menu_right} SPEEDS UP"
        items = [Item(_label(name), self._watch, hint) for name in self._names]
        super().__init__(ui, "REPLAYS", items or [Item("NONE YET", None, "FINISH A GAME FIRST")])

    def _watch(self) -> None:
        self.ui.navigation.switch("watch.start.open_replay", self._names[self.menu.cursor])


def _label(name: str) -> str:
    label = name[: -len(_SUFFIX)].replace("-", " ").upper()
    return "LAST GAME" if label == "LAST" else label[:_LONGEST_LABEL]
