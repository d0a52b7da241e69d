"""A match against the strongest level: its frames, its answer to a press, and its pace."""

import random
from functools import partial

from bench import frames, heap, response
from bench.rig import TAP_MS, Figures, Rig, Setup, in_play
from stackwell_host.build.game import as_built

_MATCH_MS = 6000
_TRIES = 240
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
    tries = (partial(_around_a_drop, dice=random.Random(seed)) for seed in range(_TRIES))
    return {"quick presses": max(map(rig.fork, tries))}


def _around_a_drop(rig: Rig, dice: random.Random) -> float:
    rig.core.awake.clear()
    rig.run(dice.uniform(0, 100))
    for button in dice.choice(("", "a", "left", "x", "right right")).split():
        rig.tap(button, TAP_MS, dice.uniform(20, 60))
    rig.tap("up", TAP_MS, dice.uniform(20, 150))
    rig.tap(dice.choice(("left", "a", "x")), TAP_MS, 100)
    return max(rig.awake_spans())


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
