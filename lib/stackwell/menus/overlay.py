"""A menu over a dimmed, blurred picture of a game."""

from stackwell.menus.menu import Menu, MenuScreen
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.menus.menu import Item

# Pixels from the top of the heading to the menu, and the least above the heading.
_HEADING = const(25)
_TALL_HEADING = const(34)
_MARGIN = const(5)


class Overlay(MenuScreen):
    def __init__(self, ui: "Ui", heading: str, items: "Sequence[Item]") -> None:
        super().__init__(ui, heading, items)
        ui.display.make_blur()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, canvas = self.ui.display.pen, self.ui.display.canvas
        height = len(items) * pen.row_height
        top = self.heading_height = max(
            _MARGIN + _TALL_HEADING if pen.tall else _MARGIN + _HEADING,
            (canvas.height - height) // 2 + 16,
        )
        margin = canvas.width // 2 - (49 if pen.body is pen.theme.small else 70)
        return Menu(self.ui.display, items, top, canvas.height - top, margin, centred=True)

    def paint_heading(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        y = self.heading_height - (_TALL_HEADING if pen.tall else _HEADING)
        x = pen.canvas.width // 2
        pen.write_heading(self.heading.encode(), x, y, theme.text, pen.canvas.width - 8)
