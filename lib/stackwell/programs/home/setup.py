"""One mode's options, under the line that starts it."""

from stackwell.menus.about import AboutScreen
from stackwell.menus.choices import option_choice
from stackwell.menus.menu import Item
from stackwell.menus.new_game import ask_to_start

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


def _choice(option: "Option", profile: "Profile") -> Item:
    chosen = option.value_in(profile.mode_options)
    return option_choice(
        option, chosen, lambda value: profile.set_mode_option(option.number, value)
    )
