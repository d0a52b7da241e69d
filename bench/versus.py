"""A match against the strongest level: its frames, its answer to a press, and its pace."""

import random
from collections.abc import Callable
from functools import partial

from bench import frames, heap, response
from bench.player import shell_of
from bench.rig import FRAME_MS, TAP_MS, Figures, Rig, Setup, in_play
from stackwell_host.build.game import as_built

_MATCH_MS = 6000
_TRIES = 120
_LOOK_EVERY_MS = 0.1
_TICK_MS = 16.667
_PIECES_AND_TICKS = """
from stackwell_fw.app import shell
game = shell.screen.game.mechanic.opponent.game
print(game.score.pieces, game.ticks)
"""


def heavy(setup: Setup) -> Figures:
    return {
        "versus quad": frames.a_drop(in_play(setup, "versus quad"), frames.CLEAR_MS),
        "versus garbage": frames.a_drop(in_play(setup, "versus garbage"), frames.CLEAR_MS),
    }


def quick_presses(setup: Setup) -> Figures:
    """The heaviest drop again, with other presses closer to it than most hands could manage."""
    rig = in_play(setup, "versus garbage")
    clock = shell_of(rig).frame.watch("clock")
    tries = (partial(_latest_tick, clock=clock, dice=random.Random(n)) for n in range(_TRIES))
    return {"late tick": max(map(rig.fork, tries))}


def _latest_tick(rig: Rig, clock: Callable[[], int], dice: random.Random) -> float:
    """How much later than the promptest one any tick starts, in ms."""
    at = dice.uniform(FRAME_MS, 100)
    before = dice.choice(("", "a", "left", "x", "right right")).split()
    for button in (*before, "up", dice.choice(("left", "a", "x"))):
        rig.press(button, at)
        rig.release(button, at + TAP_MS)
        at += TAP_MS + dice.uniform(20, 150 if button == "up" else 60)
    end, last, offsets = rig.ms + at + 60, clock(), []
    while rig.ms < end:
        rig.run(_LOOK_EVERY_MS)
        if clock() != last:
            last = clock()
            offsets.append(rig.ms - last * _TICK_MS)
    return max(offsets) - min(offsets)


def answer(setup: Setup) -> Figures:
    """As for Marathon, but only in our well: a press shifts the other's drawing in time."""
    figures = response.measure(setup, ("versus empty", "versus full"))
    figures["shift"] = figures["shift in the well"]
    return {f"versus {key}": figures[key] for key in ("shift", "worst", "drop")}


def pace(setup: Setup) -> Figures:
    """By the emulator's clock, so that ticks which came late would show."""
    rig = in_play(setup, "versus start")
    before, start = rig.fork(_pieces), rig.ms
    watch = heap.Watch(rig)
    for button in ("left", "a", "up", "x", "right", "right", "b", "up"):
        watch.tap(button, TAP_MS, _MATCH_MS / 8)
    seconds = (rig.ms - start) / 1000
    return {"versus pace": (_pieces(rig) - before) / seconds, "versus allocated": watch.allocated}


def _pieces(rig: Rig) -> int:
    rig.interrupt()
    return int(rig.repl(as_built(_PIECES_AND_TICKS)).split()[0])
