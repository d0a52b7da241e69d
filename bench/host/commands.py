"""Times commands as a user runs them, each in a new process, by the processor time they take."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.replay.player import Player

_RUNS = 3  # the quickest counts, as the others were disturbed


def _seconds(*words: object, cache: Path) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run(
        [sys.executable, "-m", "stackwell_host", *map(str, words)],
        check=True,
        capture_output=True,
        env=os.environ | {"STACKWELL_BUILD_CACHE": str(cache)},
    )
    return used() - before


def builds() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def build(*options: object) -> float:
            return _seconds("build", "--out", folder / "out", *options, cache=folder / "cache")

        def after_an_edit(madctl: int) -> float:
            text = f"from stackwell_boards.waveshare_lcd_1_3 import *\nMADCTL = {madctl}"
            (folder / "mine.py").write_text(text)
            return build("--board", folder / "mine.py")

        print(f"build: {build():.1f} s the first time", file=sys.stderr)
        return {
            "second build": min(build() for _ in range(_RUNS)),
            "edited board": min(after_an_edit(0x60 + 4 * run) for run in range(_RUNS)),
        }


def gifs() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        replay = folder / "long.replay"
        replay.write_bytes(Player("classic", seed=2).play(1000).pack())  # seven minutes

        def render(start: int, seconds: int) -> float:
            words = ("replay", replay, "--gif", folder / "out.gif", "--start", start)
            return min(_seconds(*words, "--seconds", seconds, cache=folder) for _ in range(_RUNS))

        return {"early gif": render(0, 30), "late gif": render(330, 1)}
