"""Times `stackwell play` in a real window, by the wall clock and from outside the process."""

import contextlib
import os
import shutil
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bench.host import desktop
from bench.host.desktop import Desktop, running
from bench.host.figure import Figure
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.sim import layout
from stackwell_host.sim.desktop import legend

_FRAME_MS = 1000 / 60
_STARTS, _PRESSES = 3, 100
_COUNTDOWN_S, _BETWEEN_KEYS_S, _POLL_S, _PATIENCE_S = 2.5, 0.047, 0.0002, 10
# The default, and a large screen under a picture.
_GAMES = ((DEFAULT_BOARD, "default"), ("picocalc", "lanterns"))


def why_missing() -> str | None:
    missing = [name for name in desktop.PROGRAMS if not shutil.which(name)]
    return f"the window needs {' and '.join(missing)}; or use --only" if missing else None


def measure(folder: Path) -> Iterator[Figure]:
    with desktop.open_desktop(folder) as display:
        for label, data in ("new", "new"), ("with full saves", "mine"):
            seconds = min(_start(display, folder / data) for _ in range(_STARTS))
            yield Figure(f"Start to the title, {label}, s", 1, seconds)
        for board, theme in _GAMES:
            yield from _in_play(display, board, theme, folder / board)


@contextlib.contextmanager
def _playing(display: Desktop, *options: object) -> Iterator[int]:
    """From the first picture on. Gives the id of the process."""
    _wait_until(lambda: not _middle(display).any())  # the last window has gone
    settings = ("env", f"DISPLAY={display.name}", "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy")
    with running(*settings, sys.executable, "-m", "stackwell_host", "play", *options) as game:
        _wait_until(_middle(display).any)
        yield game.pid


def _start(display: Desktop, data: Path) -> float:
    began = time.perf_counter()
    with _playing(display, "--data", data):
        return time.perf_counter() - began


def _in_play(display: Desktop, board: str, theme: str, data: Path) -> Iterator[Figure]:
    options = ("--board", board, "--theme", theme, "--mode", "marathon", "--seed", 1)
    with _playing(display, *options, "--data", data) as process:
        time.sleep(_COUNTDOWN_S)
        floor = _floor_of_the_well(display, board)
        began, used = time.perf_counter(), _processor_seconds(process)
        delays = [_shift(display, floor, key) for key in ("Left", "Right") * (_PRESSES // 2)]
        share = (_processor_seconds(process) - used) / (time.perf_counter() - began)
    yield Figure(f"{board}, {theme}: key to pixels, median, ms", 8, statistics.median(delays))
    yield Figure("  the same, 95th percentile", _FRAME_MS, float(np.percentile(delays, 95)))
    yield Figure("  processor time for each 1/60 s meanwhile, ms", 4, share * _FRAME_MS)


def _shift(display: Desktop, floor: NDArray[np.uint32], key: str) -> float:
    """The ms until the ghost has moved. Nothing else changes there."""
    before, began = floor.copy(), time.perf_counter()
    display.send(f"keydown --delay 0 {key}")
    _wait_until(lambda: not np.array_equal(floor, before))
    delay = time.perf_counter() - began
    time.sleep(_BETWEEN_KEYS_S)
    display.send(f"keyup --delay 0 {key}")
    time.sleep(_BETWEEN_KEYS_S)
    return 1000 * delay


def _middle(display: Desktop) -> NDArray[np.uint32]:
    return display.pixels[desktop.HEIGHT // 2 : desktop.HEIGHT // 2 + 1]


def _floor_of_the_well(display: Desktop, board_name: str) -> NDArray[np.uint32]:
    """A view of the middle quarter of the screen's lowest tenth."""
    board = load_board(board_name)
    screen = board.width, board.height
    rows, columns = np.nonzero(display.pixels)  # of the window, on a black desktop
    top, left = rows.min(), columns.min()
    size = int(columns.max() + 1 - left), int(rows.max() + 1 - top)
    place, _ = layout.arrange(size, screen, legend.SIZE)
    width, height = (length * place.scale for length in screen)
    picture = display.pixels[top + place.y :, left + place.x :]
    floor = picture[height * 9 // 10 : height, width * 3 // 8 : width * 5 // 8]
    return floor[:: place.scale, :: place.scale]


def _processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _wait_until(done: Callable[[], object]) -> None:
    deadline = time.perf_counter() + _PATIENCE_S
    while not done():
        if time.perf_counter() > deadline:
            raise TimeoutError("the window did not change")
        time.sleep(_POLL_S)
