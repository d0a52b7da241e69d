"""LINK: waits for the other player, on whichever carrier they call."""

from stackwell.gfx.pen import CENTRE
from stackwell.kernel.navigation import TITLE
from stackwell.menus.action_names import name_buttons
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.modes import load
from stackwell.versus.link.connection import Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.versus.link.connection import Tally

USES = ("hardware",)

_WAITING = ("WAITING", "FOR THE OTHER PLAYER")
_NO_CABLE = ("NO CABLE HERE", "USE A HANDHELD", "OR STACKWELL PLAY")
_OTHER_VERSION = ("OTHER VERSION", "UPDATE BOTH SIDES")


class Lobby(MenuScreen):
    def __init__(self, ui: "Ui", hardware: "Hardware", tally: "Tally" = (0, 0)) -> None:
        mode_file: Any = load("versus")
        terms = mode_file.terms_of(*mode_file.MODE.arguments(ui.profile.mode_options)[1:])
        carriers = hardware.open_carriers()
        self._connection = Connection(carriers, hardware.new_seed(), terms, tally)
        self._message: tuple[str, ...] = _NO_CABLE
        if carriers:
            self._message = _WAITING + tuple([carrier.hint for carrier in carriers])
        # Not a line for A to choose: a second press of REMATCH would land on it.
        super().__init__(ui, "LINK", [Item("")])
        self.rename_buttons()

    def rename_buttons(self) -> None:
        self.menu.items[0].label = name_buttons(self.ui.profile.keymap, "{back}: CANCEL")

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen = self.ui.display.pen
        top = self._menu_top = pen.canvas.height - pen.row_height - self.margin
        return Menu(self.ui.display, items, top, pen.row_height, pen.canvas.width // 4, 0, True)

    def go_back(self) -> None:
        self._connection.close()
        self.ui.navigation.switch(TITLE)

    def tick(self) -> None:
        super().tick()
        self.listen()

    def listen(self) -> None:
        connection = self._connection
        connection.tick()
        if connection.connected:
            self.ui.navigation.switch("versus.link.start", connection)
        elif connection.other_version and self._message != _OTHER_VERSION:
            self._message = _OTHER_VERSION
            self.ui.display.invalidate(self.heading_height, self._menu_top)

    def paint(self) -> None:
        super().paint()
        pen, theme = self.ui.display.pen, self.ui.display.theme
        x, pitch = pen.canvas.width // 2, (self._menu_top - self.heading_height) // 7
        y = self.heading_height + pitch
        pen.write(self._message[0].encode(), x, y, theme.accent, theme.large, CENTRE)
        pen.write(self._message[1].encode(), x, y + pitch + 2, theme.text, pen.note, CENTRE)
        for line, hint in enumerate(self._message[2:], 3):
            pen.write(hint.encode(), x, y + line * pitch, theme.dim, pen.note, CENTRE)
