"""The emulated handheld with a player's habits, and looks at its pins and registers."""

import ast
import dataclasses

from stackwell_host.boards import load_board
from stackwell_host.build import layout
from stackwell_host.build.game import as_built, device_files
from tests.device.handheld import SMALL
from tests.emulated.crash_check import CrashCheck
from tests.support.emulator import Handheld

DISPLAY_ON = 0x29
COUNTDOWN_MS = 1500
# The quickest to emulate: the fewest pixels, and no PWM or I2S whose every edge costs time.
QUICK = dataclasses.replace(SMALL, backlight=None)
WITH_A_BUZZER = load_board("picosystem")

_PWM_BASE, _PWM_SLICE_SIZE, _PWM_FUNCTION = 0x40050000, 0x14, 4
_CONTROL, _DIVIDER, _COMPARE, _TOP = 0x00, 0x04, 0x0C, 0x10
_MOUNT = "from stackwell_fw import boot\nboot.mount()\n"


def main_after(probe):
    """The text of a main.py that runs `probe`, and then the game."""
    return _MOUNT + probe + layout.MAIN_SOURCE.decode()


class Chip(CrashCheck, Handheld):
    """Just powered on, with the built game, `data` in its folder for saves, and other `files`."""

    def __init__(self, board, *, data=None, main=None, may_crash=False, uf2=None, files=None):
        files = device_files(board) | (files or {})
        files |= {f"{layout.DATA_FOLDER}/{name}": file for name, file in (data or {}).items()}
        if main:
            files[layout.MAIN] = as_built(main).encode()
        super().__init__(board, files, uf2=uf2)
        self.may_crash = may_crash

    def repl(self, code, limit=5000):
        """Written with the source's names."""
        return super().repl(as_built(code), limit)

    def boot(self):
        """Run until the first screen is switched on, and hardly any further."""
        self.run_until(lambda: DISPLAY_ON in self.panel.settings, step=0.1)
        return self

    def click(self, *buttons):
        """Tap without waiting for the game: its interrupts keep the presses in order."""
        for button in buttons:
            self.tap(button, 1, 6)

    def await_screen(self):
        """Run until the next screen has been painted down to its last row."""
        self.panel.last_row = 0
        self.run_until(lambda: self.panel.last_row == self.board.height - 1, step=1)

    def await_play(self):
        """Run through a new game's countdown, which starts only once the options are stored."""
        self.run(COUNTDOWN_MS)
        self.run_until(lambda: self.peek("shell.screen.game.ticks"), limit=1000, step=100)

    def data(self, name):
        return self.files().get(f"{layout.DATA_FOLDER}/{name}")

    def peek(self, expression):
        """A literal, worked out from `shell` at the REPL of a copy, so that this one plays on."""

        def ask(copy):
            copy.interrupt()
            return copy.repl(f"from stackwell_fw.app import shell\nprint(repr(({expression})))")

        return ast.literal_eval(self.branch(ask))

    @property
    def screen(self):
        """The class of the top scene: "Title", "Play" and so on."""
        return self.peek("type(shell.screen).__name__")

    def irq_pins(self):
        return {pin for pin, gpio in enumerate(self.mcu.gpio) if gpio.irq_enable_mask}

    def pwm_pins(self):
        """Those that a running slice drives, even at duty 0."""
        return {
            pin
            for pin, gpio in enumerate(self.mcu.gpio)
            if gpio.function_select == _PWM_FUNCTION and self._pwm(pin, _CONTROL) & 1
        }

    def tone(self):
        """What the buzzer sounds, in hertz, or 0."""
        pin = self.board.buzzer
        duty = self._pwm(pin, _COMPARE) >> 16 * (pin & 1) & 0xFFFF
        if not duty or pin not in self.pwm_pins():
            return 0
        return round(125e6 * 16 / self._pwm(pin, _DIVIDER) / (self._pwm(pin, _TOP) + 1))

    def _pwm(self, pin, register):
        return self.mcu.read_uint32(_PWM_BASE + (pin >> 1 & 7) * _PWM_SLICE_SIZE + register)
