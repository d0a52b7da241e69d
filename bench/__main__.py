"""Measures the game on the emulated RP2040. Fails if any figure misses its target."""

import argparse
import json
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench import frames, heap, link, response, screens, starts, table, versus, waits
from bench.rig import Figures, Setup
from stackwell_host.commands.bot import play_seed
from tests.support.firmware import NO_FIRMWARE, firmware_file

Measure = Callable[[Setup], Figures]
RICHEST_THEME = "lanterns"


def _bot_wins(_: Setup) -> Figures:
    return {"bot wins": sum(play_seed("marathon", seed).won for seed in range(100))}


MEASURES: dict[str, Measure] = {
    "modes": frames.modes,
    "response": response.measure,
    "bag": frames.bag,
    "heavy": frames.heavy,
    "heavy-modes": frames.heavy_modes,
    "heavy-versus": versus.heavy,
    "quick-presses": versus.quick_presses,
    "heavy-link": link.heavy,
    "random-play": frames.random_play,
    "response-versus": versus.answer,
    "response-practice": response.in_practice,
    "pace-versus": versus.pace,
    "idle": frames.idle,
    "demo": frames.demo,
    "screens": screens.measure,
    "starts": starts.measure,
    "after-a-tour": screens.after_a_tour,
    "waits": waits.measure,
    "allocation": heap.allocated,
    "allocation-modes": heap.allocated_in_modes,
}
COLUMNS: dict[str, tuple[Setup, dict[str, Measure]]] = {
    "default": (Setup(), {"wins": _bot_wins} | MEASURES),
    RICHEST_THEME: (Setup(theme=RICHEST_THEME), MEASURES),
    "baseline": (
        Setup(whole_screen=True),
        {"response": response.of_the_baseline, "heavy": frames.of_the_baseline},
    ),
}
NAMES = [*MEASURES, "wins"]
QUICK = ["response", "bag", "heavy", "idle", "screens", "allocation"]


def measure(
    columns: list[str], only: list[str], processes: int | None
) -> tuple[dict[str, Figures], bool]:
    """Also says whether all could be measured. One that fails does not cost the others' figures."""
    results: dict[str, Figures] = {column: {} for column in columns}
    is_whole = True
    with ProcessPoolExecutor(processes) as pool:
        jobs = [
            (column, name, pool.submit(function, COLUMNS[column][0]))
            for column in columns
            for name, function in COLUMNS[column][1].items()
            if name in only
        ]
        for column, name, job in jobs:
            if error := job.exception():
                is_whole = False
                traceback.print_exception(error)
            else:
                results[column] |= job.result()
            print(f"{'FAILED' if error else 'measured'}: {name}, {column}", file=sys.stderr)
    return results, is_whole


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="the main rows, default theme only")
    parser.add_argument("--only", nargs="+", choices=NAMES)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS)
    parser.add_argument("--jobs", type=int, help="how many processes (default: one to a core)")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the figures as JSON")
    parser.add_argument(
        "--compare", type=Path, metavar="FILE", help="also fail if 10%% worse than those saved"
    )
    args = parser.parse_args()
    if firmware_file() is None:
        sys.exit(f"bench: {NO_FIRMWARE}")
    earlier = json.loads(args.compare.read_text()) if args.compare else {}
    columns = args.columns or (["default"] if args.quick else list(COLUMNS))
    results, is_whole = measure(columns, args.only or (QUICK if args.quick else NAMES), args.jobs)
    if args.save:
        args.save.write_text(json.dumps(results, indent=1))
    return 1 if table.report(results, earlier) or not is_whole else 0


if __name__ == "__main__":
    sys.exit(main())
