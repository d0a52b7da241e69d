"""Pause: a menu over the blurred game, which stays as it is beneath, and is saved."""

from stackwell.controls.pad import LID
from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item
from stackwell.menus.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.programs.solo.play import Play

USES = ("store",)


class Pause(Overlay):
    def __init__(self, ui: "Ui", store: "Store", play: "Play", to_restart: bool = False) -> None:
        items = [
            Item("RESUME", self.go_back),
            Item("RESTART", self._restart),
            Item("OPTIONS", lambda: ui.navigation.open("home.options.Options", True)),
            Item("FILES", lambda: ui.navigation.open("home.files.Files", play.save)),
            Item("QUIT TO TITLE", self._quit),
        ]
        self._play = play
        self._saved = False
        self._to_restart = to_restart
        super().__init__(ui, store, play, "PAUSED", items)

    def shown(self) -> None:
        super().shown()
        self._save()
        if self._to_restart:
            self._to_restart = False
            self._restart()

    def covered(self) -> None:
        if not self._saved:
            self.shown()
        super().covered()

    def _save(self) -> None:
        """One that failed is tried again each time that this menu is shown."""
        self._saved = self._saved or self._play.save(0)

    def _restart(self) -> None:
        from stackwell.play.new_game import ask_to_start

        self._save()  # it asks only where there is a saved game to lose
        ask_to_start(self.ui.navigation, self.store, self._play.session.mode)

    def _quit(self) -> None:
        self._save()
        navigation = self.ui.navigation
        if self._saved:
            navigation.switch(TITLE)
        else:
            navigation.open(
                "home.confirm.Confirm",
                "NOT SAVED",
                "QUIT ANYWAY",
                lambda: navigation.switch(TITLE),
                "THIS GAME IS LOST",
            )

    def press(self, button: int) -> None:
        if button == LID:  # the power may go next
            self._save()
        super().press(button)
