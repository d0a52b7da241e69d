"""The one-file image of the official firmware, from the boot ROM's drive to a saved game."""

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from stackwell_host.build.image import image
from tests.emulated.chip import Chip
from tests.install.boot_rom import BLANK, FLASH_SIZE, copy_to_drive
from tests.install.test_image import used_flash
from tests.install.test_on_emulator import stackwell as run_against

pytestmark = [pytest.mark.emulator, pytest.mark.long]

# Sound and a dimmed backlight are slow to emulate.
QUICK = "from stackwell_boards.sprig import *\nI2S = None\nBACKLIGHT = None\n"


@pytest.fixture
def board_file(tmp_path):
    (tmp_path / "quick.py").write_text(QUICK)
    return tmp_path / "quick.py"


def power_on(board, flash, firmware):
    chip = Chip(board, uf2=firmware)
    chip.mcu.flash[:FLASH_SIZE] = flash
    return chip.boot()


def saves(chip):
    return {path: data for path, data in chip.files().items() if layout.DATA_FOLDER in path}


def play_and_pause(chip):
    chip.click("a")
    chip.await_screen()
    chip.await_play()
    chip.tap("up")
    before = saves(chip)
    chip.click("y")
    chip.run_until(lambda: saves(chip) != before, step=50)
    chip.run(300)
    return bytes(chip.mcu.flash[:FLASH_SIZE])


@pytest.mark.parametrize("used", [False, True], ids=["blank", "used"])
def test_it_boots_saves_and_continues(stackwell, tmp_path, board_file, uf2, used):
    board, file = load_board(board_file), tmp_path / "game.uf2"
    stackwell("build", "--board", board_file, "--image", file, "--uf2", uf2)
    flash = copy_to_drive(file.read_bytes(), used_flash() if used else BLANK)
    chip = power_on(board, flash, uf2)
    chip = power_on(board, play_and_pause(chip), uf2)
    assert saves(chip) and chip.files() == device_files(board) | saves(chip)
    assert_continues(chip)


def test_flash_upgrades_it_and_keeps_the_saves(uf2, board_file):
    board = load_board(board_file)
    older = device_files(board) | {"lib/stackwell/gone.mpy": b""}
    older[layout.PACK] += b"differs"
    chip = power_on(board, copy_to_drive(image(uf2.read_bytes(), older), used_flash()), uf2)
    play_and_pause(chip)
    kept, chip.may_crash = saves(chip), True  # Ctrl-C prints a traceback
    assert run_against(chip, "flash", "--board", str(board_file)) == 0
    assert chip.files() == device_files(board) | kept
    assert_continues(power_on(board, chip.mcu.flash[:FLASH_SIZE], uf2))


def assert_continues(chip):
    chip.click("a")
    chip.await_screen()
    assert chip.peek("shell.screen.game.score.pieces") == 1
