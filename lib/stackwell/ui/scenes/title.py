"""The title screen. Its first line starts play, so one press of A is enough."""

from array import array

from stackwell.assets import look_data
from stackwell.engine.cells import JOINS, KIND
from stackwell.gfx.looks import ON_BACKGROUND
from stackwell.gfx.pen import END
from stackwell.gfx.skins import Skins
from stackwell.gfx.theme_format import NONE
from stackwell.portable import const
from stackwell.profile.options import MODE_NAMES
from stackwell.ui.loading import FOR_PLAY, collect_seldom, load
from stackwell.widgets.menu import Item, Menu, MenuScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.gfx.interfaces import TileSet
    from stackwell.ui.shell import Shell

_ART_COLUMNS = const(10)
_DEMO_AFTER = const(20 * 60)

# Loaded one a tick while the title waits, so that A finds little left to do.
_TO_LOAD = FOR_PLAY + " .assets.tunes .ui.launch .engine.finesse .replay.recorder .ui.scenes.play"


class Title(MenuScene):
    def __init__(self, shell: "Shell") -> None:
        self._interrupted = shell.store.summary(0)
        mode = MODE_NAMES[shell.options["mode"]]
        self._cell = min(shell.canvas.width // 20, 12)
        self._tiles: TileSet | None = None
        self._battery: int | None = None
        self._to_load = (_TO_LOAD + (" .formats.game_file" if self._interrupted else "")).split()
        first = "GO ON: " + self._interrupted.mode if self._interrupted else "PLAY " + mode
        items = [Item(first.upper(), self._play)]
        for name in ("modes", "options", "records", "replays", "files", "help"):
            items.append(Item(name.upper(), self._opener(name)))
        super().__init__(shell, "", items + [Item("EXIT", self._exit)])
        self.restyle()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, canvas = self.shell.pen, self.shell.canvas
        top, floor = (58, 3 * self._cell) if pen.tall else (36, 2)
        margin = max(4 * self._cell + 2, canvas.width // 2 - 76)
        height = canvas.height - floor - top
        menu = Menu(self.shell, items, top, height, margin, 18 if pen.tall else 0)
        menu.centred = True
        return menu

    def unstyle(self) -> None:
        self._tiles = None

    def restyle(self) -> None:
        theme = self.shell.theme
        # A theme's own picture takes the place of the stacks in the corners.
        if theme.title_picture == NONE:
            try:
                self._tiles = self.shell.hardware.tile_set(self._cell, theme)
            except MemoryError:
                self._tiles = None
        self._skins = Skins(theme, 0)

    def enter(self) -> None:
        super().enter()
        shell = self.shell
        shell.sound.stop_music()
        shell.sound.set_volumes(shell.options["music"], shell.options["effects"])
        self._battery = shell.hardware.battery()

    def go_back(self) -> None:
        pass

    def tick(self) -> None:
        super().tick()
        shell = self.shell
        if self._to_load and not shell.is_painting():
            load(self._to_load.pop(0))
            collect_seldom()
            shell.stalled = True
        elif shell.idle_ticks == _DEMO_AFTER:
            shell.restart("demo")

    def _opener(self, name: str) -> "Callable[[], None]":
        return lambda: self.shell.open(name)

    def _play(self) -> None:
        from stackwell.ui import launch

        if self._interrupted:
            launch.resume(self.shell, 0)
        else:
            launch.start(self.shell, MODE_NAMES[self.shell.options["mode"]])

    def _exit(self) -> None:
        self.menu.move_to(0)
        self.shell.sleep()
        self.shell.hardware.cut_power()

    def paint(self) -> None:
        shell = self.shell
        shell.paint_ground(bare=True)
        self._paint_name()
        if self._tiles:
            self._paint_art(self._tiles, look_data.TITLE_LEFT, 0)
            right = shell.canvas.width - _ART_COLUMNS * self._cell
            self._paint_art(self._tiles, look_data.TITLE_RIGHT, right)
        else:
            self.menu.paint_panel()
        self.menu.paint()
        if self._battery is not None and shell.canvas.top < 12:
            self._paint_battery(self._battery)

    def _paint_name(self) -> None:
        pen, theme = self.shell.pen, self.shell.theme
        canvas, font = pen.canvas, theme.large
        scale, y = (3, 17) if pen.tall else (2, 11)
        if canvas.top >= y + font[0] * scale + 2 or canvas.bottom <= y:
            return
        x = (canvas.width - pen.width(b"STACKWELL", font) * scale) // 2
        shadow = theme.background if pen.has_picture else theme.line
        canvas.text(font, b"STACKWELL", 9, x, y + 2, shadow, scale)
        x = canvas.text(font, b"STACK", 5, x, y, theme.text, scale)
        canvas.text(font, b"WELL", 4, x, y, theme.accent, scale)

    def _paint_art(self, tiles: "TileSet", cells: bytes, x: int) -> None:
        """A stack of pieces in a corner. On a short screen its lowest rows are out of sight."""
        canvas, size = self.shell.canvas, self._cell
        floor = canvas.height + (0 if self.shell.pen.tall else 3 * size)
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
        pen, theme = self.shell.pen, self.shell.theme
        x = pen.canvas.width - 19
        pen.write(b"%d%%" % percent, x - 3, 2, theme.dim, theme.small, END)
        pen.canvas.fill(x, 2, 14, 7, theme.dim)
        pen.canvas.fill(x + 14, 4, 2, 3, theme.dim)
        pen.canvas.fill(x + 1, 3, 12, 5, theme.background)
        pen.canvas.fill(x + 2, 4, (percent + 5) // 10, 3, theme.text)


SCENE = Title
