"""Every board's files as they are built."""

import pytest

from stackwell_host.boards import board_names, load_board
from tests.device.handheld import Handheld as Simulated
from tests.device.handheld import assert_same
from tests.emulated.chip import Chip

pytestmark = [pytest.mark.emulator, pytest.mark.long]

# The two chips' ADCs read different voltages. On a small screen the gauge is below the name.
GAUGE = slice(0, 10), slice(-40, None)
LOW_GAUGE = slice(32, 48), slice(-20, None)


@pytest.mark.parametrize("name", [it for it in board_names() if not load_board(it).launcher])
def test_its_title_is_the_simulator_s_and_a_starts_a_game(name):
    board = load_board(name)
    with Simulated(board) as simulated:
        title = simulated.panel.pixels().copy()
    chip = Chip(board).boot()
    if board.battery:
        gauge = LOW_GAUGE if board.height < 200 and board.width < 240 else GAUGE
        title[gauge] = chip.panel.ram[gauge]
    assert_same(chip.panel.ram, title)

    chip.tap("a", 25, 0)  # a keyboard is scanned every 20 ms
    chip.await_screen()
    assert chip.screen == "Play"
    assert (chip.panel.ram != title).mean() > 0.2
