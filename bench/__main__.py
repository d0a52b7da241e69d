"""Runs the measurements, one to a core, and prints each figure beside its target."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from bench import frames, heap, response, screens
from bench.rig import Figures, Rig, Setup
from stackwell_host.commands.bot import play_seed
from tests.support.firmware import NO_FIRMWARE, firmware_file

RICHEST_THEME = "lanterns"


class Row(NamedTuple):
    key: str
    label: str
    unit: str
    target: float | None = None
    at_least: bool = False
    see_through: float | None = None  # the target with a see-through well, where it differs


ROWS = (
    Row("median", "Shift or turn, median", "ms", 4, see_through=8),
    Row("worst", "Shift or turn, worst", "ms", 8, see_through=16),
    Row("drop", "Hard drop or hold, worst", "ms", 16),
    Row("taps", "6 ms taps seen", "%", 100, at_least=True),
    Row("quad", "Frame: quad on a full well", "ms", 16.6),
    Row("20g", "Frame: 20G", "ms", 16.6),
    Row("square", "Frame: square forming", "ms", 16.6),
    Row("dig", "Frame: garbage rising", "ms", 16.6),
    Row("level", "Frame: new level and stage", "ms", 16.6),
    Row("idle", "Tick with no input, median", "ms", 1.5),
    Row("idle worst", "The same when the piece falls", "ms"),
    Row("allocated", "Allocated in play", "B", 0),
    Row("free marathon", "Free heap in Marathon", "KB", 80, at_least=True),
    Row("free", "Free heap, least of seven modes", "KB", 80, at_least=True),
    Row("free practice", "Free heap in Practice with hints", "KB", 80, at_least=True),
    Row("power on", "Power-on to the title", "ms", 600),
    Row("menu median", "Menu to menu, median", "ms", 150),
    Row("menu", "Menu to menu, worst", "ms", 150),
    Row("pause", "Play to pause", "ms", 150),
    Row("resume", "Pause to play", "ms", 150),
    Row("start", "Title to a stored game", "ms"),
    Row("bot pace", "Built-in player: pieces a second", "", 2, at_least=True),
    Row("bot frame", "Built-in player: longest frame", "ms", 16.6),
    Row("bot wins", "Built-in player: Marathons of 100", "", 95, at_least=True),
)
# Every miss is marked. One in these rows also fails the run.
REQUIRED = {"median", "taps", "quad", "20g", "square", "dig", "level", "allocated"}
REQUIRED |= {"bot pace", "bot frame", "bot wins"}


def _bot_wins(_: Setup) -> Figures:
    return {"bot wins": sum(play_seed("marathon", seed).won for seed in range(100))}


# Each of these starts from a forked copy of one handheld that waits on its title.
IN_PLAY: dict[str, Callable[[Rig], Figures]] = {
    "response": response.measure,
    "quad": frames.quad,
    "20g": frames.twenty_g,
    "square": frames.square,
    "dig": frames.dig,
    "level": frames.new_level,
    "idle": frames.idle,
    "demo": frames.demo,
}
ALONE: dict[str, Callable[[Setup], Figures]] = {
    "screens": screens.measure,
    "allocation": heap.allocated,
    "wins": _bot_wins,
}
MEASURES = [*IN_PLAY, *ALONE]
# Each column with the measures that tell something about it.
COLUMNS = {
    "default": (Setup(), set(MEASURES)),
    RICHEST_THEME: (Setup(theme=RICHEST_THEME), set(MEASURES) - {"wins"}),
    "baseline": (Setup(whole_screen=True), {"response", "quad", "idle"}),
}


def _run(column: str, setup: Setup, names: list[str]) -> Figures:
    """One measure that stands alone, or several in play."""
    rig = None
    if names[0] in IN_PLAY:
        rig = Rig(setup)
        rig.boot_and_load()
    figures: Figures = {}
    for name in names:
        figures |= rig.fork(IN_PLAY[name]) if rig else ALONE[name](setup)
        print(f"measured: {name}, {column}", file=sys.stderr, flush=True)
    return figures


def _measure(columns: list[str], only: list[str], flood: bool) -> dict[str, Figures]:
    results: dict[str, Figures] = {column: {} for column in columns}
    with ProcessPoolExecutor() as pool:
        jobs = []
        for group in (list(IN_PLAY), *([name] for name in ALONE)):
            for column in columns:
                setup, wanted = COLUMNS[column]
                if names := [name for name in group if name in wanted and name in only]:
                    job = pool.submit(_run, column, replace(setup, flood=flood), names)
                    jobs.append((column, job))
        for column, job in jobs:
            results[column] |= job.result()
    return results


def _cell(row: Row, column: str, value: float | None) -> tuple[str, bool]:
    """The figure's text, and whether it misses its target."""
    if value is None:
        return "-", False
    target = row.see_through if column == RICHEST_THEME and row.see_through else row.target
    missed = target is not None and (value < target if row.at_least else value > target)
    missed = missed and column != "baseline"
    digits = 0 if value >= 100 or value == int(value) else 2 if value < 10 else 1
    return f"{value:.{digits}f}{' MISS' if missed else ''}", missed


def _print_table(results: dict[str, Figures]) -> int:
    """Returns how many required figures missed."""
    print(f"{'Emulated RP2040 at 125 MHz':40}{'target':>9}", *(f"{name:>11}" for name in results))
    misses = 0
    for row in ROWS:
        if any(row.key in figures for figures in results.values()):
            cells = [_cell(row, name, figures.get(row.key)) for name, figures in results.items()]
            target = "" if row.target is None else f"{'>=' if row.at_least else '<='} {row.target}"
            label = f"{row.label}, {row.unit}" if row.unit else row.label
            print(f"{label:40}{target:>9}", *(f"{text:>11}" for text, _ in cells))
            misses += sum(missed for _, missed in cells) if row.key in REQUIRED else 0
    return misses


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--quiet-usb", action="store_true", help="no empty packets from the host")
    args = parser.parse_args()
    if firmware_file() is None:
        sys.exit(f"bench: {NO_FIRMWARE}")
    return 1 if _print_table(_measure(args.columns, args.only, not args.quiet_usb)) else 0


if __name__ == "__main__":
    sys.exit(main())
