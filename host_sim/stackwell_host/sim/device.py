"""A whole handheld without a window: press its buttons, let time pass, read its panel."""

import functools
import random
import tempfile
from collections import deque
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import IO, Self

from greenlet import greenlet
from PIL import Image

from stackwell_host.boards import DEFAULT_BOARD, Board, load_board
from stackwell_host.build.layout import BOARD_MODULE, MAIN_SOURCE
from stackwell_host.sim.circuit import Circuit, Clip, Tone, with_extras
from stackwell_host.sim.clock import MS, US, Clock
from stackwell_host.sim.core import Core, Halt
from stackwell_host.sim.gpio import Gpio
from stackwell_host.sim.loader import Loader
from stackwell_host.sim.panel import to_rgb
from stackwell_host.sim.virtual import files, language, machine, serial, time
from stackwell_host.sim.virtual.chip import Chip
from stackwell_host.themes import library

# Three seconds before ticks_ms and ticks_us wrap together, so that every run crosses the wrap.
START_US = (time.TICKS_PERIOD - 3000) * 1000
_CLEAN_UP_MS = 2000
_SETTLE_STEP_MS = 0.25


class Device:
    """Nothing runs, and no time passes, outside `run` and the methods that call it.

    `extras` wires a buzzer, power-off and the window's extra buttons. `data_dir` is the root of
    the flash, by default a temporary folder. `entropy` seeds `os.urandom` and ADC noise.
    `main` replaces the text of main.py. `console` takes what the firmware prints, in place of
    standard output. The built-in themes are in `overlay`, which holds read-only files that lie
    over the flash.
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
            for slug in library.built_in_slugs()
        }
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
        self._boot()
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
        loader = self._loader = Loader(
            language.make_builtins(flash.open, self._console), {BOARD_MODULE: self.board.source()}
        )
        loader.provide(
            [
                machine.make(chip),
                time.make(core, self._start_us),
                files.make_os(flash, self._noise),
                language.make_gc(),
                language.make_micropython(core),
                language.make_sys(loader.modules, self.printed_exceptions, self.circuit.usb),
                serial.make_select(),
                *language.make_library(flash.open),
            ]
        )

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
        pin = self.board.buttons[name]
        ns = self._clock.ns if at_us is None else max(self._clock.ns, at_us * US)
        self._clock.at(ns, lambda: self.circuit.switch(pin, closed))

    def tap(self, name: str, hold: float = 40, after: float = 60) -> None:
        self.press(name)
        self.run(hold)
        self.release(name)
        self.run(after)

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
