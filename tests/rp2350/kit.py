"""The emulated RP2350 with a player's habits. Everything is judged from outside the chip."""

import numpy as np
import pytest

from stackwell_host.build import layout
from tests.emulated.crash_check import CrashCheck
from tests.support.firmware import NO_PICO_2, pico_2_file
from tests.support.rp2350 import Rp2350, package

DISPLAY_ON = 0x29
COUNTDOWN_MS = 3000  # with loading, at most


def needed(firmware, why_missing):
    """The path of a firmware file. The test is skipped without it, or without the emulator."""
    if not (firmware and firmware.is_file()):
        pytest.skip(why_missing)
    if reason := package.why_missing():
        pytest.skip(reason)
    return firmware


def pico_2():
    return needed(pico_2_file(), NO_PICO_2)


class Chip(CrashCheck, Rp2350):
    def boot(self):
        self.run_until(lambda: DISPLAY_ON in self.panel.settings, step=20)
        self.run(50)
        return self

    def start_playing(self):
        self.tap("a")
        self.run(COUNTDOWN_MS)

    def saves(self):
        return {path: data for path, data in self.files().items() if layout.DATA_FOLDER in path}

    def stack(self):
        """The bottom of the well, without the falling piece above it or the clock beside it."""
        return self.panel.ram[self.board.height * 2 // 3 :, : self.board.width * 3 // 4].copy()


def play_and_pause(chip, pause="y"):
    """From the title. Returns the stack as it was just before the pause."""
    chip.start_playing()
    empty = chip.stack()
    for button in ("left", "left", "left", "up", "right", "right", "right", "up"):
        chip.tap(button, after=100)
    chip.run(600)  # for the drop's flash to fade
    played = chip.stack()
    assert (played != empty).mean() > 0.02
    before = chip.saves()
    chip.tap(pause, after=800)
    assert chip.saves() != before
    return played


def assert_continues(chip, played):
    """From the title, one press brings back what `play_and_pause` left."""
    chip.start_playing()
    assert np.array_equal(chip.stack(), played)
