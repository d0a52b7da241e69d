"""Times the commands and the window. Fails if any figure misses its target."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.host import commands, inputs, steps, usb, window
from bench.host.figure import Figure
from tests.support.firmware import NO_FIRMWARE, firmware_file

# Each part's heading, and what measures it in a folder that holds the inputs.
PARTS: dict[str, tuple[str, Callable[[Path], Iterator[Figure]]]] = {
    "commands": ("Seconds of processor time", commands.measure),
    "steps": ("Seconds of processor time, within a command", steps.measure),
    "window": ("The window", window.measure),
    "usb": ("Seconds on the emulated RP2040's clock", usb.measure),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.host", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    names = parser.parse_args().only
    if "usb" in names and firmware_file() is None:
        sys.exit(f"bench: {NO_FIRMWARE}")
    if "window" in names and (reason := window.why_missing()):
        sys.exit(f"bench: {reason}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _keep_to(folder)
        inputs.write_all(folder)
        return int(sum(_report(*PARTS[name], folder) for name in names) > 0)


def _keep_to(folder: Path) -> None:
    """Commands start with nothing stored, but with Python's own bytecode, as after an install."""
    os.environ["XDG_DATA_HOME"] = str(folder / "home")
    os.environ["STACKWELL_BUILD_CACHE"] = str(folder / "cache")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def _report(heading: str, measure: Callable[[Path], Iterator[Figure]], folder: Path) -> int:
    """Prints each figure as it comes, and returns how many missed."""
    print(f"\n{heading:64}{'target':>8}{'measured':>10}", flush=True)
    misses = 0
    for figure in measure(folder):
        misses += figure.missed
        numbers = f"{figure.target:8.2f}{figure.measured:10.2f}"
        print(f"{figure.label:64}{numbers}{' MISS' * figure.missed}", flush=True)
    return misses


if __name__ == "__main__":
    sys.exit(main())
