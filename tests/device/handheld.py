"""A simulated handheld with a player's habits: it walks menus, starts games and reads its panel."""

import contextlib
import dataclasses

import numpy as np

from stackwell.controls.actions import PAUSE
from stackwell.engine import events, keys
from stackwell.engine.game import COUNTDOWN, FALLING, OVER
from stackwell.engine.text import read_field, read_queue
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.sim.device import Device
from stackwell_host.sim.screen_text import ink
from tests.bot.pins import perform
from tests.saves.games import mode_option

TICK_MS = 16.667
# A board for each size of screen: 240x240, 320x240, 240x135 and 160x128.
ONE_OF_EACH_SIZE = ("waveshare_lcd_1_3", "picopad", "waveshare_lcd_1_14", "sprig")
# A Sprig without its amplifier: the quickest board to simulate that has a button for everything.
SMALL = dataclasses.replace(load_board("sprig"), i2s=None)


class Handheld(Device):
    """Boots to its first screen. A crash fails the test, unless `may_crash` is set."""

    def __init__(self, board=DEFAULT_BOARD, *, entropy=1, boot=True, may_crash=False, **more):
        super().__init__(board, entropy=entropy, **more)
        self.may_crash = may_crash
        if boot:
            self.wait_for(lambda: self.panel.lit and self.panel.brightness)
            self.ready()

    def run(self, ms):
        super().run(ms)
        # The crash screen swallows the exception.
        if self.printed_exceptions and not self.may_crash:
            raise AssertionError("the firmware crashed") from self.printed_exceptions[0]

    # Where it is

    @property
    def screen(self):
        """The module name of the top screen: "title", "play", "pause" and so on."""
        *_, program, module = type(self.shell.screen).__module__.split(".")
        if program == "practice":
            return "practice" if module == "play" else f"practice_{module}"
        return "watch" if module == "replay" else module

    @property
    def game(self):
        return self.shell.screen.game

    @property
    def labels(self):
        return [item.label for item in self.shell.screen.menu.items]

    @property
    def line(self):
        """The menu's line under the cursor."""
        menu = self.shell.screen.menu
        return menu.items[menu.cursor]

    # Waiting

    def ticks(self, count):
        self.run(count * TICK_MS)

    def wait_for(self, condition, limit_ms=5000, step_ms=4):
        """Run until the condition holds, and return how long that took."""
        start = self.ms
        while not condition():
            assert self.ms - start < limit_ms, f"still waiting after {limit_ms} ms"
            self.run(step_ms)
        return self.ms - start

    def ready(self):
        super().ready()
        buttons = self.running and self.shell and self.shell.input._buttons
        if buttons and buttons.opening:  # a release that a save held up
            self.run(6)

    # Menus

    def adjust(self, label, value):
        """Step a line on until it shows a value, such as "6 F" or "OFF"."""
        self.point_at(label)
        first = self.line.value
        while self.line.value != value:
            self.click("a")
            assert self.line.value != first, f"{label} never shows {value}"

    def set_options(self, options):
        """Skip the menus: a key is one of `stackwell.profile.options`, or like "dig.rows"."""
        profile = self.shell.profile
        for key, value in options.items():
            if key in profile.options:
                profile.set_option(key, value)
            else:
                profile.set_mode_option(mode_option(key).number, value)
        self.shell.apply_options()

    def use_theme(self, slug):
        self.shell.wanted_theme = slug
        self.wait_for(lambda: self.shell.wanted_theme is None)
        self.ready()
        assert self.shell.themes.name == slug

    # Games

    def start(self, mode="marathon", *, wait=True, seed=None, **options):
        """From the title, start a mode with its own options, such as `level=5`; return the game.

        With `wait` the countdown is over by then. Without a `seed` the pieces depend on timing.
        """
        if seed is not None:
            self.shell.hardware.new_seed = lambda: seed
        self.set_options({f"{mode}.{key}": value for key, value in options.items()})
        self.choose("MODES", mode.upper())
        if self.screen.endswith("setup"):
            self.choose("START")
        if self.screen == "confirm":
            self.choose("NEW GAME")
        assert self.screen == "play"
        return self.await_play() if wait else self.game

    def play(self, mode="marathon", *, seed=1, **options):
        """As `start`, but quicker: one A on the title, with that mode as the last one played."""
        self.shell.hardware.new_seed = lambda: seed
        self.set_options({f"{mode}.{key}": value for key, value in options.items()})
        self.shell.screen._mode = mode
        self.choose("PLAY")
        return self.await_play()

    def await_play(self):
        """Wait out a countdown, a new game's or a resumed one's; return the game."""
        game = self.game
        ticks = game.ticks
        self.wait_for(lambda: game.ticks > ticks)
        self.settle()
        return game

    def do(self, *actions):
        """Make this board's gesture for each engine key, or for `keymap.PAUSE`."""
        for action in actions:
            perform(self, action)

    def pause(self):
        self.do(PAUSE)
        self.ready()

    def set_well(self, field="", pieces=""):
        """Fill an empty well with rows as `stackwell try` takes them, and name up to five pieces,
        starting with the one in play. The game's replay is wrong from here on."""
        self.settle()
        game = self.game
        assert game.phase in (COUNTDOWN, FALLING) and not (field and game.grid.count)
        for y, row in enumerate(read_field(field, game.rules.width).rows):
            for x, cell in enumerate(row):
                if cell:
                    game.grid.put(x, y, cell)
        shapes = read_queue(pieces, game.rules)
        if game.phase == FALLING:
            game.piece.enter(shapes.pop(0) if shapes else game.piece.shape)
            game.piece.fall(not game.rules.spawn_inside)
            game.events |= events.SPAWNED
        game.queue.coming[: len(shapes)] = shapes
        self.wait_for(lambda: not game.events)
        self.fresh_redraw()

    def aim(self, turns, column):
        """Turn the piece clockwise, and shift it until its leftmost cell is in that column."""
        piece = self.game.piece
        self.do(*[keys.CLOCKWISE] * turns)
        steps = column - piece.x - min(cell & 3 for cell in piece.pose.cells)
        self.do(*[keys.RIGHT if steps > 0 else keys.LEFT] * abs(steps))

    def sink(self):
        """Soft-drop the piece to the ground."""
        piece = self.game.piece
        while piece.y > piece.floor:
            self.do(keys.SOFT_DROP)

    def place(self, script):
        """Drop pieces of one's own choosing: "T20 I09" is each one's letter, turns and column."""
        for letter, turns, column in script.split():
            self.wait_for(lambda: self.game.phase == FALLING)
            self.set_well(pieces=letter)
            self.aim(int(turns), int(column))
            self.do(keys.HARD_DROP)

    def top_out(self):
        """Pile pieces up in the middle until the game is lost."""
        game = self.game
        while game.phase != OVER:
            if game.rules.hard_drop:
                self.do(keys.HARD_DROP)
            else:
                self.tap("down", 300, 10)

    # The panel

    @contextlib.contextmanager
    def frozen(self):
        """Stop the game and its animations, but let drawing go on."""
        self.settle()
        screen = self.shell.screen
        view = getattr(screen, "view", None)
        screen.tick = view.tick if view else lambda: None
        if view:
            view.timeline.tick = lambda: None
        try:
            yield
        finally:
            del screen.tick
            if view:
                del view.timeline.tick

    def picture(self):
        """The pixels of the present state, once all that waits to be drawn has been."""
        with self.frozen():
            sent = None
            while sent != self.panel.bytes_received:
                sent = self.panel.bytes_received
                self.ticks(2)
                self.ready()
        return self.panel.pixels().copy()

    def fresh_redraw(self):
        """The pixels after the screen has built its looks anew and painted the whole screen."""
        with self.frozen():
            if view := getattr(self.shell.screen, "view", None):
                overlay = view.well.overlay
                view.build()
                view.well.overlay = overlay
                view.prepare()
            self.shell.screen.apply_theme()
            self.shell.display.invalidate(0, self.board.height)
            self.run(2)
            self.wait_for(lambda: not self.shell.is_painting())
            self.settle()
        return self.panel.pixels().copy()

    def assert_fresh(self):
        """What piecemeal drawing has left on the panel is what a full redraw gives."""
        assert_same(self.picture(), self.fresh_redraw())

    def find(self, text):
        """The (x, y) of each place where the panel spells that text, in any size and colour."""
        pixels, theme = self.panel.pixels(), self.shell.display.theme
        sizes = [(font, 1) for font in {theme.small, self.shell.display.pen.narrow}]
        sizes += [(theme.small, 2)] + [(theme.large, scale) for scale in (1, 2, 3)]
        inks = [ink(text.encode(), font, scale) for font, scale in sizes]
        return [at for letters in inks for at in _search(pixels, letters)]

    def shows(self, text):
        return any(text in words for words in self.text())

    @property
    def layout(self):
        return self.shell.screen.view._layout

    def well(self):
        """The panel's colour in the middle of each cell of the well, by [y up, x]."""
        layout = self.layout
        x, y, cell = layout.well_x, layout.well_y - layout.sky, layout.cell
        floor = layout.well_y + layout.well_height
        pixels = self.panel.pixels()[y:floor, x : x + layout.well_width]
        return pixels[cell // 2 :: cell, cell // 2 :: cell][::-1]

    def drawn_cells(self):
        """The (x, y) of each cell that looks unlike most of the well, which must be plain."""
        well = self.well()
        ys, xs = np.nonzero(well != np.bincount(well.ravel()).argmax())
        return set(zip(xs.tolist(), ys.tolist(), strict=True))

    def piece_cells(self, ghost=False):
        """Where the game has its piece, or the piece's ghost, within the visible rows."""
        piece = self.game.piece
        y = piece.floor if ghost else piece.y
        cells = {(piece.x + (cell & 3), y + (cell >> 2 & 3)) for cell in piece.pose.cells}
        return {cell for cell in cells if cell[1] < len(self.well())}


def assert_same(actual, expected):
    ys, xs = np.nonzero(actual != expected)
    assert not len(xs), f"{len(xs)} pixels differ: x {min(xs)}-{max(xs)}, y {min(ys)}-{max(ys)}"


def _search(pixels, ink):
    """Where exactly the inked pixels of a rectangle have one colour."""
    rows, columns = np.subtract(pixels.shape, ink.shape) + 1
    if min(rows, columns) < 1:
        return []
    (on_y, on_x), (off_y, off_x) = np.nonzero(ink), np.nonzero(~ink)

    def at(y, x):
        return pixels[y : y + rows, x : x + columns]

    colour = at(on_y[0], on_x[0])
    likely = (colour == at(on_y[-1], on_x[-1])) & (colour != at(off_y[0], off_x[0]))
    for i in range(0, len(on_y), len(on_y) // 8 + 1):
        likely &= colour == at(on_y[i], on_x[i])
    return [
        (int(x), int(y))
        for y, x in zip(*np.nonzero(likely), strict=True)
        if np.array_equal(pixels[y : y + len(ink), x : x + ink.shape[1]] == colour[y, x], ink)
    ]
