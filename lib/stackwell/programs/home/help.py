"""What this board's buttons do, as they are mapped now, all on one screen."""

from stackwell.controls import pad
from stackwell.gfx.pen import END
from stackwell.widgets.action_names import ACTION_NAMES
from stackwell.widgets.menu import Item, MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui


class Help(MenuScreen):
    """It never scrolls: whoever needs it may not know which buttons would."""

    def __init__(self, ui: "Ui") -> None:
        keymap = ui.profile.keymap
        self._lines = [
            (name, keymap.describe(keymap.gestures[action]))
            for action, name in ACTION_NAMES
            if keymap.gestures[action] != pad.NOTHING
        ]
        if not keymap.has_pad:
            both = keymap.describe(pad.X) + ", " + keymap.describe(pad.Y)
            self._lines.append(("MENU UP, DOWN", both))
        hint = keymap.describe(pad.A) + " SELECTS, " + keymap.describe(pad.B) + " GOES BACK"
        super().__init__(ui, "HELP", [Item("", None, hint)])

    def move(self, role: int) -> None:
        pass

    def paint(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        self.ui.display.paint_ground()
        top, bottom = pen.canvas.top, pen.canvas.bottom
        if top < self.heading_height:
            self.paint_heading()
        if bottom > self.hint_top:
            self.paint_hint()
        pitch = min((self.hint_top - self.heading_height) // len(self._lines), pen.row_height)
        font = pen.body if pitch > pen.body[0] + 1 else theme.small
        left = self.margin + pen.body[0] - 3
        width = pen.canvas.width
        for row, (name, gesture) in enumerate(self._lines):
            y = self.heading_height + row * pitch
            if y >= bottom or y + pitch <= top:
                continue
            if not row & 1:  # stripes lead the eye across
                pen.card(self.margin, y, width - 2 * self.margin, pitch, theme.panel)
            y += (pitch - font[0]) // 2
            pen.write(name.encode(), left, y, theme.text, font)
            pen.write(gesture.encode(), width - left, y, theme.accent, font, END)
