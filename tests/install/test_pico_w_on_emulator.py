"""`flash` takes an emulated Pico W from its own official build to the plain Pico's."""

import os
import random
import shutil
import sys

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from stackwell_host.install import board_copy
from tests.install.boot_rom import FLASH_SIZE, copy_to_drive
from tests.install.test_bootsel import make_drive, written
from tests.install.test_on_emulator import STACKWELL, showing_the_game
from tests.support.emulator import Handheld
from tests.support.firmware import NO_PICO_W, pico_w_file

pytestmark = [pytest.mark.emulator, pytest.mark.long]

BOARD = load_board("sprig")
OWNERS = {
    f"{layout.DATA_FOLDER}/keep": b"best",
    "lib/sensor.py": random.Random(0).randbytes(40_000),
    "boot.py": b"import network\n",
    "main.py": b"while True:\n    pass\n",
}
# The ROM leaves this in a scratch register of the watchdog, to be found after the restart.
SCRATCH_4, BOOT_MAGIC = 0x4005801C, 0xB007C0D3


class WithBootsel(Handheld):
    """Shows a drive once the program asks the ROM for it, and starts what is copied there."""

    def __init__(self, files, before, after, drive):
        super().__init__(BOARD, files, uf2=before)
        self.after, self.drive = after, drive

    def run(self, ms):
        if not self.drive.exists():
            super().run(ms)
            if self.mcu.read_uint32(SCRATCH_4) == BOOT_MAGIC:
                make_drive(self.drive)
                raise ConnectionError("the port has gone")
        elif written(self.drive) == [self.after.read_bytes()]:
            flash = copy_to_drive(*written(self.drive), bytes(self.mcu.flash[:FLASH_SIZE]))
            shutil.rmtree(self.drive)
            super().__init__(BOARD, {}, uf2=self.after)
            self.mcu.flash[:FLASH_SIZE] = flash


def test_every_file_comes_through_and_the_game_starts(uf2, tmp_path, capfd):
    before, drive = pico_w_file() or pytest.skip(NO_PICO_W), tmp_path / "RPI-RP2"
    pico = WithBootsel(OWNERS, before, uf2, drive)
    pico.run(300)
    options = ["--board", BOARD.id, "--uf2", str(uf2), "--drive", str(drive), "--yes"]
    command = [sys.executable, "-c", STACKWELL, "flash", *options, "--port", "{port}"]
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    assert pico.serve(command, env=os.environ | home) == 0
    assert "205,440 bytes" in capfd.readouterr().out
    kept = {
        name.replace(".py", "_before_stackwell.py"): OWNERS[name]
        for name in OWNERS
        if "/" not in name
    }
    kept |= {path: content for path, content in OWNERS.items() if "/" in path}
    assert pico.files() == device_files(BOARD) | kept
    [copy] = tmp_path.rglob("board-*.zip")
    assert board_copy.load(copy).items() >= OWNERS.items()
    showing_the_game(Handheld(BOARD, uf2=uf2, image=pico.flash_image()))
