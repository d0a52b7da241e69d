"""What each button or key does, as it is mapped now, on two pages."""

from stackwell.menus.action_names import name_buttons
from stackwell.menus.menu import Item, MenuScreen, rows_in_patch, write_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap
    from stackwell.kernel.screen import Ui

_FIRST_HEADING = "HELP 1/2"
_FIRST_PAGE = (
    "{left}\n{right}\n{soft_drop}\n{hard_drop}\n{rotate_right}\n{rotate_left}\n{rotate_180}\n{hold}"
    "\n{pause}"
)
_SECOND_PAGE = "{pause}\n{retry}\n{freeze}\n{undo}\n{redo}\n{reset}"
_FIRST_WITHOUT_PAD = ("MENU UP, DOWN", "{up}, {down}")
_SECOND_WITHOUT_PAD = ("VALUE DOWN", "{value_down}")
_FOOTER = "{select}: MORE   {back}: BACK"


class Help(MenuScreen):
    """It never scrolls: whoever needs it may not know which buttons would."""

    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui, _FIRST_HEADING, [Item("", self._turn_page)])
        self.rename_buttons()

    def rename_buttons(self) -> None:
        keymap, is_first = self.ui.profile.keymap, self.heading == _FIRST_HEADING
        self._lines = _lines(keymap, _FIRST_PAGE if is_first else _SECOND_PAGE)
        if not keymap.has_pad:
            label, words = _FIRST_WITHOUT_PAD if is_first else _SECOND_WITHOUT_PAD
            self._lines.append((label, name_buttons(keymap, words)))
        room = self.hint_top - self.heading_height
        self._pitch = min(room // len(self._lines), self.ui.display.pen.row_height)
        with_pause = not is_first and "PAUSE+" in name_buttons(keymap, "{freeze}{undo}{retry}")
        self._hint = "KEEP PAUSE DOWN FIRST" if with_pause else _FOOTER

    def hint(self) -> str:
        return self._hint

    def move(self, role: int) -> None:
        pass

    def _turn_page(self) -> None:
        self.heading = "HELP 2/2" if self.heading == _FIRST_HEADING else _FIRST_HEADING
        self.rename_buttons()
        self.ui.display.invalidate(0, self.ui.display.canvas.height)

    def paint(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        self.ui.display.paint_ground()
        top, bottom = pen.canvas.top, pen.canvas.bottom
        if top < self.heading_height:
            self.paint_heading()
        if bottom > self.hint_top:
            self.paint_hint()
        pitch = self._pitch
        font = pen.body if pitch > pen.body[0] + 1 else theme.small
        left = self.margin + pen.body[0] - 3
        width = pen.canvas.width
        for row in rows_in_patch(pen.canvas, self.heading_height, pitch, len(self._lines)):
            name, gesture = self._lines[row]
            y = self.heading_height + row * pitch
            if not row & 1:  # stripes lead the eye across
                pen.card(self.margin, y, width - 2 * self.margin, pitch, theme.panel)
            box = (left, y, width - 2 * left, pitch - 1)
            write_row(pen, name.encode(), gesture.encode(), box, font, (theme.text, theme.accent))


def _lines(keymap: "Keymap", words: str) -> "list[tuple[str, str]]":
    """For each action that has a button: its label, and that button's name."""
    labels = words.upper().replace("_", " ")[1:-1].split("}\n{")
    names = name_buttons(keymap, words).split("\n")
    return [line for line in zip(labels, names) if line[1] != "-"]
