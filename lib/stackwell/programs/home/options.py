"""The options, from the title or over a paused game."""

from stackwell.controls import pad
from stackwell.menus.choices import Choice, profile_choice
from stackwell.menus.grouped import GroupedMenu, Heading
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.modes.declarations import Option
from stackwell.profile.options import DISPLAY, GAMEPLAY, SOUND
from stackwell.programs.home import handling_well
from stackwell.programs.home.handling_well import HandlingWell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.profile.options import Row
    from stackwell.store.store import Store

USES = ("store", "hardware", "apply_options", "change_theme")

_HANDLING_ROWS = 7  # the first of GAMEPLAY
# What the small well shows on a line.
_SHOWS = {
    "DAS": handling_well.SLIDES,
    "ARR": handling_well.SLIDES,
    "DAS CUT": handling_well.TURNS,
    "SOFT DROP": handling_well.DROPS,
    "TRY IT": handling_well.FOLLOWS,
}
_DIRECTIONS = {pad.LEFT: -1, pad.RIGHT: 1, pad.SELECT: 0}  # A heads for the further wall


class Options(MenuScreen):
    def __init__(
        self,
        ui: "Ui",
        store: "Store",
        hardware: "Hardware",
        apply_options: "Callable[[], None]",
        change_theme: "Callable[[str], None]",
        paused: bool = False,
    ) -> None:
        self._store = store
        self._apply_options = apply_options
        self._change_theme = change_theme
        self._paused = paused
        self._has_sound = hardware.has_sound
        self._theme = self._theme_choice(ui.profile.theme, hardware.theme_names())
        super().__init__(ui, "OPTIONS", self._items(ui))
        self.menu.move_to(0)
        self.apply_theme()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, top = self.ui.display.pen, self.heading_height
        cell = 8 if pen.tall else 4
        bottom = self.hint_top - handling_well.ROWS * cell - 2
        self._well = HandlingWell(self.ui, bottom, cell)
        row_height = min(pen.row_height, 17)
        return GroupedMenu(self.ui.display, items, top, bottom - top, self.margin, row_height)

    def _show_now(self) -> int:
        return _SHOWS.get(self.menu.items[self.menu.cursor].label, handling_well.RESTS)

    def _direction_of(self, button: int) -> "int | None":
        """On TRY IT, where a button moves the piece."""
        role = self.ui.profile.keymap.menu_roles[button]
        return _DIRECTIONS.get(role) if self._show_now() == handling_well.FOLLOWS else None

    def press(self, button: int) -> None:
        direction = self._direction_of(button)
        if direction is None:
            super().press(button)
        else:
            self._well.show(handling_well.FOLLOWS)
            self._well.press(direction)

    def release(self, button: int) -> None:
        super().release(button)
        direction = self._direction_of(button)
        if direction is not None:
            self._well.release(direction)

    def tick(self) -> None:
        super().tick()
        show = self._show_now()
        if self.ui.profile.options["reduced_motion"] and show != handling_well.FOLLOWS:
            show = handling_well.RESTS
        self._well.show(show)
        self._well.tick()

    def draw(self) -> bool:
        return self._well.draw()

    def paint(self) -> None:
        super().paint()
        self._well.paint()

    def apply_theme(self) -> None:
        if self._theme_files[self._theme.chosen] == self.ui.display.theme.file_name:
            self._theme.value = self.ui.display.theme.name.upper()

    def go_back(self) -> None:
        self._store.save_profile()
        super().go_back()

    def changed(self, item: Item) -> None:
        self._apply_options()
        self._well.take_options()
        # From the title the tune can be tried out. A paused game's tune must stay where it is.
        if item.label in ("MUSIC", "TUNE") and not self._paused:
            from stackwell.assets.tunes import TUNES

            choices = self.ui.display.theme.tunes or TUNES
            tune = max(self.ui.profile.options["tune"] - 1, 0)
            self.ui.sound.start_music(choices[tune % len(choices)])

    def _items(self, ui: "Ui") -> "list[Item]":
        def group(heading: str, rows: "Sequence[Row]") -> "list[Item]":
            return [Heading(heading)] + [profile_choice(_option(row), ui.profile) for row in rows]

        keys = "{menu_left} OR {menu_right}" if ui.profile.keymap.has_pad else "{select}"
        items = [Heading("LOOK"), self._theme]
        items.append(Item("COLOURS", self._colours, "A SET, OR ONE FOR EACH PIECE"))
        items += group("HANDLING", GAMEPLAY[:_HANDLING_ROWS])
        items.insert(-3, Item("TRY IT", None, "HOLD " + keys))  # under those that it shows
        items += group("PLAY", GAMEPLAY[_HANDLING_ROWS:])
        items += group("SOUND", SOUND) if self._has_sound else []
        items += group("SCREEN", DISPLAY) + [Heading("CONTROLS")]
        return items + [Item("BUTTONS", self._remap, "CHOOSE WHAT EACH ONE DOES")]

    def _theme_choice(self, chosen: str, installed: "list[str]") -> Choice:
        """A chosen theme that is not installed here is listed too, so that it can stay chosen."""
        names = self._theme_files = [""] + installed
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
