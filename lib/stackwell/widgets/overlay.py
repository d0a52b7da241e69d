"""A menu over a dimmed, softened picture of a game."""

from stackwell.gfx.pen import CENTRE
from stackwell.ui.loading import is_memory_short
from stackwell.widgets.menu import Menu, MenuScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.ui.shell import Shell
    from stackwell.widgets.game_screen import GameScene
    from stackwell.widgets.menu import Item


class Overlay(MenuScene):
    def __init__(
        self, shell: "Shell", beneath: "GameScene", heading: str, items: "Sequence[Item]"
    ) -> None:
        super().__init__(shell, heading, items)
        self._beneath = beneath
        self._take_picture()

    def restyle(self) -> None:
        if self._beneath.spared:
            return
        self._take_picture()
        self._spare_memory()
        self.covered()

    def _take_picture(self) -> None:
        shell, canvas = self.shell, self.shell.canvas
        shell.meter = None
        spare = None if self._beneath.records else shell.recording
        frost = shell.frost = shell.hardware.frost(spare)
        if not frost.samples:
            self._tear_down()
            return
        frost.fade_to(shell.theme.background)
        for top in range(0, canvas.height, canvas.band_height):
            canvas.open(0, top, canvas.width, min(canvas.band_height, canvas.height - top))
            self._beneath.paint()
            frost.take()

    def shown(self) -> None:
        self._spare_memory()

    def _spare_memory(self) -> None:
        """On a Pico W, saves and menus need what the hidden game's picture takes."""
        if is_memory_short():
            self._tear_down()

    def _tear_down(self) -> None:
        self._beneath.spared = True
        self._beneath.unstyle()

    def covered(self) -> None:
        """And the menus beyond this one need the frosted copy's."""
        if self.shell.frost and self._beneath.spared:
            self.shell.frost.samples = []

    def go_back(self) -> None:
        self.shell.save_profile()
        super().go_back()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, canvas = self.shell.pen, self.shell.canvas
        height = len(items) * pen.row_height
        top = self.heading_height = max(30, (canvas.height - height) // 2 + 16)
        margin = canvas.width // 2 - (70 if pen.wide else 49)
        menu = Menu(self.shell, items, top, canvas.height - top, margin)
        menu.centred = True
        return menu

    def paint_heading(self) -> None:
        pen, theme = self.shell.pen, self.shell.theme
        y = self.heading_height - (34 if pen.tall else 25)
        x = pen.canvas.width // 2
        pen.write(self.heading.encode(), x, y, theme.text, theme.large, CENTRE, 2)
