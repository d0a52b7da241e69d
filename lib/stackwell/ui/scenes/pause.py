"""Pause: a menu over the frosted game, which stays as it is beneath, and is saved."""

from stackwell.ui.loading import forget_idle
from stackwell.widgets.menu import Item
from stackwell.widgets.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.scenes.play import Play
    from stackwell.ui.shell import Shell


class Pause(Overlay):
    def __init__(self, shell: "Shell", play: "Play") -> None:
        items = [
            Item("RESUME", self.go_back),
            Item("RESTART", self._restart),
            Item("OPTIONS", lambda: shell.open("options")),
            Item("FILES", lambda: shell.open("files", play)),
            Item("QUIT TO TITLE", self._quit),
        ]
        self._play = play
        self._saved = False
        super().__init__(shell, play, "PAUSED", items)

    def shown(self) -> None:
        super().shown()
        self._save()

    def covered(self) -> None:
        if not self._saved:
            self.shown()
        super().covered()

    def _save(self) -> None:
        if not self._saved:
            self._saved = True
            self._play.save(0)
            forget_idle()

    def _restart(self) -> None:
        from stackwell.ui.launch import ask_to_start

        ask_to_start(self.shell, self._play.session.mode)

    def _quit(self) -> None:
        self._save()
        self.shell.restart("title")


SCENE = Pause
