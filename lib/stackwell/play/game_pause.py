"""The pause menu of a game that can be saved: the only menu that shares the heap with a game.

For any deeper one the game is suspended to bytes, and its program closes. This menu is then opened
again in home, with those bytes in the game's place, and going on loads the game from them.
"""

from stackwell.controls.pad import LID
from stackwell.kernel.navigation import HOME, TITLE
from stackwell.menus.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.menus.menu import Item
    from stackwell.play.play_screen import PlayScreen
    from stackwell.profile.profile import Parts


class GamePause(Overlay):
    """`play` is the game's screen, or else `parts` are its file. `about` is plain data on it."""

    NAME: str  # to open it by
    FILE: str

    def __init__(
        self, ui: "Ui", files: "Files", play: "PlayScreen | None", items: "Sequence[Item]"
    ) -> None:
        super().__init__(ui, "PAUSED", items)
        self.files = files
        self.play = play
        self.parts: Parts = ()
        self.about = ""
        self._is_saved = False

    def shown(self) -> None:
        self.save()

    def save(self) -> None:
        """One that failed is tried again each time that this menu is shown."""
        if self.play and not self.parts:
            self.parts = self.play.suspend()
        if self.parts and not self._is_saved:
            self._is_saved = self.files.write(self.FILE, *self.parts)

    def open_deeper(self, name: str, *arguments: object) -> None:
        self.save()
        if not self.play:
            self.ui.navigation.open(name, *arguments)
        elif self.parts:
            again = (self.NAME, self.parts, self.about, self.menu.cursor, self._is_saved)
            self.ui.navigation.start_in_pause(HOME, again, (name,) + arguments)

    def stand_in(self, parts: "Parts", about: str, cursor: int, is_saved: bool) -> "GamePause":
        """Take over from the menu that suspended the game."""
        self.parts, self.about, self._is_saved = parts, about, is_saved
        self.menu.move_to(cursor)
        return self

    def quit(self) -> None:
        self.leave(lambda: self.ui.navigation.switch(TITLE))

    def leave(self, go: "Callable[[], None]") -> None:
        """It asks first if the game cannot be saved."""
        self.save()
        if self._is_saved:
            go()
        else:
            question = ("NOT SAVED", "QUIT ANYWAY", go, "THIS GAME IS LOST")
            self.ui.navigation.open("menus.confirm.Confirm", *question)

    def press(self, button: int) -> None:
        if button == LID:  # the power may go next
            self.save()
        super().press(button)
