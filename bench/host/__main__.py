"""Times the commands on the host. Fails if any figure misses its target."""

import argparse
import sys
from collections.abc import Callable

from bench.host import commands, flash
from tests.support.firmware import NO_FIRMWARE, firmware_file

MEASURES: dict[str, Callable[[], dict[str, float]]] = {
    "build": commands.builds,
    "gif": commands.gifs,
    "flash": flash.measure,
}
# Each figure's label, and its target in seconds or as the key of another figure.
ROWS: dict[str, tuple[str, float | str]] = {
    "second build": ("build, the second time", 1),
    "edited board": ("build, after a change to the board file", 1),
    "late gif": ("1 s of GIF from the sixth minute", "early gif"),
    "first flash": ("flash to a new board, for each 100 KB", 3),
    "upgrade": ("flash of new code, for each 100 KB", 4),
    "no change": ("flash, with nothing to copy", 2),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.host", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    names = parser.parse_args().only
    if "flash" in names and firmware_file() is None:
        sys.exit(f"bench: {NO_FIRMWARE}")
    figures = {key: value for name in names for key, value in MEASURES[name]().items()}
    print(f"{'Seconds':44}{'target':>8}{'measured':>10}")
    misses = 0
    for key, (label, target) in ROWS.items():
        if key in figures:
            limit = figures[target] if isinstance(target, str) else target
            missed = figures[key] > limit
            misses += missed
            print(f"{label:44}{limit:8.2f}{figures[key]:10.2f}{' MISS' * missed}")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
