"""Plays four pieces of a game that has begun, and prints how long its frames and presses took."""

from time import ticks_diff, ticks_ms, ticks_us

from micropython import const

from stackwell.controls import pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.loop import Loop

_STEP_MS = const(70)  # a button is down this long, too short to repeat, and then up as long
_PIECES = const(4)
_SHIFTS = const(4)  # of each piece


class _Stopwatch:
    def __init__(self, loop: "Loop") -> None:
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


def time_play(loop: "Loop", has_pad: bool) -> None:
    watch = _Stopwatch(loop)
    watch.run(_STEP_MS)  # makes up the ticks that importing this took
    watch.frames.clear()
    left, right, drop = (pad.LEFT, pad.RIGHT, pad.UP) if has_pad else (pad.B, pad.Y, pad.A)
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
