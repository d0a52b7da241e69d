"""Only a 32-bit chip shows an integer that outgrows 2^30, and so needs the heap."""

import pytest

from stackwell_host.build import layout
from tests.device.handheld import Handheld as Simulated
from tests.emulated.chip import COUNTDOWN_MS, WITH_A_BUZZER, Chip, main_after

pytestmark = pytest.mark.emulator

# Prints the heap in use at each tick that finds it changed, which a collection would do too.
# The tick in which a tenth line saves the game is let off: that may allocate, and it collects.
WATCH_THE_HEAP = main_after("""
import gc
from stackwell.kernel.shell import Shell
used = 0
def tick(shell, tick=Shell.tick):
    global used
    now = gc.mem_alloc()
    if used is not None and used != now:
        print(now)
    tick(shell)
    used = None if shell.frame.stalled else now
Shell.tick = tick
""")


def a_quad_from_the_next_level():
    """A saved game with a T in play, then an I, and a tall stack with a shaft at the right."""
    with Simulated(WITH_A_BUZZER) as simulated:
        game = simulated.play(seed=0x3FFFFFF0)
        simulated.set_well("/".join([".XXXXXXXX."] * 12 + ["XXXXXXXXX."] * 4), "TI")
        game.score.lines = 8
        simulated.pause()
        return (simulated.data_dir / layout.DATA_FOLDER / "game0.sav").read_bytes()


def test_a_hold_a_quad_a_new_level_and_their_sounds_allocate_nothing():
    saved = a_quad_from_the_next_level()
    chip = Chip(WITH_A_BUZZER, data={"game0.sav": saved}, main=WATCH_THE_HEAP).boot()
    chip.click("a")
    chip.await_screen()
    chip.run(600)  # the pause menu loads before the countdown
    assert chip.serial  # loading the game was seen
    chip.serial.clear()
    chip.run(COUNTDOWN_MS)
    tones = set()

    def play(button, hold=6, after=20):
        chip.tap(button, hold, 0)
        for _ in range(after // 10):
            chip.run(10)
            tones.add(chip.tone())

    for button in ("x", "b", "a", "a", "down"):
        play(button)
    play("right", hold=350)
    play("up", after=1000)
    for button in ("left", "up", "x", "up"):
        play(button, after=60)
    assert not chip.serial

    score = "shell.screen.game.score"
    assert chip.peek(f"{score}.lines, {score}.level, {score}.pieces") == (12, 2, 3)
    assert len(tones) > 5 and chip.data("game0.sav") != saved
