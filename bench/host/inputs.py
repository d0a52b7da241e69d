"""The largest inputs that a player is likely to have."""

import itertools
import random
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from stackwell.formats import history_file
from stackwell.modes.shared.listing import all_modes
from stackwell.practice import drill_file
from stackwell.profile.tables import table_of
from stackwell_host.commands.practice import MAX_DRILLS
from stackwell_host.themes.starter import write_copy
from stackwell_host.user_data import Folder
from tests.merging.devices import Stored
from tests.replay.player import Player

_ROOT = Path(__file__).parents[2]
_PHOTO_SIZE, _POSTER_SIZE = (4000, 3000), (8000, 6000)


def write_all(folder: Path) -> None:
    shutil.copy(_ROOT / "examples/bot.py", folder)
    shutil.copy(_ROOT / "examples/modes/rush.py", folder)
    shutil.copy(_ROOT / "tests/replay/samples/sprint.replay", folder / "short.replay")
    (folder / "long.replay").write_bytes(Player("classic", seed=2).play(1000).pack())  # 7 minutes
    _record_a_match(folder / "match.replay")
    write_full_saves(folder / "mine", 1)
    write_full_saves(folder / "theirs", 2)
    _write_photo_theme(folder / "photos")
    _write_poster_theme(folder / "posters")


def _record_a_match(path: Path) -> None:
    """It lasts 14 minutes."""
    bot = (sys.executable, "-m", "stackwell_host", "bot", "--rung=3", "--against=3", "--seed=1")
    subprocess.run([*bot, "--record", path], check=True, stdout=subprocess.DEVNULL)


def write_full_saves(root: Path, seed: int) -> None:
    """Every table has its results, its history and its best replay, beside 30 practice boards."""
    handheld, chance = Stored(root), random.Random(seed)
    store = handheld.boot()
    for mode, arguments in _one_game_for_each_table():
        for _ in range(history_file.KEPT):
            score, ticks = chance.randrange(1, 99_999), chance.randrange(3000, 30_000)
            handheld.finish(mode, arguments, score=score, ticks=ticks, lines=40, store=store)
    drill = drill_file.unpack((_ROOT / "tests/practice/samples/opener.board").read_bytes())
    for number in range(MAX_DRILLS):
        drill.name = f"BOARD {number}"
        Folder(root).write({f"board-{number}.board": drill_file.pack(drill)})


def _one_game_for_each_table() -> Iterator[tuple[str, tuple[int, ...]]]:
    for mode in all_modes():
        # The first two options choose the table.
        choices = itertools.product(*(option.values for option in mode.options[:2]))
        rest = mode.arguments({})[2:]
        tables = ((table_of(mode, [*choice, *rest]), choice) for choice in choices)
        for choice in {table.number: choice for table, choice in tables if table}.values():
            yield mode.name, choice


def _write_photo_theme(folder: Path) -> None:
    """Lanterns, with each of its four pictures as a camera would give it: 12 megapixels of JPEG."""
    write_copy(folder, "lanterns")
    ini, noise = folder / "theme.ini", np.random.default_rng(0)
    for path in sorted(folder.glob("*.png")):
        smooth = np.asarray(Image.open(path).convert("RGB").resize(_PHOTO_SIZE))
        grainy = smooth // 8 * 7 + noise.integers(0, 32, smooth.shape, np.uint8)
        Image.fromarray(grainy).save(path.with_suffix(".jpg"), quality=90)
        ini.write_text(ini.read_text().replace(path.name, path.with_suffix(".jpg").name))


def _write_poster_theme(folder: Path) -> None:
    """Lanterns, with its pictures near the limit of size, as PNGs: those must be decoded whole."""
    write_copy(folder, "lanterns")
    for path in folder.glob("*.png"):
        Image.open(path).convert("RGB").resize(_POSTER_SIZE).save(path, compress_level=1)
