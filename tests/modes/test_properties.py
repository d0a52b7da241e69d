"""In seeded games of the four modes with rules of their own: no overlap, no cell lost or gained,
and a saved game plays on as the unbroken one does."""

import random

import pytest

from stackwell.bot.player import NO_KEY, Bot
from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.formats.envelope import GAME, VERSIONS
from stackwell.formats.game_reader import read_game
from stackwell.formats.game_writer import write_game
from stackwell.replay.session import Session
from tests.engine.kit import filled
from tests.engine.test_properties import check_joins, check_mirrors, check_piece
from tests.saves.games import state_of

SETUPS = [
    ("master", []),
    ("freeze", [1, 0]),
    ("freeze", [19, 150]),
    ("combo", []),
    ("survival", [2]),
]
EVERY_SETUP = pytest.mark.parametrize(("mode", "arguments"), SETUPS, ids=str)
TICK = ("tick",)


def start(mode, arguments, seed):
    game = Game(MODES[mode](*arguments), Handling(), seed, countdown=3)
    if mode == "master":
        game.score.level = seed % 3 * 290
    if mode == "freeze":
        game.score.meter = 8 + seed % 2 * 24
    return game


def actions(game, seed, count):
    """Method names with their arguments: the built-in player's, with more or less noise."""
    dice, bot = random.Random(seed), Bot(game)
    noise = (0.01, 0.05, 0.5)[seed % 3]
    for _ in range(count):
        if dice.random() < noise:
            key = dice.randrange(keys.MODE_KEY + 1)
            batch = [("press", key), *[TICK] * dice.choice([0, 1, 14, 40]), ("release", key)]
        else:
            while bot.think():
                pass
            key = bot.next_key()
            batch = [TICK] if key == NO_KEY else [("press", key), ("release", key)]
        for action in batch:
            if game.phase == OVER:
                return
            yield action


def act(game, action):
    getattr(game, action[0])(*action[1:])


def cells_fed(mode, game):
    if mode == "combo":
        return 21 * 6 + 3 + 6 * game.score.lines
    return 9 * game.mechanic.rows_risen() if mode == "survival" else 0


@EVERY_SETUP
def test_nothing_overlaps_and_cells_are_conserved(mode, arguments):
    lines = 0
    for seed in range(6):
        game, seen, stack = start(mode, arguments, seed), None, {}
        for action in actions(game, seed, 900):
            act(game, action)
            if game.grid.cells != seen:
                seen, stack = bytes(game.grid.cells), filled(game)
                check_mirrors(game, stack)
                check_joins(stack)
            score = game.score
            if game.phase != OVER:
                assert len(stack) == 4 * score.pieces + cells_fed(mode, game) - 10 * score.lines
            if game.phase == FALLING:
                check_piece(game, stack)
        lines += game.score.lines
    assert lines >= 10


@EVERY_SETUP
def test_a_game_that_is_saved_and_loaded_again_and_again_plays_on_the_same(mode, arguments):
    moments = set()
    for seed in range(4):
        game, twin = start(mode, arguments, seed), start(mode, arguments, seed)
        for count, action in enumerate(actions(game, seed, 900)):
            if count % 37 == 0:
                payload = b"".join(write_game(Session(mode, arguments, twin)))
                twin = read_game(VERSIONS[GAME], memoryview(payload)).game
                assert state_of(twin) == state_of(game)
                moments |= {game.phase, "banked" if getattr(game.score, "banked", 0) else ""}
            act(game, action)
            act(twin, action)
        assert state_of(twin) == state_of(game)
    assert FALLING in moments
    assert {"master": BETWEEN_PIECES, "freeze": "banked"}.get(mode, FALLING) in moments
