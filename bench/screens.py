"""Power-on, and going from screen to screen."""

import statistics

from bench.rig import DISPLAY_ON, LOADED_MS, Figures, Rig, Setup
from tests.support.emulator import NS_PER_MS

_MENUS = 6  # on the title, below the line that starts play


def measure(setup: Setup) -> Figures:
    rig = Rig(setup, "full")
    figures = {"power on, used": _power_on(rig)}
    if not setup.theme:
        figures["power on"] = _power_on(Rig(setup, stored=False))
    rig.run(LOADED_MS)
    return figures | rig.fork(_into_play_and_pause) | _through_the_menus(rig)


def _power_on(rig: Rig) -> float:
    """The title counts as there only if a press in its first moment leads to the next screen."""
    rig.boot()
    rig.fork(lambda copy: copy.change_screen("a"))
    return next(ns for ns, command in rig.panel.log if command == DISPLAY_ON) / NS_PER_MS


def _into_play_and_pause(rig: Rig) -> Figures:
    start = rig.change_screen("a")
    pause = rig.change_screen("y")
    rig.run(200)
    return {"start": start, "pause": pause, "resume": rig.change_screen("a")}


def _through_the_menus(rig: Rig) -> Figures:
    """Each of the title's menus, opened for the first time, and back."""
    there, back = [], []
    for _ in range(_MENUS):
        rig.step("down")
        there.append(rig.change_screen("a"))
        back.append(rig.change_screen("b"))
    return {"menu": statistics.median(there), "menu worst": max(there), "back": max(back)}
