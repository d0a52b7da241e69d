"""One mode's options, under the line that starts it."""

from stackwell.menus.about import AboutScreen
from stackwell.menus.choices import option_choice
from stackwell.menus.menu import Item
from stackwell.menus.new_game import ask_to_start
from stackwell.menus.pictures import SIZE, Pictures
from stackwell.programs.home.modes import mode_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode, Option
    from stackwell.profile.profile import Profile

USES = ("files",)


class Setup(AboutScreen):
    def __init__(self, ui: "Ui", files: "Files", mode: "Mode") -> None:
        items = [Item("START", lambda: ask_to_start(ui.navigation, files, mode.name), mode.hint)]
        items += [_choice(option, ui.profile) for option in mode.options]
        super().__init__(ui, mode.name.upper(), mode.about, items)
        self._picture = mode_picture(mode.name.upper())
        self._pictures = Pictures(ui.display)

    def paint(self) -> None:
        """With the mode's picture, as large as the room under its lines allows."""
        super().paint()
        top = self.menu_top + len(self.menu.items) * self.menu.row_height
        room = self.hint_top - top
        scale = min((room - 2) // SIZE, 3)
        if scale > 0:
            x, y = (self.ui.display.canvas.width - SIZE * scale) // 2, (room - SIZE * scale) // 2
            self._pictures.paint(self._picture, x, top + y, scale)


def _choice(option: "Option", profile: "Profile") -> Item:
    chosen = option.value_in(profile.mode_options)
    return option_choice(
        option, chosen, lambda value: profile.set_mode_option(option.number, value)
    )
