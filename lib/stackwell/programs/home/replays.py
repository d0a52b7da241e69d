"""The stored replays: the last game, the best of each table, and those that the player keeps."""

from stackwell.menus.menu import Item, MenuScreen
from stackwell.store.kept_replays import is_kept, keep_last, kept_names
from stackwell.store.replays import LAST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui

USES = ("files",)

_SUFFIX = ".replay"
_LONGEST_LABEL = 22


class Replays(MenuScreen):
    def __init__(self, ui: "Ui", files: "Files") -> None:
        self._files = files
        self._names: list[str] = []
        super().__init__(ui, "REPLAYS", [])

    def enter(self) -> None:
        super().enter()
        names = self._files.names(_SUFFIX)  # only once: it takes 1 ms for each file in the folder
        kept = list(filter(is_kept, names))
        bests = [name for name in names if name != LAST and not is_kept(name)]
        self._names = [LAST] * (LAST in names) + bests + kept
        hint = "{select} PAUSES, {menu_right} SPEEDS UP"
        watch = self._watch  # one bound method for all
        items = [Item(_label(name), watch, hint) for name in self._names]
        if LAST in self._names:
            items.append(Item("KEEP THE LAST GAME", self._keep, "THE NEXT GAME REPLACES IT"))
        if kept:
            items.append(Item("DELETE..", self._choose_to_delete, "ONE THAT YOU KEPT OR ADDED"))
        cursor = min(self.menu.cursor, max(len(items) - 1, 0))
        self.menu = self.lay_out(items or [Item("NONE YET", None, "FINISH A GAME FIRST")])
        self.menu.move_to(cursor)

    def _watch(self) -> None:
        self.ui.navigation.switch("watch.start.open_replay", self._names[self.menu.cursor])

    def _keep(self) -> None:
        keep_last(self._files)
        self.ui.navigation.refresh()

    def _choose_to_delete(self) -> None:
        items = [self._line_to_delete(name) for name in kept_names(self._files)]
        self.ui.navigation.open("home.choices.Choices", "DELETE", items)

    def _line_to_delete(self, name: str) -> Item:
        navigation, label = self.ui.navigation, _label(name)

        def delete() -> None:
            self._files.delete(name)
            navigation.back(2)

        question = ("menus.confirm.Confirm", "DELETE?", "DELETE", delete, label + " IS LOST")
        return Item(label, lambda: navigation.open(*question))


def _label(name: str) -> str:
    label = name[: -len(_SUFFIX)].replace("-", " ").upper()
    return "LAST GAME" if label == "LAST" else label[:_LONGEST_LABEL]
