"""What this board's buttons do, as they are mapped now, on two pages."""

from stackwell.controls import pad
from stackwell.menus.action_names import ACTION_NAMES, EXTRA_NAMES, gesture_of
from stackwell.menus.menu import Item, MenuScreen, write_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap
    from stackwell.kernel.screen import Ui


class Help(MenuScreen):
    """It never scrolls: whoever needs it may not know which buttons would."""

    def __init__(self, ui: "Ui") -> None:
        keymap = ui.profile.keymap
        self._lines = _lines(keymap, ACTION_NAMES)
        self._other_lines = _lines(keymap, ACTION_NAMES[-1:] + EXTRA_NAMES)
        select, back = keymap.describe(pad.A), keymap.describe(pad.B)
        if not keymap.has_pad:
            both = keymap.describe(pad.X) + ", " + keymap.describe(pad.Y)
            self._lines.append(("MENU UP, DOWN", both))
            self._other_lines.append(("VALUE DOWN", "LONG " + select))
        self._other_hint = "KEEP PAUSE DOWN FIRST"
        super().__init__(
            ui, "HELP 1/2", [Item("", self._turn_page, select + ": MORE   " + back + ": BACK")]
        )

    def move(self, role: int) -> None:
        pass

    def _turn_page(self) -> None:
        item = self.menu.items[0]
        self.heading = "HELP 2/2" if self.heading == "HELP 1/2" else "HELP 1/2"
        self._lines, self._other_lines = self._other_lines, self._lines
        item.hint, self._other_hint = self._other_hint, item.hint
        self.ui.display.invalidate(0, self.ui.display.canvas.height)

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
        first = max(0, (top - self.heading_height) // pitch)
        last = min(len(self._lines) - 1, (bottom - 1 - self.heading_height) // pitch)
        for row in range(first, last + 1):
            name, gesture = self._lines[row]
            y = self.heading_height + row * pitch
            if not row & 1:  # stripes lead the eye across
                pen.card(self.margin, y, width - 2 * self.margin, pitch, theme.panel)
            box = (left, y, width - 2 * left, pitch - 1)
            write_row(pen, name.encode(), gesture.encode(), box, font, (theme.text, theme.accent))


def _lines(keymap: "Keymap", names: "tuple[tuple[int, str], ...]") -> "list[tuple[str, str]]":
    lines = [(name, gesture_of(keymap, action)) for action, name in names]
    return [line for line in lines if line[1] != keymap.describe(pad.NOTHING)]
