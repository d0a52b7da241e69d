"""What `stackwell doctor --report` times: a few seconds of the real game, on the real panel.

It plays with default options, and neither reads nor writes the player's files.
"""

from time import ticks_diff, ticks_ms, ticks_us

import stackwell_board as board
from micropython import const

from stackwell.controls import pad
from stackwell.kernel.shell import Shell
from stackwell_fw.drivers.buttons import Buttons
from stackwell_fw.drivers.storage import Storage
from stackwell_fw.hardware import Hardware
from stackwell_fw.loop import Loop
from stackwell_fw.wiring import open_buttons, open_panel

_MOST_WAIT_MS = const(15_000)  # for loading and the countdown
_SETTLE_TICKS = const(20)  # for the countdown to be wiped away


class _NoFiles(Storage):
    def write(self, name: str, *parts: object, more: object = ()) -> None:
        pass


def main() -> None:
    panel = open_panel(board)
    buttons = open_buttons(board, panel)
    hardware = Hardware(board, panel, buttons)
    try:
        hardware.storage = _NoFiles("/none")
        shell = Shell(hardware)
        shell.load()
        panel.start()
        start = ticks_us()
        shell.show()
        print(f"Time to paint the title: {ticks_diff(ticks_us(), start) / 1000:.1f} ms")
        loop = Loop(shell, Buttons({}), hardware.speaker)
        _start_a_game(loop)
        # Not before, or the switch of program would unload it.
        from stackwell_fw.stopwatch import time_play

        time_play(loop, "left" in buttons.names)
    finally:
        hardware.speaker.close()
        buttons.close()
        panel.close()


def _start_a_game(loop: Loop) -> None:
    loop.shell.input.press(pad.SELECT)
    loop.shell.input.release(pad.SELECT)
    start = ticks_ms()
    while ticks_diff(ticks_ms(), start) < _MOST_WAIT_MS:
        if not loop.step():
            game = getattr(loop.shell.screen, "game", None)
            if game and game.ticks > _SETTLE_TICKS:
                return
            loop.sleep_until(loop.due)
    raise RuntimeError("the game did not start")
