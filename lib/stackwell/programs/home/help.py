"""What each button or key does, as it is mapped now, on two pages."""

from stackwell.menus.action_names import name_buttons
from stackwell.menus.menu import Item, MenuScreen, write_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap
    from stackwell.kernel.screen import Ui

_FIRST_PAGE = "left right soft_drop hard_drop rotate_right rotate_left rotate_180 hold pause"
_SECOND_PAGE = "pause retry freeze undo redo reset"
_FOOTER = "{select}: MORE   {back}: BACK"


class Help(MenuScreen):
    """It never scrolls: whoever needs it may not know which buttons would."""

    def __init__(self, ui: "Ui") -> None:
        keymap = ui.profile.keymap
        self._lines = _lines(keymap, _FIRST_PAGE)
        self._other_lines = _lines(keymap, _SECOND_PAGE)
        if not keymap.has_pad:
            self._lines.append(("MENU UP, DOWN", "{up}, {down}"))
            self._other_lines.append(("VALUE DOWN", "{value_down}"))
        super().__init__(ui, "HELP 1/2", [Item("", self._turn_page)])

    def hint(self) -> str:
        extras = name_buttons(self.ui.profile.keymap, "{freeze}{undo}{retry}")
        is_needed = self.heading == "HELP 2/2" and "PAUSE+" in extras
        return "KEEP PAUSE DOWN FIRST" if is_needed else _FOOTER

    def move(self, role: int) -> None:
        pass

    def _turn_page(self) -> None:
        self.heading = "HELP 2/2" if self.heading == "HELP 1/2" else "HELP 1/2"
        self._lines, self._other_lines = self._other_lines, self._lines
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
            name, buttons = self._lines[row]
            gesture = name_buttons(self.ui.profile.keymap, buttons)
            y = self.heading_height + row * pitch
            if not row & 1:  # stripes lead the eye across
                pen.card(self.margin, y, width - 2 * self.margin, pitch, theme.panel)
            box = (left, y, width - 2 * left, pitch - 1)
            write_row(pen, name.encode(), gesture.encode(), box, font, (theme.text, theme.accent))


def _lines(keymap: "Keymap", words: str) -> "list[tuple[str, str]]":
    """For each action that has a button: its label, and its word for `name_buttons`."""
    lines = [(word.replace("_", " ").upper(), "{" + word + "}") for word in words.split()]
    return [line for line in lines if name_buttons(keymap, line[1]) != "-"]
