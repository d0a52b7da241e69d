"""The options, from the title or over a paused game."""

from stackwell.menus.choices import Choice, profile_choice
from stackwell.menus.menu import Item, MenuScreen
from stackwell.modes.declarations import Option
from stackwell.profile.options import DISPLAY, GAMEPLAY, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.profile.options import Row
    from stackwell.store.store import Store
    from stackwell.store.themes import Themes

USES = ("store", "themes", "hardware", "apply_options", "change_theme")


class Options(MenuScreen):
    def __init__(
        self,
        ui: "Ui",
        store: "Store",
        themes: "Themes",
        hardware: "Hardware",
        apply_options: "Callable[[], None]",
        change_theme: "Callable[[str], None]",
        paused: bool = False,
    ) -> None:
        self._store = store
        self._themes = themes
        self._apply_options = apply_options
        self._change_theme = change_theme
        self._paused = paused
        self._has_sound = hardware.has_sound
        self._theme = self._theme_choice(ui.profile.theme)
        super().__init__(ui, "OPTIONS", self._items(ui))
        self.apply_theme()

    def apply_theme(self) -> None:
        if self._theme_files[self._theme.chosen] == self._themes.name:
            self._theme.value = self.ui.display.theme.name.upper()

    def go_back(self) -> None:
        self._store.save_profile()
        super().go_back()

    def changed(self, item: Item) -> None:
        self._apply_options()
        # From the title the tune can be tried out. A paused game's tune must stay where it is.
        if item.label in ("MUSIC", "TUNE") and not self._paused:
            from stackwell.assets.tunes import TUNES

            choices = self.ui.display.theme.tunes or TUNES
            tune = max(self.ui.profile.options["tune"] - 1, 0)
            self.ui.sound.start_music(choices[tune % len(choices)])

    def _items(self, ui: "Ui") -> "list[Item]":
        rows = GAMEPLAY + (SOUND if self._has_sound else ()) + DISPLAY
        items = [self._theme, Item("COLOURS", self._colours, "CHOOSE ONE FOR EACH PIECE")]
        items += [profile_choice(_option(row), ui.profile) for row in rows]
        return items + [Item("BUTTONS", self._remap, "CHOOSE WHAT EACH ONE DOES")]

    def _theme_choice(self, chosen: str) -> Choice:
        """A chosen theme that is not installed here is listed too, so that it can stay chosen."""
        names = self._theme_files = [""] + self._themes.installed()
        if chosen not in names:
            names.append(chosen)
        return Choice(
            "THEME",
            "COLOURS, PICTURES AND SOUNDS",
            range(len(names)),
            names.index(chosen),
            lambda at: names[at].upper()[:16],  # until it is loaded, and its own name known
            self._use_theme,
        )

    def _use_theme(self, at: int) -> None:
        self.ui.profile.set_theme(self._theme_files[at])
        self._change_theme(self._theme_files[at])

    def _colours(self) -> None:
        self.ui.navigation.open("home.colours.Colours")

    def _remap(self) -> None:
        frontend = self.ui.profile.keymap.frontend
        if not (frontend and frontend.edit_keys()):
            self.ui.navigation.open("home.buttons.Buttons")


def _option(row: "Row") -> Option:
    option = Option(*row)
    if option.key == "tune":
        from stackwell.assets.tunes import NAMES

        option.words += NAMES
    return option
