"""`python -m bench.picocalc`: from a key to its last pixel, on a PicoCalc with an emulated Pico."""

import statistics
from functools import partial

from bench.rig import DISPLAY_ON
from stackwell_host.boards import load_board
from stackwell_host.build.game import as_built
from tests.support.emulator import NS_PER_MS, Handheld

PRESSES = 48
WELL = range(85, 235)  # its columns of pixels
SPAN_MS = 100  # five of the keyboard's scans, and six ticks
PATIENCE_MS = 50
SETTLED_MS = 4000  # after A on the title: play has begun
_TIME_SCANS = """
import time, stackwell_board as board
from stackwell_fw.wiring import open_buttons
from stackwell_fw.wiring import open_panel
scan, taken = open_buttons(board, open_panel(board)).scan, []
for _ in range(200):
    time.sleep_ms(1)
    start = time.ticks_us()
    scan()
    taken.append(time.ticks_diff(time.ticks_us(), start))
print(*taken)
"""


def _drawn(handheld: Handheld, ms: float) -> dict[tuple[int, ...], float]:
    """When each pixel first takes each new colour."""
    handheld.panel.changes.clear()
    handheld.run(ms)
    return {change[1:]: change.ns / NS_PER_MS for change in reversed(handheld.panel.changes)}


def _latency(handheld: Handheld, index: int, anyway: set[tuple[int, ...]]) -> float:
    handheld.run(SPAN_MS * index / PRESSES)
    start = handheld.ms
    handheld.press(("left", "right")[index % 2])
    drawn = _drawn(handheld, PATIENCE_MS)
    return (
        max(ms for pixel, ms in drawn.items() if pixel not in anyway and pixel[0] in WELL) - start
    )


def main() -> None:
    handheld = Handheld(load_board("picocalc"))
    handheld.run_until(lambda: DISPLAY_ON in handheld.panel.settings)
    handheld.tap("a", after=SETTLED_MS)
    for button in ("left", "right"):  # a first game redraws its prompt at each new control
        handheld.tap(button, after=500)
    anyway = set(handheld.branch(partial(_drawn, ms=SPAN_MS + PATIENCE_MS)))
    times = [handheld.branch(partial(_latency, index=i, anyway=anyway)) for i in range(PRESSES)]
    print(f"Key to last pixel: mean {statistics.mean(times):.1f} ms, worst {max(times):.1f} ms")
    handheld.interrupt()
    scans = [int(word) / 1000 for word in handheld.repl(as_built(_TIME_SCANS)).split()]
    print(f"One scan: median {statistics.median(scans):.2f} ms, worst {max(scans):.2f} ms")


if __name__ == "__main__":
    main()
