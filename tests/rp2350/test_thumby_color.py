"""A Thumby Color on its maker's firmware: `flash`, the menu, a game, EXIT and `uninstall`."""

import sys

import pytest

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import device_files
from stackwell_host.sim.i2c import Answer
from tests.install.test_on_emulator import STACKWELL
from tests.rp2350.kit import DISPLAY_ON, Chip, assert_continues, needed, play_and_pause
from tests.support.firmware import NO_THUMBY_COLOR, thumby_color_file
from tests.support.rp2350 import flash_with

pytestmark = pytest.mark.long

BOARD = load_board("thumby_color")
AMPLIFIER, BATTERY, CLOCK_CHIP = 20, 29, (8, 9, 0x51)
# A stand-in for the maker's menu, which starts a game the same way: A chooses it, the interpreter
# restarts and runs it in its folder, and the chip is reset when it returns.
MENU = b"""
import engine_main, engine, machine, os
if "chosen" in os.listdir():
    os.remove("chosen")
    os.chdir("Games/Stackwell")
    execfile("/Games/Stackwell/main.py")
    os.chdir("/")
    open("returned", "w").close()
    engine.reset()
while machine.Pin(21).value():
    machine.idle()
open("chosen", "w").close()
engine.reset(True)
"""
OWNER_S = {
    "main.py": MENU,
    "lib/thumby.py": b"# for older games",
    "Games/Other/main.py": b"print('another game')",
    "Saves/Games/Other/best": b"9000",
}


class ClockChip:
    """The firmware waits a long time for it at power-on."""

    answer = Answer.ACK

    def receive(self, ns, data):
        pass

    def reply(self):
        return bytes(16)


class Thumby(Chip):
    """Switched on, and in its menu."""

    def __init__(self, flash):
        super().__init__(BOARD, flash)
        self.targets[CLOCK_CHIP] = ClockChip()
        self.set_millivolts(BATTERY, 3500 / 2)
        self.run(800)

    def launch(self):
        """A is still down as the game starts."""
        del self.panel.settings[DISPLAY_ON]
        self.press("a")
        self.boot()
        self.release("a")
        self.run(50)
        return self

    def stackwell(self, *arguments):
        self.may_crash = True  # Ctrl-C prints a traceback
        return self.serve([sys.executable, "-c", STACKWELL, *arguments, "--port", "{port}"])


def flash_of(files):
    return flash_with(needed(thumby_color_file(), NO_THUMBY_COLOR), files)


def test_it_plays_from_the_menu_and_exit_goes_back_there():
    with Thumby(flash_of(OWNER_S | device_files(BOARD))) as thumby:
        thumby.launch()
        assert thumby.spi_hz == 75_000_000
        assert thumby.wave(BOARD.backlight) == thumby.wave(AMPLIFIER) == (0, 1)
        played = play_and_pause(thumby)
        flash = thumby.flash()
    with Thumby(flash) as thumby:
        assert_continues(thumby.launch(), played)
        thumby.run_until(lambda: thumby.wave(BOARD.buzzer)[1])
        assert 50 < thumby.wave(BOARD.buzzer)[0] < 5000
    with Thumby(flash) as thumby:
        thumby.launch()
        thumby.tap("up", after=200)  # to EXIT
        thumby.tap("a")
        thumby.run_until(lambda: thumby.resets)
        assert "returned" in thumby.files()


def test_flash_and_uninstall_touch_only_our_files(capfd):
    with Thumby(flash_of(OWNER_S)) as thumby:
        before = thumby.files()  # with the settings that the firmware has written
        assert thumby.stackwell("flash", "--board", "sprig") == 1
        assert "this is a Thumby Color" in capfd.readouterr().err
        assert thumby.stackwell("flash") == 0
        assert thumby.files() == before | device_files(BOARD)
        assert layout.MENU_MAIN in thumby.files()
        thumby.run(800)
        assert thumby.stackwell("uninstall") == 0
        assert thumby.files() == before
