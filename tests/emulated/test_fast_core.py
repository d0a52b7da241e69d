"""The emulator's shortcuts change nothing but how long it takes."""

import pytest

from stackwell_host.boards import DEFAULT_BOARD, load_board
from tests.support.emulator import NS_PER_MS, Handheld
from tests.support.fast_core import MISS_CYCLES, FastCore
from tests.support.spi_wire import SpiWire

pytestmark = pytest.mark.emulator

BOARD = load_board(DEFAULT_BOARD)
# The compiler, big integers, floats, division, a collection, an interrupt, sleep, and DMA.
WORK = f"""
import gc, machine, time
machine.freq(125_000_000, 125_000_000)
spi = machine.SPI({BOARD.spi}, 62_500_000, sck={BOARD.sck}, mosi={BOARD.mosi}, miso=None)
dc = machine.Pin({BOARD.dc}, machine.Pin.OUT)
timer = machine.Timer(period=1, callback=lambda _: None)
pixels = (-7 ** 99 // 13).to_bytes(37, "big") + repr([2.5 ** n / -3 for n in range(9)]).encode()
for command, data in (b"*", b"\\0\\0\\0\\xef"), (b"+", b"\\0\\1\\0\\x09"), (b",", pixels * 9):
    dc(0); spi.write(command); dc(1); spi.write(data)
gc.collect()
time.sleep_ms(2)
print("done", time.ticks_us())
"""


@pytest.fixture(scope="module")
def at_the_prompt():
    handheld = Handheld(BOARD, {})
    handheld.run(150)
    handheld.interrupt()
    return handheld


def outcome(handheld):
    said = handheld.repl(WORK)
    assert len(handheld.panel.changes) > 500
    panel = handheld.panel
    return said, handheld.ms, bytes(handheld.mcu.sram), panel.changes, panel.last_row_ns


def with_no_misses(handheld):
    handheld.core = FastCore(handheld.mcu, miss_cycles=0)
    return outcome(handheld)


def by_rp2040py_alone(handheld):
    simulator = handheld.mcu.simulator
    stop = handheld.clock.create_alarm(simulator.stop)

    def run(ms):
        stop.schedule(ms * NS_PER_MS)
        simulator.stopped = False
        while not simulator.stopped:
            simulator._execute_batch()

    handheld.run = run
    SpiWire(handheld.mcu, BOARD.spi, BOARD.dc, handheld.panel, bursts=False)
    return outcome(handheld)


def test_time_memory_and_pixels_are_those_of_rp2040py(at_the_prompt):
    assert at_the_prompt.branch(with_no_misses) == at_the_prompt.branch(by_rp2040py_alone)


def test_the_flash_cache_holds_16_kb_and_a_miss_takes_its_time(at_the_prompt):
    def misses_and_us(size):
        def read_ten_times(handheld):
            handheld.repl(
                "import time\n@micropython.viper\ndef read(size: int):\n"
                " words = ptr32(0x10100000)\n"
                " for at in range(10 * size >> 3):\n  word = words[2 * at & (size >> 2) - 1]"
            )
            before = handheld.core.misses
            timed = f"t = time.ticks_us()\nread({size})\nprint(time.ticks_us() - t)"
            us = int(handheld.repl(timed))
            return handheld.core.misses - before, us

        return at_the_prompt.branch(read_ten_times)

    fitting, fitting_us = misses_and_us(16 << 10)
    too_large, too_large_us = misses_and_us(32 << 10)
    lines = (32 << 10) // 8
    assert too_large - fitting == pytest.approx(10 * lines - lines / 2, rel=0.1)
    assert too_large_us - 2 * fitting_us == pytest.approx(9 * lines * MISS_CYCLES / 125, rel=0.1)
