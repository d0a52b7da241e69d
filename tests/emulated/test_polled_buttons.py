"""The keyboard and the stick on the RP2040's own I2C block and ADC, with 32-bit integers."""

import dataclasses

import pytest

from stackwell.controls.pad import LEFT, UP
from stackwell_host.boards import load_board
from stackwell_host.sim.i2c import Answer
from tests.emulated.chip import QUICK, Chip

pytestmark = pytest.mark.emulator

WITH_A_STICK = dataclasses.replace(
    QUICK, stick=(26, 27), buttons={"a": 12, "b": 13}, labels={}, buttons_active_high=True
)
# With the heap locked, anything that allocates raises. Presses are printed as their buttons.
SCAN_WITHOUT_THE_HEAP = """
from stackwell_fw import boot
boot.mount()
import micropython, time, stackwell_board as board
from stackwell_fw.wiring import open_buttons
from stackwell_fw.wiring import open_panel
class Listener:
    def press(self, button):
        print(button)
    def release(self, button):
        print(-1)
def listen(panel, listener):
    buttons = open_buttons(board, panel)
    print("ready")
    micropython.heap_lock()
    panel.set_brightness(50)
    while True:
        time.sleep_ms(1)
        buttons.scan()
        buttons.poll(listener)
listen(open_panel(board), Listener())
"""


def listening(board):
    chip = Chip(board, main=SCAN_WITHOUT_THE_HEAP)
    chip.run_until(lambda: b"ready" in chip.serial)
    chip.serial.clear()
    return chip


def heard(chip):
    return [int(word) for word in chip.serial.split()]


def test_the_keyboard_allocates_nothing_even_while_it_hangs():
    chip = listening(load_board("picocalc"))
    chip.tap("left", hold=500)
    chip.press("up")
    chip.run(50)
    chip.keyboard.switch(round(chip.ms * 1e6), "shift", True)
    chip.keyboard.switch(round(chip.ms * 1e6), "shift", False)
    chip.release("up")
    chip.run(100)
    for chip.keyboard.answer in (Answer.HANG, Answer.NACK, Answer.ACK):
        chip.run(200)
    chip.tap("left")
    assert heard(chip) == [LEFT, -1, UP, -1, LEFT, -1]
    assert chip.keyboard.backlight == 63


def test_the_stick_and_active_high_buttons_allocate_nothing():
    chip = listening(WITH_A_STICK)
    for button in ("left", "up", "a"):
        chip.tap(button)
    assert heard(chip) == [LEFT, -1, UP, -1, 4, -1]
