"""The reference board's files as they are built, from power-on to Ctrl-C."""

import numpy as np
import pytest

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.install.download import cache_folder
from tests.emulated.chip import Chip

pytestmark = pytest.mark.emulator

BOARD = load_board(DEFAULT_BOARD)
OLDER_FIRMWARE = "RPI_PICO-20250415-v1.25.0.uf2"


def well(chip):
    """The colour in the middle of each cell, by [y up, x]."""
    return chip.panel.ram[19:234:11, 70:175:11][::-1]


def cells(mask):
    return {(int(x), int(y)) for y, x in np.argwhere(mask)}


def piece(chip):
    """The cells drawn above the floor's two rows, where the ghost lies."""
    colours = well(chip)
    return {(x, y) for x, y in cells(colours != colours[10, 0]) if y > 1}


def play_a_first_piece(chip):
    chip.boot()
    assert chip.spi_hz == 62_500_000

    chip.click("a")
    chip.await_screen()
    chip.await_play()
    chip.tap("down", 10, 30)  # into full view
    before = piece(chip)
    assert len(before) == 4

    chip.tap("left", 10, 20)
    shifted = piece(chip)
    assert shifted == {(x - 1, y) for x, y in before}

    x, lowest = min(shifted, key=lambda cell: cell[1])
    colour, landed = well(chip)[lowest, x], {(x, y - lowest) for x, y in shifted}
    chip.click("up")
    chip.run_until(lambda: cells(well(chip) == colour) == landed, limit=500)
    assert chip.peek("shell.screen.game.score.pieces, shell.screen.game.grid.count") == (1, 4)

    assert chip.irq_pins() == set(BOARD.buttons.values())
    assert chip.pwm_pins() == {BOARD.backlight}
    assert "KeyboardInterrupt" in chip.interrupt()
    assert not chip.irq_pins() and not chip.pwm_pins()


def test_a_first_piece_is_played_and_ctrl_c_stops_it_all():
    play_a_first_piece(Chip(BOARD))


@pytest.mark.long
def test_the_same_on_micropython_1_25():
    uf2 = cache_folder() / OLDER_FIRMWARE
    if not uf2.is_file():
        pytest.skip(f"no MicroPython 1.25: save {OLDER_FIRMWARE} in {uf2.parent}")
    chip = Chip(BOARD, uf2=uf2)
    play_a_first_piece(chip)
    assert b"MicroPython v1.25" in chip.serial
