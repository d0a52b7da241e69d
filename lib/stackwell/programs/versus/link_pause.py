"""Pause in a match over the link. The other side stands still too, and nothing is saved."""

from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item
from stackwell.menus.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.programs.versus.link_play import LinkPlay

USES = ("store",)


class LinkPause(Overlay):
    allows_idle = False

    def __init__(self, ui: "Ui", store: "Store", play: "LinkPlay") -> None:
        self._play = play
        items = [Item("RESUME", self.go_back), Item("LEAVE MATCH", self._leave)]
        super().__init__(ui, store, play, "PAUSED", items)

    def go_back(self) -> None:
        self.ui.navigation.back()

    def _leave(self) -> None:
        self._play.remote.connection.close()
        self.ui.navigation.switch(TITLE)

    def tick(self) -> None:
        super().tick()
        self._play.tick_link()
