"""The built game on released firmware for the Pico 2."""

import pytest

from stackwell_host.boards import DEFAULT_BOARD, load_board
from tests.device.handheld import Handheld as Simulated
from tests.device.handheld import assert_same
from tests.rp2350.kit import Chip, assert_continues, needed, pico_2, play_and_pause
from tests.support.firmware import FOR_RP2350, NO_PICO_2
from tests.support.rp2350 import package

BOARD = load_board(DEFAULT_BOARD)


def survives_a_power_cut(firmware):
    with Chip(BOARD, firmware) as chip, Simulated(BOARD) as simulated:
        assert_same(chip.boot().panel.ram, simulated.panel.pixels())
        assert chip.spi_hz == 37_500_000
        played = play_and_pause(chip)
        flash = chip.flash()
    with Chip(BOARD, flash) as chip:
        assert_continues(chip.boot(), played)
        assert chip.wave(BOARD.backlight)[1] > 0
        assert "KeyboardInterrupt" in chip.interrupt()
        assert chip.wave(BOARD.backlight) == (0, 0)


def test_a_paused_game_survives_a_power_cut():
    survives_a_power_cut(pico_2())


@pytest.mark.long
def test_the_same_on_micropython_1_24():
    survives_a_power_cut(needed(FOR_RP2350[1].cached, NO_PICO_2))


def test_without_node_the_reason_names_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Node.js" in package.why_missing.__wrapped__()
