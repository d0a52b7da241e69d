"""Times `stackwell flash` on the emulated RP2040's clock.

That clock stands still while the chip waits for the host, so this computer's speed does not count.
The emulator's flash is instant, so each erase and page is charged at the W25Q16's typical time.
"""

import os
import select
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping

from bench.flash_time import FlashTime
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from tests.support.emulated_board import USB_CHUNK
from tests.support.emulator import NS_PER_MS, Handheld

_FRAME_MS = 1.0  # of USB: the chip has waited this long before its clock is stopped
_HOST_PATIENCE_S = 1.0  # after this the clock goes on, in case the chip is only sleeping


class Timed(Handheld):
    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(load_board(DEFAULT_BOARD), files)
        self.run(1000)
        self.connected_ms = 0.0
        self.flash = FlashTime(self.mcu)

    def _relay(self, link: socket.socket) -> None:
        began = active = self.ms
        link.setblocking(True)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            while True:
                sent = len(self.serial)
                if self._is_busy(0.25) or len(self.serial) > sent:
                    active = self.ms
                link.sendall(self.serial[sent:])
                patience = _HOST_PATIENCE_S if self.ms - active >= _FRAME_MS else 0
                if self._usb_has_room() and select.select([link], [], [], patience)[0]:
                    if not (data := link.recv(USB_CHUNK)):
                        return
                    self.type(data)
                    active = self.ms
        finally:
            self.connected_ms += self.ms - began

    def _is_busy(self, ms: float) -> bool:
        self.core.awake.clear()
        self.run(ms)
        awake = sum(end - start for start, end in self.core.awake) / NS_PER_MS
        return self.core.woke is not None or awake > ms / 4 or not self._usb_has_room()


def seconds_to_flash(files: Mapping[str, bytes]) -> float:
    chip = Timed(files)
    command = [sys.executable, "-m", "stackwell_host", "flash", "--port", "{port}"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"XDG_DATA_HOME": home}
        status = chip.serve(command, env=environment, stdout=subprocess.DEVNULL)
    if status or not chip.files().items() >= device_files(chip.board).items():
        raise RuntimeError("the game was not installed")
    seconds = (chip.connected_ms + chip.flash.ms) / 1000
    print(
        f"flash: {seconds:.1f} s, from {chip.connected_ms:.0f} ms of the chip's work,"
        f" {chip.flash.erases} erases and {chip.flash.pages} pages",
        file=sys.stderr,
    )
    return seconds


def measure() -> dict[str, float]:
    game = device_files(load_board(DEFAULT_BOARD))
    earlier = game | {layout.PACK: game[layout.PACK] + b"Build: 00000000\n"}
    # By the size of what is copied, which is the game's doing and not the installer's.
    return {
        "first flash": seconds_to_flash({}) * 100_000 / sum(map(len, game.values())),
        "upgrade": seconds_to_flash(earlier) * 100_000 / len(game[layout.PACK]),
        "no change": seconds_to_flash(game),
    }
