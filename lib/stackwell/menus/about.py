"""A menu under the two or three lines in which a mode explains itself."""

from stackwell.gfx.pen import CENTRE
from stackwell.menus.action_names import name_buttons
from stackwell.menus.menu import Menu, MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.menus.menu import Item

PRACTICE = "DRILLS, OPENERS OR FREE PLAY\n{undo} TAKES A PIECE BACK\nNOTHING HERE SETS A RECORD"


class AboutScreen(MenuScreen):
    """`about` is those lines, joined by line feeds."""

    def __init__(self, ui: "Ui", heading: str, about: str, items: "Sequence[Item]") -> None:
        pen = ui.display.pen
        self._about = about.split("\n") if about else []
        self._pitch = pen.note[0] + (4 if pen.tall else 2)
        super().__init__(ui, heading, items)

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        top = self.heading_height + len(self._about) * self._pitch + self._pitch // 3
        self.menu_top = top
        return Menu(self.ui.display, items, top, self.hint_top - top, self.margin)

    def paint(self) -> None:
        super().paint()
        pen, y = self.ui.display.pen, self.heading_height + 1
        for line in self._about:
            if y < pen.canvas.bottom and y + self._pitch > pen.canvas.top:
                text = name_buttons(self.ui.profile.keymap, line).encode()
                pen.write(text, pen.canvas.width // 2, y, pen.theme.text, pen.note, CENTRE)
            y += self._pitch
