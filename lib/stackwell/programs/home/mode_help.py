"""HELP in pause: what the mode asks of the player, and the way to the list of buttons."""

from stackwell.menus.about import PRACTICE, AboutScreen
from stackwell.menus.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui


class ModeHelp(AboutScreen):
    def __init__(self, ui: "Ui", name: str) -> None:
        about = PRACTICE
        if name != "practice":
            from stackwell.modes.shared.listing import all_modes

            about = next(mode.about or mode.hint for mode in all_modes() if mode.name == name)
        buttons = Item("BUTTONS", lambda: ui.navigation.open("home.help.Help"), "{back}: BACK")
        super().__init__(ui, name.upper(), about, [buttons])
