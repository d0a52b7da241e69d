"""What play allocates."""

from bench.rig import TAP_MS, Figures, Rig, Setup, in_play
from tests.support.heap_map import HeapMap


class Watch:
    """Adds up the changes of the heap in use from sleep to sleep, but for those of a save."""

    def __init__(self, rig: Rig) -> None:
        self._rig, self._heap = rig, HeapMap(rig.mcu)
        self._run_to_sleep()
        self._used, self._flash = self._heap.used(), rig.flash_image()
        self.allocated = self.saves = 0

    def tap(self, button: str, hold: float, after: float) -> None:
        self._rig.press(button)
        self._rig.release(button, hold)
        end = self._rig.ms + hold + after
        while self._rig.ms < end:
            self._rig.run(5)
            self._run_to_sleep()
            before, self._used = self._used, self._heap.used()
            if self._used != before:
                flash, self._flash = self._flash, self._rig.flash_image()
                if flash == self._flash:
                    self.allocated += abs(self._used - before)
                else:
                    self.saves += 1

    def _run_to_sleep(self) -> None:
        self._rig.run_until(lambda: self._rig.mcu.core.waiting, step=0.25)


def allocated(setup: Setup) -> Figures:
    """Bytes, over a quad that opens a level and a stage, a hold, moves, and drops to the end."""
    rig = in_play(setup, "level")
    watch = Watch(rig)
    watch.tap("up", TAP_MS, 1100)
    for button in ("x", "left", "a", "down", "right", "b", "press"):
        watch.tap(button, TAP_MS, 20)
    watch.tap("left", 250, 10)
    for _ in range(10):
        watch.tap("up", TAP_MS, 30)
    if not 1 <= watch.saves <= 2:
        raise RuntimeError(
            f"the game should save at its new level and its end, not {watch.saves} times"
        )
    return {"allocated": watch.allocated}


def allocated_in_modes(setup: Setup) -> Figures:
    """Bytes, over Master's quad at 20G, Freeze's 16 rows and Survival's rise, and moves after."""
    total = 0
    for game, button in (("master 20g", "down"), ("sixteen", "up"), ("rising", "left")):
        watch = Watch(in_play(setup, game))
        watch.tap(button, TAP_MS, 1250)
        for move in ("left", "a", "right", "b", "up", "down"):
            watch.tap(move, TAP_MS, 20)
        total += watch.allocated
    return {"allocated in modes": total}
