"""Prepared games. They reach the device as its interrupted game, so the build is unchanged."""

import random
from collections.abc import Callable, Iterable
from typing import Any

from stackwell.bot.player import Bot
from stackwell.engine.cells import GARBAGE
from stackwell.engine.game import Game
from stackwell.engine.grid import Grid
from stackwell.engine.handling import Handling
from stackwell.engine.keys import HARD_DROP, SOFT_DROP
from stackwell.engine.rules import TICK, Rules
from stackwell.engine.text import read_queue, run_keys
from stackwell.kernel.files import Files
from stackwell.modes import load
from stackwell.modes.dig import Garbage
from stackwell.modes.freeze import FreezeScore
from stackwell.profile.profile import Profile
from stackwell.profile.records import KEPT, Result, enter
from stackwell.profile.tables import all_tables
from stackwell.replay.session import Session
from stackwell.store.store import Store
from stackwell.versus.computer import Computer
from stackwell.versus.rounds import Match
from stackwell_host.build import layout

# The Custom game with the largest cells and the most shapes.
GREEDIEST_CUSTOM = {"width": 8, "height": 13, "extra_shapes": 1}
FULL = 17  # rows: as high as a stack can be with room to move above it
TOP_RUNG = 17  # as a level of Versus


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
    mode_file = load(mode)
    arguments = [options.get(option.key, option.default) for option in mode_file.MODE.options]
    rules = mode_file.rules(*arguments)
    game = Game(rules, Handling(), 7, grid=grid, first_shapes=read_queue(queue, rules))
    run_keys(game, keys)
    return Session(mode, arguments, game)


def marathon(height: int) -> Session:
    """A T in full view over a stack."""
    return prepared("marathon", stack(height), "TLJSZOI", "down")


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
    game.score.combo, game.score.back_to_back_ready, game.score.lines = 2, True, lines
    game.score.level = game.score.level_earned()
    if isinstance(game.mechanic, Garbage):
        game.mechanic.left = options["rows"]
    return session


def twenty_g() -> Session:
    return prepared("marathon", stack(10), "TLJSZOI", level=19)


def square() -> Session:
    """The fourth O of a gold square, on top of a well of whole pieces."""
    grid = stack(FULL - 4)
    _fill_rows(grid, FULL - 4)
    keys = "left left left left drop left left drop left left left left drop left left"
    return prepared("squares", grid, "OOOOTLJ", keys)


def master() -> Session:
    """At 20G, an upright I in the shaft of a high stack: the quad ends a section, for a grade."""
    grid = stack(FULL - 3)
    _fill_rows(grid, 4)
    session = prepared("master", grid, "ITLJSZO", "cw right right right right drop")
    session.game.score.level = 598
    session.game.release(SOFT_DROP)  # which takes up the new speed
    return session


def freeze() -> Session:
    """Time is up with twelve rows banked, and the I over the shaft will make it sixteen."""
    grid = stack(FULL)
    _fill_rows(grid, 16)
    session = prepared("freeze", grid, "IIIITLJ")
    score = session.game.score
    assert isinstance(score, FreezeScore)
    score.meter = 32
    run_keys(session.game, "freeze" + " cw right right right right drop" * 3)
    run_keys(session.game, "1200 cw right right right right")
    return session


def combo() -> Session:
    """A drop that clears a row, so that the well refills. Any other would end the game."""
    session = prepared("combo", None, "")
    game = session.game
    bot = Bot(game)
    while (key := bot.next_key()) != HARD_DROP:
        bot.think()
        if key >= 0:
            game.press(key)
            game.release(key)
        game.tick()
    return session


def survival() -> Session:
    """A row rises under a full well a few ticks after play goes on."""
    session = prepared("survival", stack(FULL - 2), "TLJSZOI")
    session.game.ticks = 150
    return session


def _fill_rows(grid: Grid, count: int) -> None:
    """All but the last column."""
    for y in range(count):
        for x in range(9):
            if not grid.rows[y][x]:
                grid.put(x, y, GARBAGE)


def under_pressure(session: Session, incoming: int = 0) -> Session:
    """The computer is high enough to judge every place, and six rows wait to enter its well."""
    match = session.game.mechanic
    assert isinstance(match, Match) and isinstance(match.opponent, Computer)
    other, high = match.opponent, stack(9)
    for at, cell in enumerate(high.cells):
        if cell:
            other.grid.put(at % high.width, at // high.width, cell)
    for side, rows in ((match, incoming), (other.side, 6)):
        side.receive(rows)
        side.due[0] = 0
    return session


def match_on(height: int, incoming: int = 0) -> Session:
    session = prepared("versus", stack(height), "TLJSZOI", "down", level=TOP_RUNG, rounds=3)
    return under_pressure(session, incoming)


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
    "master 20g": master,
    "sixteen": freeze,
    "refill": combo,
    "rising": survival,
    "versus start": lambda: prepared("versus", None, "", level=TOP_RUNG, rounds=3),
    "versus empty": lambda: match_on(0),
    "versus full": lambda: match_on(FULL - 1),
    "versus garbage": lambda: match_on(7, incoming=10),
    "versus quad": lambda: under_pressure(quad("versus", level=TOP_RUNG, rounds=3)),
}


class _Files(dict[str, bytes]):
    """Enough of a Storage for a Store to write to."""

    def names(self) -> list[str]:
        return []

    def head(self, name: str, size: int, at: int = 0) -> bytes:
        return b""

    def write(self, name: str, *parts: bytes, more: object = ()) -> None:
        self[f"{layout.DATA_FOLDER}/{name}"] = b"".join(parts)


def stored(buttons: Iterable[str], theme: str, game: Session | None) -> dict[str, bytes]:
    """The files of a player with full tables of records, and default options but for Custom."""
    files: Any = _Files()
    profile = Profile(dict.fromkeys(buttons, ""))
    profile.set_theme(theme)
    for option in load("custom").MODE.options:
        profile.set_mode_option(option.number, GREEDIEST_CUSTOM.get(option.key, option.default))
    for table in all_tables({}):
        for place in range(KEPT):
            enter(profile, table, Result(1 + place, 9000 + place, 40, "ABC"), True)
    profile.add_to_totals((1,))  # a first game would name the controls
    if game:
        game.game.events = 0  # as in a real save: the view has taken them
    notices: list[str] = []
    store = Store(Files(files, notices.append), profile)
    if not store.save_profile() or (game and not store.save_game(0, game)):
        raise RuntimeError(f"the prepared game cannot be stored: {notices}")
    return dict(files)
