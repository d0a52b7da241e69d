"""Which theme is in use. The player's choice stays in the profile even if it cannot be loaded."""

from stackwell.kernel import memory
from stackwell.modes.shared.registry import FIRST_COLOUR_OPTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.theme import Theme
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.notices import Notices
    from stackwell.kernel.screen import Ui


class Themes:
    def __init__(self, hardware: "Hardware", ui: "Ui", notices: "Notices") -> None:
        self._hardware = hardware
        self._ui = ui
        self._notices = notices

    @property
    def name(self) -> str:
        """That of the theme in use, or "" for the default."""
        return self._ui.display.theme.file_name

    def use(self, name: str) -> None:
        """Load a theme in place of the last. The top screen must then be entered again."""
        ui = self._ui
        for screen in ui.navigation.stack:
            screen.drop_theme()
        ui.sound.use_effects({})
        ui.display.drop_theme()
        if ui.navigation.stack:
            memory.collect()
        memory.prepare_to_load()
        with memory.Job():
            try:
                ui.display.set_theme(self._read(name))
            finally:
                if not ui.display.theme:  # memory ran out, and the title must be able to say so
                    ui.display.set_theme(self._read(""))
            self.use_colours()
        ui.sound.use_effects(ui.display.theme.effects)
        ui.display.make_blur()
        for screen in ui.navigation.stack:
            screen.apply_theme()

    def use_colours(self) -> None:
        """Give the theme the colours that the player has chosen for pieces."""
        theme, chosen = self._ui.display.theme, self._ui.profile.mode_options
        colours = [chosen.get(FIRST_COLOUR_OPTION + piece, 0) for piece in range(7)]
        if not (any(colours) or theme.own_colours):
            return
        theme.tinter = self._ui.display.renderer.tinter
        theme.own_colours = colours if any(colours) else []
        if not self.name:
            from stackwell.formats.theme_file import default_file

            theme.file = default_file()
        stage, theme.stage = theme.stage, -1
        theme.enter_stage(stage)

    def _read(self, name: str) -> "Theme":
        from stackwell.formats.theme_file import default_theme, load_theme

        canvas = self._ui.display.canvas
        if name and name not in self._hardware.theme_names():
            self._notices.tell("THEME IS NOT INSTALLED")
        elif name:
            try:
                theme = load_theme(self._hardware.open_theme(name), canvas)
            except (OSError, ValueError):
                self._notices.tell("THEME DAMAGED, USING DEFAULT")
            else:
                theme.file_name = name
                return theme
        return default_theme(canvas)
