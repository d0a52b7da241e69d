"""The three kinds of handheld that a tour can visit, behind one face.

`step(button, pressed, ms)` sets a button, lets time pass, and returns a `Look`.
"""

import math
import re
import signal
import subprocess
import threading
from pathlib import Path
from typing import NamedTuple

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build import game as build
from tests.emulated.chip import Chip
from tests.soak import unix_build
from tests.support import unix_port
from tests.support.heap_map import HeapMap
from tests.support.objects import Objects
from tests.support.uart_wire import UartPort

BOARD = load_board(DEFAULT_BOARD)


class Look(NamedTuple):
    screen: str
    busy: bool
    theme: str
    blurred: bool
    notices: tuple
    heading: str
    cursor: int
    lines: tuple  # each label, after "+" if A opens or does something, and else after "-"

    @classmethod
    def of(cls, shell, name_of):
        screen, painter = shell.navigation.screen, shell.display.painter
        menu = getattr(screen, "menu", None)
        return cls(
            name_of(screen),
            bool(painter.bottom) or name_of(screen) == "_Switching",
            shell.display.theme.file_name,
            shell.display.blur is not None,
            (painter._notice.decode(), *shell.notices.waiting),
            screen.heading if menu else "",
            menu.cursor if menu else -1,
            tuple("-+"[bool(item.action)] + item.label for item in menu.items) if menu else (),
        )


class OnSimulator:
    """`steps` is all that was done to it."""

    def __init__(self, device):
        self.device, self.steps = device, []

    def step(self, button, pressed, ms):
        self.steps.append((button, pressed, ms))
        (self.device.press if pressed else self.device.release)(button)
        self.device.run(ms)
        shell = self.device.module("stackwell_fw.app").shell
        return Look.of(shell, lambda screen: type(screen).__name__)


class OnEmulator:
    """`least_free` has, for each program, the fewest bytes that any collection left free."""

    _SAMPLE_MS = 4

    def __init__(self, files, board=BOARD):
        self.chip = Chip(board, files=files)
        self.chip.panel.logs_changes = False
        if board.link:
            UartPort(self.chip)
        self.chip.boot().run(100)
        self.chip.core.watch_stack()
        self.heap = HeapMap(self.chip.mcu)
        self.objects = Objects(self.chip.mcu, build.built_names())
        self._shell = self.objects.value(self.chip.peek("id(shell)"))
        self._is_collecting = False
        self._is_large = board.width * board.height > 320 * 240
        self.least_free = {}

    def step(self, button, pressed, ms):
        (self.chip.press if pressed else self.chip.release)(button)
        while self.chip.keyboard.has_news():
            self._run()
        for _ in range(math.ceil(ms / self._SAMPLE_MS)):
            self._run()
        if pressed and button in ("up", "down") and self._is_large:
            self.chip.release(button)  # or it would repeat before each slow repaint had ended
        deadline = self.chip.ms + 5000
        while not self.chip.mcu.core.waiting:  # only then is every object whole
            assert self.chip.ms < deadline, "the firmware never sleeps"
            self._run(until_asleep=True)
        self.chip.panel.log.clear()
        switching = build.built_names()["_Switching"]
        return Look.of(self._shell, lambda it: it.type_name.replace(switching, "_Switching"))

    def _run(self, until_asleep=False):
        self.chip.run(1.1 if until_asleep else self._SAMPLE_MS)
        was_collecting, self._is_collecting = self._is_collecting, self.heap.is_being_collected()
        if was_collecting and not self._is_collecting:
            program, free = self._shell.navigation.running, self.heap.size - self.heap.used()
            self.least_free[program] = min(free, self.least_free.get(program, free))


class OnUnixPort:
    """Its heap stands for one of `chip_heap` bytes on the chip."""

    _STEP_MS = 1000 / 120
    _SCALE = 1.39
    _OFF_THE_HEAP = 5000  # of what the chip keeps there, by which the two agree in Marathon
    _LEAK = 32  # this port alone keeps a block for every native function that it ever loads

    def __init__(self, folder, chip_heap, files):
        source = unix_build.program("puppet", folder, DEFAULT_BOARD, files)
        command = [unix_port.BINARY, "-X", f"heapsize={unix_build.HEAP}", "-c", source]
        heap = chip_heap - self._OFF_THE_HEAP
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self._process = subprocess.Popen([*command, str(heap)], text=True, **pipes)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def step(self, button, pressed, ms):
        steps = math.ceil(ms / self._STEP_MS)
        first, second, third = self._ask(f"{button} {int(not pressed)} {steps}", 3)
        (screen, busy, theme), (blurred, *notices), (heading, cursor, *lines) = first, second, third
        flags = busy == "1", theme, blurred == "1"
        return Look(screen, *flags, tuple(notices), heading, int(cursor), tuple(lines))

    def free_and_wraps(self):
        """The chip's free bytes after a collection, and how often the ticks have wrapped."""
        [(free, wraps)] = self._ask("free", 1)
        maps = Path(f"/proc/{self._process.pid}/maps").read_text()
        native = re.findall(r"^(\w+)-(\w+) rwx", maps, re.MULTILINE)  # a page for each
        loads = sum(int(end, 16) - int(start, 16) for start, end in native) // 4096
        return round((int(free) + self._LEAK * loads) / self._SCALE), int(wraps)

    def _ask(self, line, count):
        print(line, file=self._process.stdin, flush=True)
        watchdog = threading.Timer(30, self._process.send_signal, [signal.SIGINT])
        watchdog.start()
        answers = [self._process.stdout.readline() for _ in range(count)]
        watchdog.cancel()
        assert answers[-1], f"the firmware crashed or hung:\n{self._process.stderr.read()}"
        return [answer.split("\t")[:-1] for answer in answers]
