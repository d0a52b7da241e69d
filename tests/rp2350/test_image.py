"""The two ways onto a blank Pico 2: the one-file image, and `flash`."""

import sys

import pytest

from stackwell_host import cli
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build.game import device_files
from tests.install.test_bootsel import make_drive, written
from tests.rp2350.kit import Chip, assert_continues, pico_2, play_and_pause
from tests.support.rp2350 import flash_after

BOARD = load_board(DEFAULT_BOARD)


def test_the_image_boots_saves_and_continues(tmp_path):
    firmware, image = pico_2(), tmp_path / "game.uf2"
    assert (
        cli.main(["build", "--image", str(image), "--chip", "rp2350", "--uf2", str(firmware)]) == 0
    )
    assert image.read_bytes()[:512] == firmware.read_bytes()[:512]
    with Chip(BOARD, flash_after(image.read_bytes())) as chip:
        played = play_and_pause(chip.boot())
        assert chip.files() == device_files(BOARD) | chip.saves()
        flash = chip.flash()
    with Chip(BOARD, flash) as chip:
        assert_continues(chip.boot(), played)


@pytest.mark.long
def test_flash_gives_it_micropython_and_then_the_game(tmp_path):
    """The chip starts from the file that `flash` is about to copy to its drive."""
    firmware, drive = pico_2(), make_drive(tmp_path / "RP2350", "RP2350")
    options = ["--board", "sprig", "--uf2", str(firmware), "--drive", str(drive), "--yes"]
    with Chip(load_board("sprig"), flash_after(firmware.read_bytes())) as chip:
        chip.run(500)
        command = [sys.executable, "-m", "stackwell_host", "flash", *options, "--port", "{port}"]
        assert chip.serve(command) == 0
        assert written(drive) == [firmware.read_bytes()]
        assert chip.boot().files() == device_files(chip.board)
