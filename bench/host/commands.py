"""Times commands as a user runs them, each in a new process, by the processor time they take."""

import itertools
import resource
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.host.figure import Figure

_RUNS = 3  # the quickest counts, as the others were disturbed
# Each command and its target. It runs among the inputs, where `saves` is a new copy of `mine`.
_COMMANDS = {
    "--help": 0.2,
    "boards": 0.3,
    "try --queue T --keys 'cw sink cw drop'": 0.2,
    "try --mode-file rush.py --mode rush --keys drop": 1,
    "play --headless --data saves": 1,
    "play --headless --theme photos": 1.5,
    "play --headless --theme posters --screenshot out.png": 3,
    "play --headless --ticks 600 --opponent '{python} bot.py'": 1.5,
    "records --data saves": 0.3,
    "restore theirs --data saves": 0.5,
    "practice list --all --data saves": 0.3,
    "practice show 'tki mirror'": 0.3,
    "practice add tall {tall} --data new --replace": 3,
    "theme new saves/theme": 0.5,
    "theme check lanterns": 1,
    "theme check photos": 1.5,
    "theme check posters": 3,
    "replay match.replay --json": 0.5,
    "replay short.replay --gif out.gif": 3,
    "bot": 0.5,
    "bot --rung 3 --against 3 --seed 1": 1.5,
    "bot --mode sprint --command '{python} bot.py'": 1,
}
# A picture of 35 pieces, with no placements: `add` searches for an order that builds it.
_TALL = (
    "v115@8eRpHeRpGeh0AtAewwRpAeAtAeg0BtxwRpBtAeg0AtR4wwRpBtAewhR4TpBtAewhAewwRpR4BtAewhywR4CtAewhA"
    "thlAeCtwwAeCtglQ4Atg0ywCtglR4i0wwRpi0Q4BtxwTpg0R4BtxwAtRpR4jlxwRpAeg0jlxwRpwwi0Aegl1wAeilJeAgH"
)


def measure(folder: Path) -> Iterator[Figure]:
    yield from _builds(folder)
    yield from _gifs(folder)
    for command, target in _COMMANDS.items():
        typed = command.format(tall=_TALL, python=sys.executable)
        yield Figure(command, target, _best(typed, folder, lambda: _copy_saves(folder)))


def _builds(folder: Path) -> Iterator[Figure]:
    turns = itertools.count(0x60, 4)

    def edit_the_board() -> None:
        text = f"from stackwell_boards.waveshare_lcd_1_3 import *\nMADCTL = {next(turns)}"
        (folder / "mine.py").write_text(text)

    build = "build --out out"
    yield Figure("build, the first time", 4, _seconds(build, folder))
    yield Figure("build, the second time", 1, _best(build, folder))
    edited = _best(f"{build} --board mine.py", folder, edit_the_board)
    yield Figure("build, after a change to the board file", 1, edited)
    yield Figure("build --theme photos", 1.5, _best(f"{build} --theme photos", folder))
    with_a_mode = f"{build} --mode-file rush.py"
    yield Figure("build, with a new or changed --mode-file", 4, _seconds(with_a_mode, folder))
    yield Figure("build, with that file again", 1, _best(with_a_mode, folder))


def _gifs(folder: Path) -> Iterator[Figure]:
    for name in "long.replay", "match.replay":
        early = _best(f"replay {name} --gif out.gif --seconds 30", folder)
        late = _best(f"replay {name} --gif out.gif --seconds 1 --start 330", folder)
        yield Figure(f"GIF of {name}: 30 s from the start", 1.5, early)
        yield Figure("  1 s from the sixth minute", early, late)


def _copy_saves(folder: Path) -> None:
    shutil.rmtree(folder / "saves", ignore_errors=True)
    shutil.copytree(folder / "mine", folder / "saves")


def _best(command: str, folder: Path, prepare: Callable[[], None] = lambda: None) -> float:
    times = []
    for _ in range(_RUNS):
        prepare()
        times.append(_seconds(command, folder))
    return min(times)


def _seconds(command: str, folder: Path) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    words = [sys.executable, "-m", "stackwell_host", *shlex.split(command)]
    result = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        raise RuntimeError(f"{command}: {result.stderr}")
    return used() - before
