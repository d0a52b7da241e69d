"""Pause in a match over the link. The other side stands still too, and nothing is saved."""

from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item
from stackwell.menus.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.programs.versus.link import Link


class LinkPause(Overlay):
    allows_idle = False

    def __init__(self, ui: "Ui", link: "Link") -> None:
        self._link = link
        items = [Item("RESUME", self.go_back), Item("LEAVE MATCH", self._leave)]
        super().__init__(ui, "PAUSED", items)

    def go_back(self) -> None:
        self.ui.navigation.back()

    def _leave(self) -> None:
        self._link.remote.connection.close()
        self.ui.navigation.switch(TITLE)

    def tick(self) -> None:
        super().tick()
        self._link.exchange()
