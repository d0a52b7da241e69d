"""A PicoCalc with a Pico 2, wired as the real one is."""

import pytest

from stackwell_host.boards import load_board
from stackwell_host.sim.i2c import Answer
from tests.rp2350.kit import Chip, assert_continues, pico_2, play_and_pause

pytestmark = pytest.mark.long

BOARD = load_board("picocalc")
LEFT_SPEAKER, RIGHT_SPEAKER = 26, 27


def test_it_plays_sounds_and_continues_after_its_keyboard_hung():
    with Chip(BOARD, pico_2()) as chip:
        chip.boot()
        assert (chip.spi_hz, chip.keyboard.backlight) == (37_500_000, 255)
        played = play_and_pause(chip, pause="menu")
        flash = chip.flash()
    with Chip(BOARD, flash) as chip:
        chip.keyboard.answer = Answer.HANG
        chip.boot()
        chip.keyboard.answer = Answer.ACK
        assert_continues(chip, played)
        chip.run_until(lambda: chip.wave(LEFT_SPEAKER)[1] and chip.wave(RIGHT_SPEAKER)[1])
        assert chip.wave(LEFT_SPEAKER) == chip.wave(RIGHT_SPEAKER)
