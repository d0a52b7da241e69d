"""A whole handheld without a window: press its buttons, let time pass, read its panel."""

import functools
import hashlib
import platform
import random
import tempfile
from collections import deque
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import IO, Any, Self

from greenlet import greenlet
from PIL import Image

from stackwell_host import course, mode_files
from stackwell_host.boards import DEFAULT_BOARD, Board, load_board
from stackwell_host.build.layout import BOARD_MODULE, COURSE, MAIN_SOURCE
from stackwell_host.sim.circuit import Circuit, Clip, Tone, with_extras
from stackwell_host.sim.clock import MS, US, Clock
from stackwell_host.sim.core import Core, Halt
from stackwell_host.sim.frontend import KEYMAP_MODULE, Frontend
from stackwell_host.sim.gpio import Gpio
from stackwell_host.sim.key_bindings import KeyBindings
from stackwell_host.sim.key_codes import KEYS
from stackwell_host.sim.key_file import Choices
from stackwell_host.sim.loader import Loader
from stackwell_host.sim.panel import to_rgb
from stackwell_host.sim.screen_text import CANVAS_MODULE, ScreenText
from stackwell_host.sim.virtual import files, language, machine, serial, time
from stackwell_host.sim.virtual.chip import Chip
from stackwell_host.themes import library

# Three seconds before ticks_ms and ticks_us wrap together, so that every run crosses the wrap.
START_US = (time.TICKS_PERIOD - 3000) * 1000
_CLEAN_UP_MS = 2000
_SETTLE_STEP_MS = 0.25
_READY_STEP_MS = 4
_READY_LIMIT_MS = 10_000
_DEBOUNCE_MS = 6
_WAKE_MS = 300
# What stands in for the directions in menus on a board that has none.
_WITHOUT_A_PAD = {"up": "x", "down": "y"}


