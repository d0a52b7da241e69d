"""The title screen. Its first line starts play, so one press of A is enough."""

from stackwell.gfx.pen import CENTRE, END
from stackwell.gfx.theme_format import NONE
from stackwell.kernel.files import PRACTICE, STARS
from stackwell.kernel.navigation import HOME
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.new_game import program_of, start
from stackwell.modes.shared.names import ADDED, NAMES
from stackwell.portable import const
from stackwell.profile.profile import GAMES
from stackwell.programs.home.night_scene import FLOOR_ROWS, SIDE_COLUMNS, NightScene
from stackwell.store.store import GAME_READER, RECORDS_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.kernel.idle import Idle
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.store.store import Store

USES = ("store", "idle", "hardware")

_DEMO_AFTER = const(20 * 60)

_MENUS = ("Modes", "Learn", "Options", "Records", "Replays", "Files", "Help")


class Title(MenuScreen):
    def __init__(self, ui: "Ui", store: "Store", idle: "Idle", hardware: "Hardware") -> None:
        self._store = store
        self._idle = idle
        self._hardware = hardware
        store.file_ending()
        store.save_learning()
        self._interrupted = saved = store.summary(0)
        self._mode = saved.mode if saved else _last_mode(ui.profile.options["mode"])
        self._cell = min(ui.display.canvas.width // 20, 12)
        self._scene: NightScene | None = None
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
        has_played = ui.profile.totals[GAMES] or store.files.has(RECORDS_FILE[0])
        if not (has_played or store.files.has(STARS)):
            learn = items[_MENUS.index("Learn") - len(_MENUS)]
            learn.label, learn.stands_out = "LEARN TO PLAY", True
        self._wanted += [(HOME, "programs.home." + name.lower()) for name in _MENUS] + [(HOME,)]
        super().__init__(ui, "", items + [Item("EXIT", self._exit)])
        self.apply_theme()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, canvas = self.ui.display.pen, self.ui.display.canvas
        cell = self._cell
        top, floor = (60, FLOOR_ROWS * cell) if pen.tall else (29, cell)
        height = canvas.height - floor - top
        row_height = min(18, pen.row_height, max(height // len(items), pen.body[0] + 3))
        # It stands in the well, and that between the stacks.
        outside = SIDE_COLUMNS * cell + (4 if cell < 10 else 8)
        self._shaft = (
            max(outside, canvas.width // 2 - max(6 * cell, 48)),
            top - (8 if pen.tall else 2),
        )
        self._menu_bottom = top + min(len(items), height // row_height) * row_height + 1
        return Menu(self.ui.display, items, top, height, self._shaft[0] + 2, row_height, True)

    def drop_theme(self) -> None:
        self._scene = None

    def apply_theme(self) -> None:
        display = self.ui.display
        if display.theme.title_picture == NONE:
            self._scene = NightScene(display, self._cell, *self._shaft)

    def enter(self) -> None:
        super().enter()
        options = self.ui.profile.options
        self.ui.sound.stop_music()
        self.ui.sound.set_volumes(options["music"], options["effects"])
        self._battery = self._hardware.battery()
        self._preload()

    def work(self) -> bool:
        """The records take 0.2 s, so they wait until this is shown, or for the first press."""
        if not self.ui.display.painter.entering:
            self._store.catch_up()
        return False

    def press(self, button: int) -> None:
        self._store.catch_up()
        super().press(button)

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
        if self._scene:
            self._scene.paint(self._menu_bottom)
        else:
            ui.display.paint_ground(bare=True)
            self.menu.paint_panel()
        self._paint_name()
        self.menu.paint()
        if self._battery is not None and ui.display.canvas.top <= 50:
            self._paint_battery(self._battery)

    def _paint_name(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        canvas, font = pen.canvas, theme.large
        if pen.width(b"STACKWELL", font) * 2 > canvas.width - 4:
            font = theme.small
        scale, y = (3 if pen.wide else 2, 12) if pen.tall else (2, 4)
        if canvas.top >= y + font[0] * scale + 2 or canvas.bottom <= y:
            return
        x = (canvas.width - pen.width(b"STACKWELL", font) * scale) // 2
        shadow = theme.background if pen.has_picture else theme.line
        canvas.text(font, b"STACKWELL", 9, x, y + 2, shadow, scale)
        x = canvas.text(font, b"STACK", 5, x, y, theme.text, scale)
        canvas.text(font, b"WELL", 4, x, y, theme.accent, scale)

    def _paint_battery(self, percent: int) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        x, y, text = pen.canvas.width - 19, 2, b"%d%%" % percent
        if pen.tall or pen.wide:
            pen.write(text, x - 3, y, theme.dim, theme.small, END)
        else:  # the name takes the top
            y = 32
            pen.card(x - 2, y - 3, 21, 22, theme.background)
            pen.write(text, x + 8, y + 9, theme.dim, theme.small, CENTRE, 1, 18)
        pen.canvas.fill(x, y, 14, 7, theme.dim)
        pen.canvas.fill(x + 14, y + 2, 2, 3, theme.dim)
        pen.canvas.fill(x + 1, y + 1, 12, 5, theme.background)
        pen.canvas.fill(x + 2, y + 2, (percent + 5) // 10, 3, theme.text)


def _last_mode(number: int) -> str:
    """The stored one may be a later release's, or an added one that has been removed."""
    return (number < len(NAMES) and NAMES[number]) or ADDED.get(number, NAMES[0])
