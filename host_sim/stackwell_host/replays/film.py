"""Films a replay in the simulator."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from stackwell_host import output
from stackwell_host.replays.gif import GifWriter
from stackwell_host.replays.theatre import Showing
from stackwell_host.sim.crashes import refuse_crash

FRAME_MS = 40  # GIFs count in hundredths of a second
_LAST_FRAME_MS = 2000
_LEAD_IN_MS = 3000  # played before the first frame, for what is still fading from before it
_SPARE_MS = 10_000  # beyond the replay's own length, for the firmware to say that it has ended


@dataclass(frozen=True)
class Shot:
    """Which part of a replay to film, in its own milliseconds, and how."""

    start_ms: float
    end_ms: float
    to_the_end: bool
    speed: int
    scale: int


def film(showing: Showing, shot: Shot, path: Path) -> None:
    """The file appears whole or not at all."""
    with output.draft(path) as file:
        _write(showing, shot, file)


def _write(showing: Showing, shot: Shot, file: BinaryIO) -> None:
    device, gif, progress = showing.device, GifWriter(file, shot.scale), _Progress()
    step = FRAME_MS * shot.speed
    ms = max(0, shot.start_ms - _LEAD_IN_MS) // step * step
    began = device.ms - ms
    showing.skip_to(ms)
    while ms < shot.end_ms + shot.to_the_end * _SPARE_MS and not showing.over:
        device.settle()
        if ms >= shot.start_ms:
            gif.add(device.panel.pixels(), FRAME_MS)
        progress.show(min(99, int(100 * ms / max(shot.end_ms, 1))))
        ms += step
        device.run(max(0, began + ms - device.ms))
    device.settle()
    refuse_crash(device)
    gif.add(device.panel.pixels(), _LAST_FRAME_MS if shot.to_the_end else FRAME_MS)
    gif.finish()
    progress.show(100)


class _Progress:
    """One line that counts up on a terminal; in a log, a line for every tenth."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._shown = -1

    def show(self, percent: int) -> None:
        percent -= 0 if self._live else percent % 10
        if percent != self._shown:
            self._shown = percent
            end = "\r" if self._live and percent < 100 else "\n"
            print(f"Rendering {percent}%", end=end, file=sys.stderr, flush=True)
