"""What `stackwell doctor --report` times: a few seconds of the real game, on the real panel.

It plays with default options, and neither reads nor writes the player's files.
"""

from time import ticks_diff, ticks_ms, ticks_us

import stackwell_board as board
from micropython import const

from stackwell.controls import pad
from stackwell.kernel.shell import Shell
from stackwell_fw.drivers.buttons import Buttons
from stackwell_fw.drivers.panel import Panel
from stackwell_fw.drivers.storage import Storage
from stackwell_fw.hardware import Hardware
from stackwell_fw.loop import Loop

_START_MS = const(3000)  # loading, the first screen of play, and the countdown
_STEP_MS = const(70)  # a button is down this long, too short to repeat, and then up as long
_PIECES = const(4)
_SHIFTS = const(4)  # of each piece


class _NoFiles(Storage):
    def write(self, name: str, *parts: object) -> None:
        pass


class _Stopwatch:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self.frames: list[int] = []  # in us, from waking until there is nothing left to do
        self.presses: list[int] = []

    def run(self, ms: int) -> None:
        loop, start = self._loop, ticks_ms()
        while ticks_diff(ticks_ms(), start) < ms:
            woke, due = ticks_us(), loop.due
            while loop.step() and ticks_diff(ticks_ms(), start) < 10 * ms:
                pass  # a chip that never catches up must still finish
            if loop.due != due:
                self.frames.append(ticks_diff(ticks_us(), woke))
            loop.sleep_until(loop.due)

    def tap(self, button: int, timed: bool = False) -> None:
        shell, start = self._loop.shell, ticks_us()
        shell.input.press(button)
        if timed:
            shell.draw()  # its first slice is the piece
            self.presses.append(ticks_diff(ticks_us(), start))
        self.run(_STEP_MS)
        shell.input.release(button)
        self.run(_STEP_MS)


def main() -> None:
    panel = Panel(board)
    hardware = Hardware(board, panel)
    try:
        hardware.storage = _NoFiles("/none")
        shell = Shell(hardware)
        shell.load()
        panel.start()
        start = ticks_us()
        shell.show()
        print(f"Time to paint the title: {ticks_diff(ticks_us(), start) / 1000:.1f} ms")
        _play(_Stopwatch(Loop(shell, Buttons({}), hardware.speaker)))
    finally:
        hardware.speaker.close()
        panel.close()


def _play(watch: _Stopwatch) -> None:
    has_pad = "left" in board.BUTTONS
    left, right, drop = (pad.LEFT, pad.RIGHT, pad.UP) if has_pad else (pad.B, pad.Y, pad.A)
    watch.tap(pad.SELECT)
    watch.run(_START_MS)
    watch.frames.clear()
    for _ in range(_PIECES):
        for shift in range(_SHIFTS):
            watch.tap(right if shift & 1 else left, timed=True)
        watch.tap(drop)
    _summarise("of a frame's work", watch.frames)
    _summarise("from a press to its pixels", watch.presses)


def _summarise(what: str, us: "list[int]") -> None:
    us.sort()
    median, worst = us[len(us) // 2] / 1000, us[-1] / 1000
    print(f"Time {what}: median {median:.1f} ms, worst {worst:.1f} ms, of {len(us)}")
