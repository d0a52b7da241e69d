"""Which theme is in use. The player's choice stays in the profile even if it cannot be loaded."""

from stackwell.kernel import memory
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.theme import Theme
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.notices import Notices
    from stackwell.kernel.screen import Screen, Ui

FIRST_COLOUR_OPTION = const(50)  # one for each piece, kept among those of the modes
_ROOM_FOR_A_THEME = const(40_000)


class Themes:
    """`name` is that of the theme in use, or "" for the default."""

    def __init__(
        self, hardware: "Hardware", ui: "Ui", notices: "Notices", screens: "list[Screen]"
    ) -> None:
        self._hardware = hardware
        self._ui = ui
        self._notices = notices
        self._screens = screens
        self.name = ""
        self._put_off = ""  # the theme that there was no memory for
        self._gives_way = False

    def installed(self) -> "list[str]":
        return self._hardware.theme_names()

    def use(self, name: str) -> None:
        """Load a theme. The top screen must then be entered again."""
        self._put_off = ""
        if not (self._load(name) or self._load(name)):  # a failure has the next try make room
            self._put_off = name
            self._notices.tell("NO MEMORY FOR THAT THEME")
            if not self._load(""):
                raise MemoryError
        for screen in self._screens:
            screen.apply_theme()

    def use_colours(self) -> None:
        """Give the theme the colours that the player has chosen for pieces."""
        theme, chosen = self._ui.display.theme, self._ui.profile.mode_options
        colours = [chosen.get(FIRST_COLOUR_OPTION + piece, 0) for piece in range(7)]
        if any(colours):
            theme.tint = self._ui.display.renderer.tinter(theme)
        elif not theme.own_colours:
            return
        theme.own_colours = colours if any(colours) else []
        if not self.name:
            from stackwell.formats.theme_file import default_file

            theme.file = default_file()
        stage, theme.stage = theme.stage, -1
        theme.enter_stage(stage)

    def recolour(self) -> None:
        """The same, with screens open. A paused game's view may have to choose textures again."""
        self.use_colours()
        for screen in self._screens if self._ui.display.theme.textured else ():
            screen.free_memory()

    def free_memory(self) -> bool:
        """Say whether the default would take less. It then comes at the next `fall_back`."""
        self._gives_way = bool(self.name) and self._ui.display.theme.is_rich()
        return self._gives_way

    def fall_back(self) -> None:
        """If the theme is to give way, use the default until the title opens again."""
        if self._gives_way:
            name, self._gives_way = self.name, False
            self.use("")
            self._put_off = name
            self._notices.tell("NO MEMORY FOR THAT THEME")

    def restore(self) -> None:
        if self._put_off:
            self.use(self._put_off)

    def drop(self) -> None:
        for screen in self._screens:
            screen.drop_theme()
        self._ui.sound.use_effects({})
        self._ui.display.drop_theme()

    def _load(self, name: str) -> bool:
        """Say whether there was memory for it."""
        if hasattr(self._ui.display, "theme"):
            self.drop()
            memory.collect()
            if memory.is_low() or not memory.has_room(_ROOM_FOR_A_THEME):
                memory.drop_all_loaded_ahead()
                memory.unload_view()
        with memory.Job() as job:
            memory.collect_often()
            theme = self._read(name)
            memory.expect_theme(theme.is_rich())
            self._ui.display.set_theme(theme)
            self.use_colours()
            self._ui.sound.use_effects(theme.effects)
        return not job.out_of_memory

    def _read(self, name: str) -> "Theme":
        from stackwell.formats.theme_file import default_theme, load_theme

        canvas = self._ui.display.canvas
        self.name = ""
        if name and name not in self.installed():
            self._notices.tell("THEME IS NOT INSTALLED")
        elif name:
            try:
                theme = load_theme(self._hardware.open_theme(name), canvas)
            except (OSError, ValueError):
                self._notices.tell("THEME DAMAGED, USING DEFAULT")
            else:
                self.name = name
                return theme
        return default_theme(canvas)
