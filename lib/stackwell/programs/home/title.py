"""The title screen. Its first line starts play, so one press of A is enough."""

from array import array

from stackwell.assets import look_data
from stackwell.engine.cells import JOINS, KIND
from stackwell.gfx.looks import ON_BACKGROUND
from stackwell.gfx.pen import CENTRE, END
from stackwell.gfx.skins import Skins
from stackwell.gfx.theme_format import NONE
from stackwell.kernel import memory
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.modes.shared.names import NAMES
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.gfx.interfaces import TileSet
    from stackwell.kernel.idle import Idle
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store

USES = ("store", "idle", "hardware")

_ART_COLUMNS = const(10)
_ART_ROWS = const(11)
_DEMO_AFTER = const(20 * 60)
_LINES_INTO_A_GAME = const(2)  # the first, and MODES

_MENUS = ("Modes", "Options", "Records", "Replays", "Files", "Help")

# Loaded one a tick while the title waits, so that A finds little left to do.
_FOR_A_GAME = (
    " assets.look_data assets.tunes play.game_screen play.controlled_screen"
    " programs.solo.play programs.solo.start modes.figures modes."
)
_FOR_PAUSE = ("menus.menu", "programs.solo.pause")


class Title(MenuScreen):
    def __init__(self, ui: "Ui", store: "Store", idle: "Idle", hardware: "Hardware") -> None:
        self._idle = idle
        self._hardware = hardware
        self._interrupted = saved = store.summary(0)
        self._mode = saved.mode if saved else _last_mode(ui.profile.options["mode"])
        self._cell = min(ui.display.canvas.width // 20, 12)
        self._tiles: TileSet | None = None
        self._battery: int | None = None
        self._to_load: list[str] = []
        self._menus_to_load = ["Modes"]
        self._before_menus: memory.Mark = ()  # while they are loaded in place of a game
        items = [Item(("CONTINUE " if saved else "PLAY ") + self._mode.upper(), self._play)]
        items += [Item(name.upper(), self._opener(name)) for name in _MENUS]
        super().__init__(ui, "", items + [Item("EXIT", self._exit)])
        self.apply_theme()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, canvas = self.ui.display.pen, self.ui.display.canvas
        top, floor = (58, 3 * self._cell) if pen.tall else (30, 1)
        height = canvas.height - floor - top
        row_height = min(18, pen.row_height, max(height // len(items), pen.body[0] + 3))
        # It stands between the stacks, unless it ends above them.
        stacks = (3 if canvas.width < 160 else 4) * self._cell + 2
        if pen.tall and top + len(items) * row_height <= canvas.height - _ART_ROWS * self._cell:
            stacks = 8
        margin = max(stacks, canvas.width // 2 - 76)
        return Menu(self.ui.display, items, top, height, margin, row_height, True)

    def drop_theme(self) -> None:
        self._tiles = None

    def apply_theme(self) -> None:
        display = self.ui.display
        # A theme's own picture takes the place of the stacks in the corners.
        if display.theme.title_picture == NONE:
            with memory.Job():  # if there is no memory for them, it does without
                self._skins = Skins(display.theme, 0)
                self._tiles = display.renderer.tile_set(self._cell, display.theme)

    def enter(self) -> None:
        super().enter()
        options = self.ui.profile.options
        self.ui.sound.stop_music()
        self.ui.sound.set_volumes(options["music"], options["effects"])
        self._battery = self._hardware.battery()
        self._plan_loading()

    def _plan_loading(self) -> None:
        self._is_ready = False
        if not (self._before_menus or memory.is_ahead()):
            names = memory.ENGINE + " " + memory.VIEW + _FOR_A_GAME + self._mode
            self._to_load = names.split()
            self._to_load.extend(memory.GAME_READER.split() if self._interrupted else ())
            self._to_load.extend(_FOR_PAUSE)

    def go_back(self) -> None:
        pass

    def tick(self) -> None:
        super().tick()
        if self._idle.ticks == _DEMO_AFTER:
            self.ui.navigation.switch("watch.demo.Demo")
        elif self.ui.display.painter.bottom:
            pass
        elif (self.menu.cursor >= _LINES_INTO_A_GAME) != bool(self._before_menus):
            self._follow_cursor()
        elif not self._is_ready:
            self._get_ready()
            self.ui.frame.skip_missed_ticks()

    def _follow_cursor(self) -> None:
        """There is room to load a game ahead or the menus, but not both."""
        if self._before_menus:
            memory.unload_since(self._before_menus)
            self._before_menus, self._menus_to_load = (), ["Modes"]
        else:
            if memory.drop_prefetched():
                self.ui.frame.ask_for_collection()
            self._before_menus, self._menus_to_load = memory.mark(), list(_MENUS[1:])
        self._to_load = []
        self._plan_loading()

    def _get_ready(self) -> None:
        """One step of what the next press would otherwise wait for."""
        if self._to_load:
            name = self._to_load.pop(0)
            memory.prefetch(name, name in _FOR_PAUSE)
        elif self._menus_to_load:
            memory.load_if_roomy("programs.home." + self._menus_to_load.pop(0).lower())
        else:
            memory.collect()
            self._is_ready = True

    def _opener(self, name: str) -> "Callable[[], None]":
        return lambda: self.ui.navigation.open("home." + name.lower() + "." + name)

    def _play(self) -> None:
        memory.expect_mode(self._mode)
        if self._interrupted:
            self.ui.navigation.switch("solo.start.resume", 0)
        else:
            self.ui.navigation.switch("solo.start.new_game", self._mode)

    def _exit(self) -> None:
        self.menu.move_to(0)
        self._idle.sleep()
        self._hardware.cut_power()

    def paint(self) -> None:
        ui = self.ui
        ui.display.paint_ground(bare=True)
        self._paint_name()
        if self._tiles:
            self._paint_art(self._tiles, look_data.TITLE_LEFT, 0)
            right = ui.display.canvas.width - _ART_COLUMNS * self._cell
            self._paint_art(self._tiles, look_data.TITLE_RIGHT, right)
        else:
            self.menu.paint_panel()
        self.menu.paint()
        if self._battery is not None and ui.display.canvas.top < 50:
            self._paint_battery(self._battery)

    def _paint_name(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        canvas, font = pen.canvas, theme.large
        if pen.width(b"STACKWELL", font) * 2 > canvas.width - 4:
            font = theme.small
        scale, y = (3 if pen.wide else 2, 17) if pen.tall else (2, 6)
        if canvas.top >= y + font[0] * scale + 2 or canvas.bottom <= y:
            return
        x = (canvas.width - pen.width(b"STACKWELL", font) * scale) // 2
        shadow = theme.background if pen.has_picture else theme.line
        canvas.text(font, b"STACKWELL", 9, x, y + 2, shadow, scale)
        x = canvas.text(font, b"STACK", 5, x, y, theme.text, scale)
        canvas.text(font, b"WELL", 4, x, y, theme.accent, scale)

    def _paint_art(self, tiles: "TileSet", cells: bytes, x: int) -> None:
        """A stack of pieces in a corner. On a short screen its lowest rows are out of sight."""
        canvas, size = self.ui.display.canvas, self._cell
        floor = canvas.height + (0 if self.ui.display.pen.tall else 3 * size)
        lowest = max(0, (floor - canvas.bottom) // size)
        highest = min(len(cells) // _ART_COLUMNS - 1, (floor - 1 - canvas.top) // size)
        look = array("H", [0])
        for row in range(lowest, highest + 1):
            for column, cell in enumerate(cells[row * _ART_COLUMNS : (row + 1) * _ART_COLUMNS]):
                if cell:
                    kind = cell & KIND
                    look[0] = cell & JOINS | self._skins.ink(kind, kind) | ON_BACKGROUND
                    tiles.draw(0, 1, look, x + column * size, floor - (row + 1) * size)

    def _paint_battery(self, percent: int) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        x, y, text = pen.canvas.width - 19, 2, b"%d%%" % percent
        if pen.tall or pen.wide:
            pen.write(text, x - 3, y, theme.dim, theme.small, END)
        else:  # the name takes the top
            y = 32
            pen.write(text, x + 8, y + 9, theme.dim, theme.small, CENTRE, 1, 18)
        pen.canvas.fill(x, y, 14, 7, theme.dim)
        pen.canvas.fill(x + 14, y + 2, 2, 3, theme.dim)
        pen.canvas.fill(x + 1, y + 1, 12, 5, theme.background)
        pen.canvas.fill(x + 2, y + 2, (percent + 5) // 10, 3, theme.text)


def _last_mode(number: int) -> str:
    """A later release may have stored one that this one lacks."""
    return (number < len(NAMES) and NAMES[number]) or NAMES[0]
