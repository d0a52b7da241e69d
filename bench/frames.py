"""How long the processor stays awake: on the heaviest frames, and on those with nothing to do."""

import random
import statistics
from functools import partial

from bench.rig import (
    FRAME_MS,
    MODE_NAMES,
    TAP_MS,
    Figures,
    Rig,
    Setup,
    in_a_new_game,
    in_play,
    on_the_title,
)
from stackwell_host.build.game import as_built

BAG = 7
CLEAR_MS = 480  # the whole clear, and the frames after the next piece
PIECE_MS = 400  # by then every mode has dealt the next piece
MASTER_CLEAR_MS = 1220  # until the next piece has landed
DEMO_MS = 6000
_RANDOM_MODES = ("sprint", "survival", "custom", "versus")  # those with the longest frames
_RANDOM_GAMES = 4
_LONGEST_WAIT_FOR_DEMO_MS = 60_000
_PIECES_AND_TICKS = """
from stackwell_fw.app import shell
print(shell.screen.game.score.pieces, shell.screen.game.ticks)
"""


def _longest(rig: Rig, buttons: str, ms: float) -> float:
    rig.core.awake.clear()
    for button in buttons.split():
        rig.tap(button, TAP_MS, 44)
    rig.run(ms)
    return max(rig.awake_spans())


def _after_a_wait(rig: Rig, wait: float, button: str) -> float:
    rig.run(wait)
    return _longest(rig, button, 20)


def _at_any_phase(rig: Rig, buttons: str, phases: int, offset: float = 0.5) -> float:
    """Each on a copy of the machine. A press just before a tick is due makes the longest span."""
    waits = [FRAME_MS * (phase + offset) / phases for phase in range(phases)]
    return max(
        rig.fork(partial(_after_a_wait, wait=wait, button=button))
        for button in buttons.split()
        for wait in waits
    )


def _over_a_bag(setup: Setup, mode: str, phases: int) -> float:
    """Each piece in turn is held and dropped at several phases, and then played."""
    rig = in_a_new_game(setup, mode)
    spans = []
    for piece in range(BAG):
        spans.append(_at_any_phase(rig, "x up", phases, offset=(piece + 1) / BAG))
        aside = ("left left left", "", "right right right")[piece % 3]
        spans.append(_longest(rig, f"{aside} up", PIECE_MS))
    return max(spans)


def bag(setup: Setup) -> Figures:
    return {"bag": _over_a_bag(setup, "marathon", phases=8)}


def modes(setup: Setup) -> Figures:
    """Combo would end at the first of these drops, and has a case in `heavy_modes`."""
    others = (mode for mode in MODE_NAMES if mode not in ("marathon", "combo"))
    return {f"mode {mode}": _over_a_bag(setup, mode, phases=3) for mode in others}


def a_drop(rig: Rig, ms: float) -> float:
    return max(_at_any_phase(rig, "up", 8), _longest(rig, "up", ms))


def heavy(setup: Setup) -> Figures:
    return {
        "quad": a_drop(in_play(setup, "quad"), CLEAR_MS),
        "20g": _longest(in_play(setup, "20g"), "left a right up x b left up", 50),
        "square": a_drop(in_play(setup, "square"), 200),
        "garbage": a_drop(in_play(setup, "garbage"), CLEAR_MS),
        "level": _new_level(in_play(setup, "level")),
    }


def heavy_modes(setup: Setup) -> Figures:
    master, sixteen = in_play(setup, "master 20g"), in_play(setup, "sixteen")
    quad = max(_at_any_phase(master, "down", 8), _longest(master, "down", MASTER_CLEAR_MS))
    return {
        "master 20g": max(quad, _longest(master, "left a right b left down", MASTER_CLEAR_MS)),
        "sixteen": a_drop(sixteen, CLEAR_MS + 300),
        "refill": a_drop(in_play(setup, "refill"), CLEAR_MS),
        "rising": _longest(in_play(setup, "rising"), "", 900),
    }


def _new_level(rig: Rig) -> float:
    """The quad that opens level 5, and so a new stage. Its save is over before the measuring."""
    before = rig.flash_image()
    rig.tap("up", TAP_MS, 0)
    rig.run_until(lambda: rig.flash_image() != before, step=10)
    saving = rig.ms
    rig.run_until(lambda: rig.slept_since(saving), step=2)
    return _longest(rig, "", CLEAR_MS + 300)


def random_play(setup: Setup) -> Figures:
    """The set cases have one thing happen at a time. Here presses, falls and clocks coincide."""
    spans = []
    for mode in _RANDOM_MODES:
        rig = in_a_new_game(setup, mode)
        rig.run(PIECE_MS)
        for seed in range(_RANDOM_GAMES):
            spans += rig.fork(partial(_at_random, dice=random.Random(seed)))
    return {"random play": max(spans)}


def _at_random(rig: Rig, dice: random.Random) -> list[float]:
    """A bag, at about two pieces a second."""
    rig.core.awake.clear()
    for piece in range(BAG):
        aside = ("left left left", "right right right", "")[piece % 3]
        for button in f"{dice.choice(('', '', 'a', 'b', 'x'))} {aside} up".split():
            rig.tap(button, dice.choice((TAP_MS, 40)), dice.uniform(35, 70))
        rig.run(dice.uniform(0, 150))
    return rig.awake_spans()


def idle(setup: Setup) -> Figures:
    """The processor also wakes every ms, so a tick is the longest span of its frame."""
    rig = in_play(setup, "falling")
    ticks = [_longest(rig, "", FRAME_MS) for _ in range(60)]
    return {"idle": statistics.median(ticks)}


def of_the_baseline(setup: Setup) -> Figures:
    """It never sleeps, so its frame is the time from one picture to the next."""
    rig = in_play(setup, "quad")
    rig.tap("up", TAP_MS, 44)
    ends = []
    for _ in range(2):
        rig.run_until(lambda: rig.panel.last_row < 100, step=0.2)
        rig.run_until(lambda: rig.panel.last_row == rig.board.height - 1, step=0.2)
        ends.append(rig.ms)
    return {"quad": ends[1] - ends[0]}


def demo(setup: Setup) -> Figures:
    """The title starts it when nobody presses a button."""
    rig = on_the_title(setup)
    rig.panel.last_row = 0
    bottom = rig.board.height - 1
    rig.run_until(lambda: rig.panel.last_row == bottom, _LONGEST_WAIT_FOR_DEMO_MS, step=50)
    rig.run(200)
    longest = _longest(rig, "", DEMO_MS)
    rig.interrupt()
    pieces, ticks = map(int, rig.repl(as_built(_PIECES_AND_TICKS)).split())
    return {"bot frame": longest, "bot pace": pieces * 60 / ticks}
