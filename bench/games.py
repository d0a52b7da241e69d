"""Prepared games. They reach the device as its interrupted game, so the build is unchanged."""

import random
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from stackwell.engine.cells import GARBAGE
from stackwell.engine.game import Game
from stackwell.engine.grid import Grid
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rules import TICK, Rules
from stackwell.engine.text import read_queue, run_keys
from stackwell.kernel.store import Store
from stackwell.profile.options import MODE_NAMES, defaults, keys_of
from stackwell.profile.profile import Profile
from stackwell.profile.records import KEPT, TABLES, Result
from stackwell.replay.session import Session
from stackwell_host.install import layout

# The Custom game with the largest cells and the most shapes.
GREEDIEST_CUSTOM = {"custom.width": 8, "custom.height": 13, "custom.extra_shapes": 1}
FULL = 17  # rows: as high as a stack can be with room to move above it


def stack(height: int, columns: range = range(9), width: int = 10) -> Grid:
    """Random pieces, each dropped where it lies lowest within the columns."""
    grid, shapes, chance = Grid(width), Rules().shapes, random.Random(height)
    for mark in range(height * 4):
        shape = chance.choice(shapes)
        places = [
            (max(y + (cell >> 2 & 3) for cell in pose.cells), chance.random(), x, y, pose)
            for pose in shape.poses
            for x in range(-2, width)
            if all(x + (cell & 3) in columns for cell in pose.cells)
            for y in [grid.landing(pose, x, 30)]
        ]
        top, _, x, y, pose = min(places, key=lambda place: place[:2])
        if top < height:
            grid.place(pose, x, y, shape.kind, mark)
    return grid


def prepared(mode: str, grid: Grid | None, queue: str, keys: str = "", **options: int) -> Session:
    values = defaults() | GREEDIEST_CUSTOM
    values |= {f"{mode}.{name}": value for name, value in options.items()}
    arguments = [values[key] for key in keys_of(mode)]
    rules = MODES[mode](*arguments)
    game = Game(rules, Handling(), 7, grid=grid, first_shapes=read_queue(queue, rules))
    run_keys(game, keys)
    return Session(mode, arguments, game)


def marathon(height: int) -> Session:
    """A T in full view over a stack."""
    return prepared("marathon", stack(height), "TLJSZOI", "down")


def new_game(mode: str) -> Session:
    """As the player would start it."""
    return prepared(mode, None, "")


def about_to_fall() -> Session:
    """Gravity takes a step, and the clock a second, a few ticks after play goes on."""
    session = marathon(8)
    session.game.fall_time = 40 * TICK
    session.game.ticks = 30
    return session


def quad(mode: str = "marathon", lines: int = 0, **options: int) -> Session:
    """An I over the shaft of a full well. It will be back-to-back and a combo too."""
    grid = stack(FULL)
    for y in range(10 if mode == "dig" else 4):
        for x in range(9):
            if not grid.rows[y][x]:
                grid.put(x, y, GARBAGE)
            elif mode == "dig":
                grid.rows[y][x] = GARBAGE
    session = prepared(mode, grid, "ITLJSZO", "cw right right right right", **options)
    game = session.game
    game.score.combo, game.score.last_clear_was_hard, game.score.lines = 2, True, lines
    game.score.level = game.score.level_earned()
    if game.garbage:
        game.garbage.left = game.rules.garbage_rows
    return session


def twenty_g() -> Session:
    return prepared("marathon", stack(10), "TLJSZOI", level=19)


def square() -> Session:
    """The fourth O of a gold square, on top of a well of whole pieces."""
    grid = stack(FULL - 4)
    for y in range(FULL - 4):
        for x in range(9):
            if not grid.rows[y][x]:
                grid.put(x, y, GARBAGE)
    keys = "left left left left drop left left drop left left left left drop left left"
    return prepared("squares", grid, "OOOOTLJ", keys)


GAMES: dict[str, Callable[[], Session]] = {
    "empty": lambda: marathon(0),
    "half": lambda: marathon(8),
    "full": lambda: marathon(FULL - 1),
    "falling": about_to_fall,
    "quad": quad,
    "level": lambda: quad(lines=38),
    "garbage": lambda: quad("dig", rows=100),
    "20g": twenty_g,
    "square": square,
} | {mode: partial(new_game, mode) for mode in MODE_NAMES}


class _Files(dict[str, bytes]):
    """Enough of a Storage for a Store to write to."""

    def names(self) -> list[str]:
        return []

    def head(self, name: str, size: int) -> bytes:
        return b""

    def write(self, name: str, *parts: bytes) -> None:
        self[f"{layout.DATA_FOLDER}/{name}"] = b"".join(parts)


def stored(buttons: Iterable[str], theme: str, game: str | None) -> dict[str, bytes]:
    """The files of a player with default options and every table of records full."""
    files: Any = _Files()
    profile = Profile(dict.fromkeys(buttons, ""))
    profile.theme = theme
    for table in range(len(TABLES)):
        for place in range(KEPT):
            profile.records.enter(table, Result(1000 + place, 9000 + place, 40, "ABC"), True)
    store = Store(files)
    if not store.save_profile(profile) or (game and not store.save_game(0, GAMES[game]())):
        raise RuntimeError(f"the prepared game cannot be stored: {store.notices}")
    return dict(files)
