"""The pause menu of a ranked game."""

from stackwell.kernel.files import INTERRUPTED_GAME
from stackwell.menus.menu import Item
from stackwell.menus.new_game import ask_to_start, program_of
from stackwell.play.game_pause import GamePause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.play.ranked import RankedPlay

USES = ("files",)


class Pause(GamePause):
    """`about` is the mode's name."""

    NAME = "play.pause.suspended"
    FILE = INTERRUPTED_GAME

    def __init__(
        self, ui: "Ui", files: "Files", play: "RankedPlay | None", to_restart: bool = False
    ) -> None:
        items = [
            Item("RESUME", self.go_back),
            Item("RESTART", self._restart),
            Item("OPTIONS", lambda: self.open_deeper("home.options.Options", True)),
            Item("FILES", self._open_files),
            Item("HELP", lambda: self.open_deeper("home.mode_help.ModeHelp", self.about)),
            Item("QUIT TO TITLE", self.quit),
        ]
        super().__init__(ui, files, play, items)
        self.about = play.session.mode if play else ""
        self._to_restart = to_restart

    def enter(self) -> None:
        super().enter()
        if not self.play:
            self.ui.navigation.preload(program_of(self.about))

    def shown(self) -> None:
        super().shown()
        if self._to_restart:
            self._to_restart = False
            self._restart()

    def go_back(self) -> None:
        if self.play:
            super().go_back()
        else:
            request = ("play.start.go_on", self.parts)
            self.ui.navigation.start_in_pause(program_of(self.about), request)

    def _restart(self) -> None:
        self.save()  # the totals count it from its file
        is_match = program_of(self.about) == "versus"
        loss = "THIS MATCH COUNTS AS LOST" if is_match else "THIS GAME IS LOST"
        ask_to_start(self.ui.navigation, self.files, self.about, loss)

    def _open_files(self) -> None:
        self.save()
        self.open_deeper("home.files.Files", self.parts)


def suspended(ui: "Ui", files: "Files", *state: "Any") -> GamePause:
    return Pause(ui, files, None).stand_in(*state)
