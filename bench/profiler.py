"""Says which of the game's functions, or lines, the emulated chip spends its time in."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bench.call_stack import CallStack, Layout, Place, find_layout
from bench.games import GAMES
from bench.rig import MODE_NAMES, TAP_MS, Rig, Setup, in_a_new_game, in_play, on_the_title
from stackwell_host.build import game as build
from tests.support.emulator import NS_PER_MS
from tests.support.fast_core import MISS_CYCLES, NS_PER_CYCLE
from tests.support.firmware import NO_FIRMWARE, firmware_file

SAMPLES = 5000
OUTSIDE = Place("MicroPython", "(outside the game's code)", 0)


@dataclass
class Cost:
    """In ms. What MicroPython does for a line, such as SPI or a collection, is that line's own."""

    own: float = 0
    missing: float = 0  # the part of `own` that is waiting for flash
    total: float = 0  # with what it calls


def profile(rig: Rig, layout: Layout, ms: float, label: Callable[[Place], str]) -> dict[str, Cost]:
    """Run for that long, with a look at the call stack at even steps. Sleep is left out."""
    costs: dict[str, Cost] = defaultdict(Cost)
    stack, step = CallStack(rig.mcu, layout), ms / SAMPLES
    misses = rig.core.misses

    def sample() -> None:
        nonlocal misses
        if not rig.mcu.core.waiting:
            labels = [label(place) for place in stack.now() or [OUTSIDE]]
            stalled = (rig.core.misses - misses) * MISS_CYCLES * NS_PER_CYCLE / NS_PER_MS
            costs[labels[0]].own += step
            costs[labels[0]].missing += stalled
            for each in set(labels):
                costs[each].total += step
        misses = rig.core.misses
        alarm.schedule(step * NS_PER_MS)

    alarm = rig.clock.create_alarm(sample)
    alarm.schedule(step * NS_PER_MS)
    rig.run(ms)
    alarm.cancel()
    return costs


def layout_of(rig: Rig) -> Layout:
    """On a copy of the machine, asleep in the game's loop."""

    def find(copy: Rig) -> Layout:
        copy.boot()
        copy.run_until(lambda: copy.mcu.core.waiting, step=0.3)
        return find_layout(copy.mcu)

    return rig.fork(find)


def label(place: Place, lines: bool) -> str:
    module = place.module.partition(".")[2] or place.module
    return f"{module}:{place.line} {place.function}" if lines else f"{module} {place.function}"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench.profiler", description=__doc__)
    parser.add_argument(
        "start",
        choices=["power-on", "title", *GAMES, *MODE_NAMES],
        help="a screen, a prepared game or a mode",
    )
    parser.add_argument("buttons", nargs="*", help="tapped in turn; the last one is profiled")
    parser.add_argument("--ms", type=float, default=16, help="for how long (default: 16)")
    parser.add_argument("--wait", type=float, default=0, help="ms before the last tap")
    parser.add_argument("--theme", default="")
    parser.add_argument("--lines", action="store_true", help="by line, not by function")
    parser.add_argument("--sort", choices=["own", "total"], default="own")
    parser.add_argument("--top", type=int, default=30)
    return parser.parse_args()


def main() -> None:
    args = _arguments()
    if firmware_file() is None:
        sys.exit(f"profiler: {NO_FIRMWARE}")
    build.exact_lines = True
    setup = Setup(args.theme)
    if args.start == "power-on":
        rig = Rig(setup, stored=bool(args.theme))
    elif args.start == "title":
        rig = on_the_title(setup)
    else:
        rig = (in_play if args.start in GAMES else in_a_new_game)(setup, args.start)
    layout = layout_of(rig)
    for button in args.buttons[:-1]:
        rig.tap(button, TAP_MS, 500)
    rig.run(args.wait)
    for button in args.buttons[-1:]:
        rig.press(button)
        rig.release(button, TAP_MS)
    costs = profile(rig, layout, args.ms, partial(label, lines=args.lines))
    print(f"Awake for {sum(cost.own for cost in costs.values()):.2f} of {args.ms:g} ms")
    print(f"{'own':>8}{'in misses':>10}{'total':>8}")
    ranked = sorted(costs.items(), key=lambda item: -getattr(item[1], args.sort))
    for name, cost in ranked[: args.top]:
        print(f"{cost.own:8.2f}{cost.missing:10.2f}{cost.total:8.2f}  {name}")


if __name__ == "__main__":
    main()
