"""The title screen. Its first line starts play, so one press of A is enough."""

from array import array

from stackwell.assets import look_data
from stackwell.engine.cells import JOINS, KIND
from stackwell.gfx.looks import ON_BACKGROUND
from stackwell.gfx.pen import CENTRE, END
from stackwell.gfx.skins import Skins
from stackwell.gfx.theme_format import NONE
from stackwell.kernel.files import PRACTICE, STARS
from stackwell.kernel.memory import Job
from stackwell.kernel.navigation import HOME
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.new_game import program_of, start
from stackwell.modes.shared.names import ADDED, NAMES
from stackwell.portable import const
from stackwell.profile.profile import GAMES
from stackwell.store.store import GAME_READER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.gfx.interfaces import TileSet
    from stackwell.kernel.idle import Idle
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.store.store import Store

USES = ("store", "idle", "hardware")

_ART_COLUMNS = const(10)
_ART_ROWS = const(11)
_DEMO_AFTER = const(20 * 60)

_MENUS = ("Modes", "Learn", "Options", "Records", "Replays", "Files", "Help")


class Title(MenuScreen):
    def __init__(self, ui: "Ui", store: "Store", idle: "Idle", hardware: "Hardware") -> None:
        self._idle = idle
        self._hardware = hardware
        store.file_ending()
        store.save_learning()
        self._interrupted = saved = store.summary(0)
        self._mode = saved.mode if saved else _last_mode(ui.profile.options["mode"])
        self._cell = min(ui.display.canvas.width // 20, 12)
        self._tiles: TileSet | None = None
        self._battery: int | None = None
        items: list[Item] = []
        self._wanted: list[tuple[str, ...]] = []  # by line: its program, and what else it loads
        if ui.profile.options["practised_last"] and store.files.has(PRACTICE):
            items.append(Item("CONTINUE PRACTICE", self._practise))
            self._wanted.append(("practice", "practice.save_file", "programs.practice.start"))
        if saved or not items:
            items.append(Item(("CONTINUE " if saved else "PLAY ") + self._mode.upper(), self._play))
            reader = GAME_READER[1:] if saved else ()
            self._wanted.append((program_of(self._mode), "modes." + self._mode) + reader)
        items += [Item(name.upper(), self._opener(name)) for name in _MENUS]
        if not (ui.profile.totals[GAMES] or store.files.has(STARS)):
            learn = items[_MENUS.index("Learn") - len(_MENUS)]
            learn.label, learn.stands_out = "LEARN TO PLAY", True
        self._wanted += [(HOME, "programs.home." + name.lower()) for name in _MENUS] + [(HOME,)]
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
            with Job():
                self._skins = Skins(display.theme, 0)
                self._tiles = display.renderer.tile_set(self._cell, display.theme)

    def enter(self) -> None:
        super().enter()
        options = self.ui.profile.options
        self.ui.sound.stop_music()
        self.ui.sound.set_volumes(options["music"], options["effects"])
        self._battery = self._hardware.battery()
        self._preload()

    def move(self, role: int) -> None:
        super().move(role)
        self._preload()

    def _preload(self) -> None:
        """So that A finds little left to do."""
        self.ui.navigation.preload(*self._wanted[self.menu.cursor])

    def go_back(self) -> None:
        pass

    def tick(self) -> None:
        super().tick()
        if self._idle.ticks == _DEMO_AFTER:
            self.ui.navigation.switch("watch.demo.Demo")

    def _opener(self, name: str) -> "Callable[[], None]":
        return lambda: self.ui.navigation.open("home." + name.lower() + "." + name)

    def _play(self) -> None:
        if self._interrupted:
            self.ui.navigation.start(program_of(self._mode), ("play.start.resume", 0))
        else:
            start(self.ui.navigation, self._mode)

    def _practise(self) -> None:
        self.ui.navigation.switch("practice.start.resume")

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
    """The stored one may be a later release's, or an added one that has been removed."""
    return (number < len(NAMES) and NAMES[number]) or ADDED.get(number, NAMES[0])
