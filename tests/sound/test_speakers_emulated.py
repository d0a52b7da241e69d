"""The speakers on the official firmware, heard at the emulated chip's pins."""

from itertools import pairwise

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build.game import as_built, device_files
from tests.support.emulator import Handheld

pytestmark = [pytest.mark.emulator, pytest.mark.long]

SETUP = """
import gc, machine, micropython, time
import stackwell_board
from stackwell_fw import boot
boot.mount()
from stackwell.sound import effects
from stackwell.assets import tunes
from stackwell.sound.sequencer import Sequencer
from stackwell_fw.drivers.speaker import open_speaker

speaker = open_speaker(stackwell_board)
player = Sequencer(speaker)

def run(ticks):
    gc.collect()
    before = gc.mem_alloc()
    micropython.heap_lock()
    for _ in range(ticks):
        start = time.ticks_us()
        player.tick()
        speaker.feed()
        while time.ticks_diff(time.ticks_us(), start) < 16667:
            machine.idle()
    micropython.heap_unlock()
    print(gc.mem_alloc() - before)
"""
AS_IN_A_FLASH_WRITE = """
state = machine.disable_irq()
for _ in range(2000):
    pass
machine.enable_irq(state)
"""
A5 = 880
LONG_A5 = r"player.start_music(b'\x00\x0a\x00\x45\x7f')"


class Built(Handheld):
    def repl(self, code):
        return super().repl(as_built(code))


def at_the_prompt(board):
    files = device_files(board)
    del files["main.py"]
    handheld = Built(board, files)
    handheld.run(300)
    handheld.interrupt()
    handheld.repl(SETUP)
    return handheld


def rising_edges(handheld, pin):
    """A list that gains the time, in seconds, of each rising edge from now on."""
    times = []

    def listen(state, _):
        if state.name == "HIGH":
            times.append(handheld.ms / 1000)

    handheld.mcu.gpio[pin].add_listener(listen)
    return times


def test_the_piezo_sounds_without_allocating_and_closes_low():
    board = load_board("pico_game_boy")
    handheld = at_the_prompt(board)
    edges = rising_edges(handheld, board.buzzer)
    assert handheld.repl(f"{LONG_A5}; run(3)") == "0\n"
    assert 10 / (edges[-1] - edges[-11]) == pytest.approx(A5, rel=0.005)
    assert handheld.repl("player.play(effects.DROP); run(4)") == "0\n"
    handheld.repl("speaker.close()")
    edges.clear()
    handheld.run(20)
    assert not edges
    assert handheld.mcu.gpio[board.buzzer].value.name == "LOW"


def i2s_samples(handheld, sck, ws, sd):
    """A list that gains each left-channel sample on the wires from now on."""
    gpio = handheld.mcu.gpio
    samples, bits, selects = [], [], [False]

    def clock(state, _):
        if state.name != "HIGH":
            return
        bits.append("01"[gpio[sd].output_value])
        selects.append(gpio[ws].output_value)
        if selects[-1] and not selects[-2] and len(bits) >= 16:  # Select leads by one bit.
            word = int("".join(bits[-16:]), 2)
            samples.append(word - (word >> 15 << 16))

    gpio[sck].add_listener(clock)
    return samples


def test_i2s_sounds_without_allocating_and_stays_quiet_with_interrupts_off():
    board = load_board("sprig")
    handheld = at_the_prompt(board)
    handheld.flood_usb(True)  # the emulated PIO falls behind while the processor sleeps
    samples = i2s_samples(handheld, *board.i2s)
    assert handheld.repl(f"{LONG_A5}; run(5)") == "0\n"
    rises = [at for at, (a, b) in enumerate(pairwise(samples)) if a < 0 <= b]
    assert 16000 * 40 / (rises[-2] - rises[-42]) == pytest.approx(A5, rel=0.005)
    assert max(samples) == -min(samples) == 255 * 32

    handheld.repl("player.silence()")
    samples.clear()
    handheld.repl(AS_IN_A_FLASH_WRITE)
    assert samples and not any(samples)
