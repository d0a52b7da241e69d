"""Three letters to sign a record with."""

from stackwell.controls import pad
from stackwell.gfx.pen import CENTRE
from stackwell.sound import effects
from stackwell.widgets.menu import Item, MenuScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.profile.records import Result
    from stackwell.ui.shell import Shell

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


class Initials(MenuScene):
    """Up and down change a letter. A goes to the next, and after the third back."""

    def __init__(self, shell: "Shell", result: "Result") -> None:
        keymap = shell.keymap
        buttons = (pad.UP, pad.DOWN) if keymap.has_pad else (pad.X, pad.Y)
        hint = " AND ".join([keymap.describe(each) for each in buttons]) + " CHANGE A LETTER"
        super().__init__(shell, "INITIALS", [Item("", self._next, hint)])
        self._result = result
        self._place = 0

    def go_back(self) -> None:
        self.shell.save_profile()
        super().go_back()

    def steer(self, role: int) -> None:
        if role == pad.LEFT:
            self._place = max(self._place - 1, 0)
        else:
            old, place = self._result.initials, self._place
            letter = _LETTERS.find(old[place]) + (1 if role == pad.UP else -1)
            new = old[:place] + _LETTERS[letter % len(_LETTERS)] + old[place + 1 :]
            self._result.initials = self.shell.profile.initials = new
            self.shell.unsaved = True
        self.shell.sound.play(effects.CURSOR)
        self._refresh()

    def _next(self) -> None:
        if self._place == 2:
            self.go_back()
        else:
            self._place += 1
            self._refresh()

    def _refresh(self) -> None:
        self.shell.invalidate(self.shell.canvas.height // 2 - 36, 76)

    def paint(self) -> None:
        pen, theme = self.shell.pen, self.shell.theme
        self.shell.paint_ground()
        self.paint_heading()
        self.paint_hint()
        y = pen.canvas.height // 2 - 20
        for place, letter in enumerate(self._result.initials):
            x = pen.canvas.width // 2 + (place - 1) * 44
            chosen = place == self._place
            pen.card(x - 19, y, 38, 44, theme.accent if chosen else theme.panel)
            colour = theme.background if chosen else theme.text
            pen.write(letter.encode(), x, y + 7, colour, theme.large, CENTRE, 3)
            if chosen:
                pen.write(b"\x82", x, y - 13, theme.text, theme.large, CENTRE)
                pen.write(b"\x83", x, y + 47, theme.text, theme.large, CENTRE)


SCENE = Initials
