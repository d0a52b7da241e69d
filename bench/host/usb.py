"""Times the commands that use the cable, on the emulated RP2040's clock.

That clock stands still while the chip waits for the host, so this computer's speed does not count.
The emulator's flash is instant, so each erase and page is charged at the W25Q16's typical time.
"""

import select
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO

from bench.flash_time import FlashTime
from bench.host.figure import Figure
from stackwell_host.boards import DEFAULT_BOARD, Board, load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from stackwell_host.user_data import Folder
from tests.support.board_answers import Obedient, answers_for_a_sprig
from tests.support.emulated_board import USB_CHUNK
from tests.support.emulator import NS_PER_MS, Handheld

_AT_REST_MS = 3000  # the title has loaded the game. An import can drop a Ctrl-C
_FRAME_MS = 1.0  # of USB: the chip has waited this long before its clock is stopped
_HOST_PATIENCE_S = 1.0  # after this the chip is taken to be sleeping, until either side speaks

Stream = IO[str] | int


class Timed(Handheld):
    def __init__(self, board: Board, files: Mapping[str, bytes]) -> None:
        super().__init__(board, files)
        self.run(_AT_REST_MS)
        self.connected_ms = 0.0
        self.flash = FlashTime(self.mcu)

    def _relay(self, link: socket.socket) -> None:
        began = active = self.ms
        is_sleeping = False
        link.setblocking(True)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            while True:
                sent = len(self.serial)
                if self._is_busy(0.25) or len(self.serial) > sent:
                    active = self.ms
                is_sleeping &= len(self.serial) == sent
                link.sendall(self.serial[sent:])
                is_waiting = self.ms - active >= _FRAME_MS and not is_sleeping
                patience = _HOST_PATIENCE_S * is_waiting
                if self._usb_has_room() and select.select([link], [], [], patience)[0]:
                    if not (data := link.recv(USB_CHUNK)):
                        return
                    self.type(data)
                    active, is_sleeping = self.ms, False
                elif is_waiting:
                    is_sleeping = True
        finally:
            self.connected_ms += self.ms - began

    def _is_busy(self, ms: float) -> bool:
        self.core.awake.clear()
        self.run(ms)
        awake = sum(end - start for start, end in self.core.awake) / NS_PER_MS
        return self.core.woke is not None or awake > ms / 4 or not self._usb_has_room()


class _TimedWithAMaker(Obedient, Timed):
    pass


def _seconds(files: Mapping[str, bytes], *words: object, leaves: Mapping[str, bytes]) -> float:
    """Of one command on a handheld that holds `files`, and afterwards must hold `leaves`."""
    chip = Timed(load_board(DEFAULT_BOARD), files)
    seconds = _serve(chip, *words)
    if not chip.files().items() >= leaves.items():
        raise RuntimeError(f"{words[0]} left the wrong files")
    return seconds


def _serve(
    chip: Timed,
    *words: object,
    typed: Stream = subprocess.DEVNULL,
    shown: Stream = subprocess.DEVNULL,
) -> float:
    command = [sys.executable, "-m", "stackwell_host", *map(str, words), "--port", "{port}"]
    if chip.serve(command, stdin=typed, stdout=shown):
        raise RuntimeError(f"{words[0]} failed")
    seconds = (chip.connected_ms + chip.flash.ms) / 1000
    print(
        f"  {words[0]}: {seconds:.1f} s, from {chip.connected_ms:.0f} ms of the chip's work,"
        f" {chip.flash.erases} erases and {chip.flash.pages} pages",
        file=sys.stderr,
    )
    return seconds


def measure(folder: Path) -> Iterator[Figure]:
    game = device_files(load_board(DEFAULT_BOARD))
    yield from _installing(game)
    yield from _saves(game, folder)
    yield _report(game, folder / "report")
    yield _new_board(folder)


def _installing(game: dict[str, bytes]) -> Iterator[Figure]:
    def flash(files: Mapping[str, bytes]) -> float:
        return _seconds(files, "flash", leaves=game)

    earlier = game | {layout.PACK: game[layout.PACK] + b"Build: 00000000\n"}
    # By the size of what is copied, which is the game's doing and not the installer's.
    size, code_size = sum(map(len, game.values())) / 100_000, len(game[layout.PACK]) / 100_000
    yield Figure("flash to a new board, for each 100 KB", 3, flash({}) / size)
    yield Figure("flash of new code, for each 100 KB", 4, flash(earlier) / code_size)
    yield Figure("flash, with nothing to copy", 2, flash(game))
    yield Figure("uninstall", 2.5, _seconds(game, "uninstall", leaves={}))
    yield Figure("doctor --seconds 0", 2, _seconds(game, "doctor", "--seconds", 0, leaves=game))


def _report(game: dict[str, bytes], path: Path) -> Figure:
    chip = Timed(load_board(DEFAULT_BOARD), game)
    with path.open("w") as shown:
        seconds = _serve(chip, "doctor", "--seconds", 0, "--report", shown=shown)
    if "not measured" in path.read_text():  # the command goes on, and ends early
        raise RuntimeError("doctor could not time the game")
    return Figure("doctor --seconds 0 --report", 11, seconds)


def _new_board(folder: Path) -> Figure:
    """The maker answers at once, and takes 0.2 s over each button."""
    answers, output = folder / "answers", folder / "output"
    answers.write_text(answers_for_a_sprig())
    chip = _TimedWithAMaker(load_board("sprig"), {}, output)
    with answers.open() as typed, output.open("w") as shown:
        seconds = _serve(chip, "boards", "new", folder / "made.py", typed=typed, shown=shown)
    return Figure("boards new, for a Sprig", 7, seconds)


def _saves(game: dict[str, bytes], folder: Path) -> Iterator[Figure]:
    mine = Folder(folder / "mine")
    saves = {f"{layout.DATA_FOLDER}/{name}": it for name, it in mine.read(mine.names()).items()}
    used = game | saves
    copy = folder / "backup"
    yield Figure("backup of full saves", 5, _seconds(used, "backup", copy, leaves=used))
    yield Figure("records --port, of full saves", 4, _seconds(used, "records", leaves=used))
    yield Figure(
        "restore of full saves to a new game", 20, _seconds(game, "restore", mine.root, leaves=game)
    )
