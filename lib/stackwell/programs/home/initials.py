"""Three letters to put to a record."""

from stackwell.controls import pad
from stackwell.gfx.pen import CENTRE
from stackwell.menus.menu import Item, MenuScreen
from stackwell.profile.records import set_initials
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.store.filing import Outcome
    from stackwell.store.store import Store

USES = ("store",)


class Initials(MenuScreen):
    """Up and down change a letter. A goes to the next, and after the third back."""

    LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

    def __init__(self, ui: "Ui", store: "Store", outcome: "Outcome") -> None:
        super().__init__(ui, "INITIALS", [Item("", self._next)])
        self._store = store
        self._outcome = outcome
        self.place = 0

    def hint(self) -> str:
        frontend = self.ui.profile.keymap.frontend
        if frontend and frontend.can_type:
            return "TYPE THEM, THEN {select}"
        return "{up} AND {down} CHANGE A LETTER"

    def go_back(self) -> None:
        self._store.save_profile()
        super().go_back()

    def move(self, role: int) -> None:
        if role == pad.LEFT:
            self.place = max(self.place - 1, 0)
            self.refresh()
        else:
            letter = self.LETTERS.find(self.ui.profile.initials[self.place])
            letter += 1 if role == pad.UP else -1
            self.set_letter(self.LETTERS[letter % len(self.LETTERS)])
        self.ui.sound.play(effects.CURSOR)

    def set_letter(self, letter: str) -> None:
        old, place = self.ui.profile.initials, self.place
        new = old[:place] + letter + old[place + 1 :]
        self.ui.profile.set_initials(new)
        if self._outcome.table:
            set_initials(self.ui.profile, self._outcome.table, self._outcome.place, new)
        self.refresh()

    def _next(self) -> None:
        if self.place == 2:
            self.go_back()
        else:
            self.place += 1
            self.refresh()

    def refresh(self) -> None:
        self.ui.display.invalidate(self.ui.display.canvas.height // 2 - 36, 76)

    def paint(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        self.ui.display.paint_ground()
        self.paint_heading()
        self.paint_hint()
        y = pen.canvas.height // 2 - 20
        for place, letter in enumerate(self.ui.profile.initials):
            x = pen.canvas.width // 2 + (place - 1) * 44
            chosen = place == self.place
            pen.card(x - 19, y, 38, 44, theme.accent if chosen else theme.panel)
            colour = theme.background if chosen else theme.text
            pen.write(letter.encode(), x, y + 7, colour, theme.large, CENTRE, 3)
            if chosen:
                pen.write(b"\x82", x, y - 13, theme.text, theme.large, CENTRE)
                pen.write(b"\x83", x, y + 47, theme.text, theme.large, CENTRE)
