"""The choice of opponent and of rounds."""

from stackwell.menus.about import AboutScreen
from stackwell.menus.choices import option_choice
from stackwell.menus.menu import Item
from stackwell.menus.new_game import ask_to_start
from stackwell.profile.wins import won_and_lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.menus.choices import Choice
    from stackwell.modes.declarations import Mode, Option

USES = ("files",)


class VersusSetup(AboutScreen):
    def __init__(self, ui: "Ui", files: "Files", mode: "Mode") -> None:
        self.ui = ui
        level, rounds = mode.options
        if level.number not in ui.profile.mode_options:  # its default is the idle opponent
            ui.profile.set_mode_option(level.number, 1)
        self._level = self._choice(level)
        self._record = Item("WON-LOST", None, "MATCHES AT THIS LEVEL")
        start = Item("START", lambda: ask_to_start(ui.navigation, files, mode.name), mode.hint)
        link = Item("LINK", lambda: ui.navigation.switch("versus.lobby.Lobby"), "PLAY A FRIEND")
        items = [start, self._level, self._choice(rounds), self._record, link]
        super().__init__(ui, "VERSUS", mode.about, items)
        self.changed(self._level)

    def _choice(self, option: "Option") -> "Choice":
        profile = self.ui.profile
        chosen = option.value_in(profile.mode_options)
        return option_choice(
            option, chosen, lambda value: profile.set_mode_option(option.number, value)
        )

    def changed(self, item: Item) -> None:
        level = self._level.chosen
        self._record.value = "%d-%d" % won_and_lost(self.ui.profile, level) if level else "-"
        self.menu.refresh_all()
