"""Power-on, and going from screen to screen: when the game is fresh, and after long use."""

import statistics

from bench import response
from bench.player import Player
from bench.rig import DISPLAY_ON, LOADED_MS, Figures, Rig, Setup, on_the_title, wait_for_play
from tests.support.emulator import NS_PER_MS
from tests.support.uart_wire import UartPort

_MENUS = ("MODES", "LEARN", "OPTIONS", "RECORDS", "REPLAYS", "FILES", "HELP")
_TO_PRESS_MS = 250  # from the cursor's coming to a line


def measure(setup: Setup) -> Figures:
    rig = Rig(setup, "full")
    figures = {"power on, used": _power_on(rig)}
    if not setup.theme:
        figures["power on"] = _power_on(Rig(setup, stored=False))
    rig.run(LOADED_MS)
    return figures | _from_the_title(rig)


def after_a_tour(setup: Setup) -> Figures:
    """By how many percent the worst figure has grown, and how much of that a restart takes away.

    The rest comes of the files that the tour leaves. The game is kept in a slot meanwhile.
    """
    rig = on_the_title(setup, "full")
    UartPort(rig)
    player = Player(rig)
    before = _with_a_shift(rig)
    player.choose("FILES", "1", "2")
    player.tour.to_title()
    player.tour.everything()
    player.choose("FILES", "2", "LOAD")
    player.tour.pause()
    player.tour.to_title()
    rig.run(LOADED_MS)
    after = _with_a_shift(rig)
    restarted = Rig(setup, stored=False, extra=rig.files())
    restarted.boot()
    restarted.run(LOADED_MS)
    return {
        "after a tour": _growth(before, after),
        "until a restart": _growth(_with_a_shift(restarted), after),
    }


def _growth(before: Figures, after: Figures) -> float:
    keys = ("shift", "start", "pause", "resume", "menu")
    return max(100 * after[key] / before[key] - 100 for key in keys)


def _with_a_shift(rig: Rig) -> Figures:
    return _from_the_title(rig) | rig.fork(_shift)


def _shift(rig: Rig) -> Figures:
    rig.change_screen("a")
    wait_for_play(rig)
    return {"shift": response.median_shift(rig)}


def _from_the_title(rig: Rig) -> Figures:
    return rig.fork(_into_play_and_pause) | rig.fork(_through_the_menus)


def _power_on(rig: Rig) -> float:
    """The title counts as there only if a press in its first moment leads to the next screen."""
    rig.boot()
    rig.fork(lambda copy: copy.change_screen("a"))
    return next(ns for ns, command in rig.panel.log if command == DISPLAY_ON) / NS_PER_MS


def _into_play_and_pause(rig: Rig) -> Figures:
    start = rig.change_screen("a")
    wait_for_play(rig)
    pause = rig.change_screen("y")
    rig.run(200)
    return {"start": start, "pause": pause, "resume": rig.change_screen("a")}


def _through_the_menus(rig: Rig) -> Figures:
    """Each of the title's menus, and back."""
    there, back, player = [], [], Player(rig)
    for name in _MENUS:
        player.point_at(name)
        rig.run(_TO_PRESS_MS)
        there.append(rig.change_screen("a"))
        back.append(rig.change_screen("b"))
    return {"menu": statistics.median(there), "menu worst": max(there), "back": max(back)}
