"""From a pin's edge to the last pixel that it changes."""

import statistics
from collections.abc import Iterable
from functools import partial
from itertools import chain, takewhile
from typing import NamedTuple

from bench.rig import FRAME_MS, TAP_MS, Figures, Rig, Setup, in_a_new_game, in_play
from tests.support.emulator import NS_PER_MS

WELL = range(60, 180)  # its columns of pixels
BURST_GAP_MS = 12
Pixel = tuple[int, int, int]
Press = tuple[str, float]  # a button, and the ms until it is pressed


class Answer(NamedTuple):
    """The ms to the last of the pixels that a run with no press does not draw."""

    burst: float  # anywhere, until none has come for BURST_GAP_MS
    well: float  # in the well, until the processor next sleeps


def _drawn_anyway(rig: Rig, ms: float) -> set[Pixel]:
    rig.measure()
    rig.run(ms)
    return {change[1:] for change in rig.panel.changes}


def _answer(rig: Rig, press: Press, anyway: set[Pixel], patience: float) -> Answer | None:
    button, delay = press
    rig.press(button, delay + 1e-3)
    rig.release(button, delay + TAP_MS)
    rig.run(delay)
    start = rig.ms
    rig.measure()
    rig.run(patience)
    new = [(c.ns / NS_PER_MS - start, c.x) for c in rig.panel.changes if c[1:] not in anyway]
    in_well = [ms for ms, x in new if x in WELL]
    if not in_well:
        return None
    if rig.setup.whole_screen:  # it never sleeps
        return Answer(in_well[-1], in_well[-1])
    sleeps = (end / NS_PER_MS - start for _, end in rig.core.awake)
    asleep = next((ms for ms in sleeps if ms >= in_well[0]), patience)
    times = [ms for ms, _ in new]
    burst = takewhile(
        lambda at: not at or times[at] - times[at - 1] <= BURST_GAP_MS, range(len(new))
    )
    return Answer(times[max(burst)], max(ms for ms in in_well if ms <= asleep))


def answers(rig: Rig, presses: Iterable[Press]) -> list[Answer | None]:
    """Tap each button after its delay, each time from this same moment. None is a lost tap."""
    presses = list(presses)
    patience = 300 if rig.setup.whole_screen else 35
    anyway = rig.fork(partial(_drawn_anyway, ms=max(delay for _, delay in presses) + patience))
    return [rig.fork(partial(_answer, press=p, anyway=anyway, patience=patience)) for p in presses]


def _presses(buttons: str, count: int, span: float = FRAME_MS) -> list[Press]:
    """The buttons in turn, at evenly spread phases of the span."""
    names = buttons.split()
    return [(names[i % len(names)], 0.5 + span * i / count) for i in range(count)]


def _on_a_stack(setup: Setup, game: str) -> list[list[Answer | None]]:
    """Shifts, rotations, drops and holds, and moves that come hard on the heels of a drop."""
    rig = in_play(setup, game)
    kinds = [
        answers(rig, _presses(*kind)) for kind in (("left right", 12), ("a b", 6), ("up x", 6))
    ]
    # From when the drop is on the screen, while all the side panels are still to do.
    rig.tap("up", TAP_MS, 10)
    return [*kinds, answers(rig, _presses("left a right b", 12, 24))]


def measure(setup: Setup, games: tuple[str, ...] = ("empty", "full")) -> Figures:
    runs = [_on_a_stack(setup, game) for game in games]
    tried = [list(chain(*kind)) for kind in zip(*runs, strict=True)]
    shifts, rotations, drops, crowded = seen = [list(filter(None, kind)) for kind in tried]
    return {
        "shift": statistics.median(answer.burst for answer in shifts),
        "shift in the well": statistics.median(answer.well for answer in shifts),
        "rotation": statistics.median(answer.well for answer in rotations),
        "worst": max(answer.well for answer in shifts + rotations + crowded),
        "drop": max(answer.well for answer in drops),
        "taps": 100 * sum(map(len, seen)) / sum(map(len, tried)),
    }


def median_shift(rig: Rig) -> float:
    """In our own well: a press shifts the drawing of anything else in time."""
    return statistics.median(
        answer.well for answer in filter(None, answers(rig, _presses("left right", 12)))
    )


def in_practice(setup: Setup) -> Figures:
    return {"practice shift": median_shift(in_a_new_game(setup, "practice"))}


def of_the_baseline(setup: Setup) -> Figures:
    shifts = answers(in_play(setup, "half"), _presses("left right", 8, 100))
    return {"shift": statistics.median(answer.burst for answer in filter(None, shifts))}