class Device:
    """Nothing runs, and no time passes, outside `run` and the methods that call it.

    `extras` wires a buzzer, power-off and the window's extra buttons, which the game then calls
    by the standard preset's keys. `data_dir` is the root of the flash, by default a temporary
    folder. `entropy` seeds `os.urandom` and ADC noise. `main` replaces the text of main.py.
    `console` takes what the firmware prints, in place of standard output. The built-in themes are
    in `overlay`, which holds read-only files that lie over the flash.
    """

    def __init__(
        self,
        board: Board | str = DEFAULT_BOARD,
        *,
        extras: bool = False,
        start_us: int = START_US,
        data_dir: Path | str | None = None,
        entropy: int | bytes | None = None,
        main: str | None = None,
        console: IO[str] | None = None,
    ) -> None:
        board = load_board(board) if isinstance(board, str) else board
        self.board = with_extras(board) if extras else board
        self._scratch = None
        if data_dir is None:
            self._scratch = tempfile.TemporaryDirectory(prefix="stackwell-")
            data_dir = self._scratch.name
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        screen = board.width, board.height
        self.overlay: dict[str, Callable[[], bytes]] = {
            library.device_path(slug): functools.partial(library.built_in_file, slug, screen)
            for slug in library.slugs_for(screen)
        }
        self.overlay[f"/{COURSE}"] = course.device_file
        self._clock = Clock()
        self.circuit = Circuit(self.board, self._clock)
        self.panel = self.circuit.panel
        self.pwm_trace: list[Tone] = self.circuit.tones
        self.i2s_trace: deque[Clip] = self.circuit.clips
        self.flash_stalls: list[files.Stall] = []
        self.flash_faults = files.Faults()
        self.printed_exceptions: list[BaseException] = []
        self._console = console
        self._start_us = start_us
        self._noise = random.Random(entropy)
        self._main = MAIN_SOURCE.decode() if main is None else main
        self._interrupted = False
        self._screen_text = ScreenText()
        self._has_extras = extras
        self.frontend = Frontend(lambda: self.shell)
        self._boot()
        if extras:
            standard = KeyBindings(self.board, Choices())
            self.frontend.use(standard.controls("keys", lambda code: KEYS[code].name), False)
        self._firmware = greenlet(self._execute)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, Exception):
            self.cut_power()  # running on could bury this error under its consequences
        self.close()

    def _boot(self) -> None:
        core = Core(self._clock)
        chip = self._chip = Chip(
            core, Gpio(core, self.circuit.pin_count), self.circuit, self._noise
        )
        self.circuit.connect(core, chip.gpio)
        flash = files.Flash(self.data_dir, core, self.flash_stalls, self.overlay, self.flash_faults)
        sources = {BOARD_MODULE: self.board.source()} | mode_files.device_sources()
        loader = self._loader = Loader(language.make_builtins(flash.open, self._console), sources)
        loader.on_load[CANVAS_MODULE] = self._screen_text.watch
        if self._has_extras:
            loader.on_load[KEYMAP_MODULE] = self._attach_frontend
        loader.provide(
            [
                machine.make(chip, b"scratch" if self._scratch else flash_id(self.data_dir)),
                time.make(core, self._start_us),
                files.make_os(flash, self._noise),
                language.make_gc(),
                language.make_micropython(core),
                language.make_sys(loader.modules, self.printed_exceptions, self.circuit.usb),
                serial.make_select(),
                *language.make_library(flash.open),
            ]
        )

    def _attach_frontend(self, keymap_module: ModuleType) -> None:
        keymap_module.Keymap.frontend = self.frontend

    def _execute(self) -> None:
        while self.circuit.powered:
            try:
                self._loader.run_main(self._main)
            except (Halt, SystemExit):
                pass
            except KeyboardInterrupt:
                if not self._interrupted:
                    raise  # the host's own Ctrl-C, which happened to land in the firmware
            if not self._chip.core.halted or not self.circuit.powered:
                return
            self._boot()
            self._clock.wait(MS)  # or a firmware that only resets would never hand back

    @property
    def ms(self) -> float:
        """Virtual time since power-on."""
        return self._clock.ns / MS

    @property
    def us(self) -> int:
        return self._clock.ns // US

    @property
    def running(self) -> bool:
        """False once main.py has ended or the power is off."""
        return self.circuit.powered and not self._firmware.dead

    @property
    def powered(self) -> bool:
        return self.circuit.powered

    def run(self, ms: float) -> None:
        """Let exactly `ms` pass, which may leave the firmware in the middle of an SPI write."""
        end = self._clock.ns + round(ms * MS)
        if not self._firmware.dead:
            self._clock.run(self._firmware, end)
        if self._firmware.dead:
            self._clock.wait(end - self._clock.ns)

    def settle(self, limit_ms: float = 500) -> None:
        """Run on until the firmware sleeps or idles, so that no picture is half drawn."""
        end = self.ms + limit_ms
        self.run(0)
        while self.running and not self._chip.core.resting and self.ms < end:
            self.run(_SETTLE_STEP_MS)

    def press(self, name: str, at_us: int | None = None) -> None:
        """Close a button's switch, now or when `us` reaches `at_us`."""
        self._switch(name, True, at_us)

    def release(self, name: str, at_us: int | None = None) -> None:
        self._switch(name, False, at_us)

    def _switch(self, name: str, closed: bool, at_us: int | None) -> None:
        if name not in self.board.button_names:
            raise KeyError(name)
        ns = self._clock.ns if at_us is None else max(self._clock.ns, at_us * US)
        self._clock.at(ns, lambda: self.circuit.switch(name, closed))

    def tap(self, name: str, hold: float = 40, after: float = 60) -> None:
        self.press(name)
        self.run(hold)
        self.release(name)
        self.run(after)

    @property
    def shell(self) -> Any:
        """The firmware's `Shell`. It is None before the game has started, and after a crash."""
        return getattr(self._loader.modules.get("stackwell_fw.app"), "shell", None)

    def ready(self) -> None:
        """Run on until the game has started, its screen is painted whole and it is at rest."""
        end = self.ms + _READY_LIMIT_MS
        self.settle()
        while self._is_busy():
            while self._is_busy():
                if self.ms > end:
                    raise TimeoutError(f"the screen is not ready after {_READY_LIMIT_MS} ms")
                self.run(_READY_STEP_MS)
            self.settle()

    def _is_busy(self) -> bool:
        if not self.running:
            return False
        if self.shell is None:
            return not self.panel.lit
        if self.circuit.keyboard and self.circuit.keyboard.has_news():
            return True
        return bool(self.shell.is_painting())

    def text(self) -> list[str]:
        """The words on the screen now, from the top down and from left to right."""
        return self._screen_text.read(self.panel.pixels())

    def click(self, *names: str) -> None:
        """Tap buttons in a menu, and wait for what each does."""
        for name in names:
            stalls = len(self.flash_stalls)
            button = name if name in self.board.button_names else _WITHOUT_A_PAD[name]
            self.tap(button, _DEBOUNCE_MS, _DEBOUNCE_MS + 2)
            self.ready()
            if len(self.flash_stalls) != stalls:  # a save held the release up
                self.run(_DEBOUNCE_MS)

    def point_at(self, label: str) -> None:
        """Move to the menu's line with that label or, failing that, the first that starts so."""
        self.ready()
        if self.shell and self.shell.idle.is_dimmed():
            self.tap("a", after=_WAKE_MS)  # which only wakes the screen
        menu = getattr(self.shell and self.shell.screen, "menu", None)
        labels = [item.label.upper() for item in menu.items] if menu else []
        wanted = label.upper()
        found = [each for each in labels if each.startswith(wanted)]
        if not (menu and found):
            raise LookupError(f"no line {label} on this screen: it has {labels or 'no menu'}")
        target = labels.index(wanted if wanted in labels else found[0])
        down = (target - menu.cursor) % len(labels)
        for _ in labels:
            if menu.cursor == target:
                return
            self.click("down" if 2 * down <= len(labels) else "up")
        raise LookupError(f"the cursor does not stop on {label}")

    def choose(self, *labels: str) -> None:
        """Choose each line in turn, by the start of its label, and wait for the screen."""
        for label in labels:
            self.point_at(label)
            self.click("a")

    def interrupt(self) -> None:
        """Send one Ctrl-C and give the firmware time to end. `running` says whether it did."""
        if self._firmware:  # started, and not ended
            self._interrupted = self._chip.core.ctrl_c = True
            self._clock.run(self._firmware, self._clock.ns + _CLEAN_UP_MS * MS)
            self._interrupted = False

    def cut_power(self) -> None:
        """Stop at once: nothing more reaches the flash."""
        self.circuit.cut_power()
        if self._firmware:
            self._firmware.parent = greenlet.getcurrent()
            self._firmware.throw(Halt)

    def close(self) -> None:
        """Ctrl-C, then power off."""
        try:
            self.interrupt()
        finally:
            self.cut_power()
            if self._scratch is not None:
                self._scratch.cleanup()

    def module(self, name: str) -> ModuleType:
        """This device's own copy of a module, imported now if the firmware has not yet."""
        return self._loader.load(name)

    def active_irqs(self) -> list[int]:
        """The pins that still have a handler."""
        return self._chip.gpio.irq_pins()

    def active_pwms(self) -> list[int]:
        """The pins that a running PWM slice still drives, even at duty 0."""
        return self._chip.gpio.pwm_pins()

    def active_i2s(self) -> list[int]:
        return sorted(self._chip.i2s_running)

    def image(self, scale: int = 1) -> Image.Image:
        picture = Image.fromarray(to_rgb(self.panel.pixels()))
        size = picture.width * scale, picture.height * scale
        return picture.resize(size, Image.Resampling.NEAREST)

    def screenshot(self, path: Path | str, scale: int = 2) -> None:
        self.image(scale).save(path)


def flash_id(folder: Path) -> bytes:
    """A copy of a data folder is another handheld, which must count its own games."""
    return hashlib.sha256(repr((platform.node(), folder.resolve())).encode()).digest()[:8]
