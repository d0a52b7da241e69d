"""Recorded games end the same on MicroPython's unix port, and allocate nothing there."""

import json
from pathlib import Path

import pytest

from stackwell.engine import keys
from stackwell.engine.modes import MODES
from tests.engine import inputs, rerun

FAST_HANDS = {"das": 4, "arr": 0, "soft_drop": 0, "keep_charge": False, "slip_filter": True}
GAMES = [
    ((mode, arguments, handling, seed), noise, count)
    for seed, (mode, arguments) in enumerate(
        [*inputs.SETUPS, ("versus", [5, 3]), *inputs.UNMODELLED_SETUPS]
    )
    for handling, noise, count in (
        ({}, 0, 12_000 if not arguments else 2500),
        (FAST_HANDS, 0.2, 2500),
    )
]


@pytest.fixture(scope="module")
def outcomes(micropython, tmp_path_factory):
    """For each game: the game on CPython, then its state and allocation on MicroPython."""
    games, lines = [], []
    for setup, noise, count in GAMES:
        games.append(rerun.start(*setup))
        lines.append(json.dumps([setup, list(inputs.actions(games[-1], 1, noise, count))]))
    path = tmp_path_factory.mktemp("games") / "games.jsonl"
    path.write_text("\n".join(lines))
    answers = micropython(Path(rerun.__file__), str(path)).splitlines()
    return [(game, *json.loads(answer)) for game, answer in zip(games, answers, strict=True)]


def of_mode(outcomes, mode):
    found = [outcome for outcome, game in zip(outcomes, GAMES, strict=True) if game[0][0] == mode]
    assert found
    return found


@pytest.mark.parametrize("mode", MODES)
def test_games_end_the_same(outcomes, mode):
    for game, state, _ in of_mode(outcomes, mode):
        assert state == rerun.state(game)


@pytest.mark.parametrize("mode", MODES)
def test_games_allocate_nothing(outcomes, mode):
    assert {allocated for _, _, allocated in of_mode(outcomes, mode)} == {0}


def test_the_games_reach_the_rare_paths(outcomes):
    games = [game for game, _, _ in outcomes]
    assert any(getattr(game.score, "best", 0) >= 16 for game in games)  # rows in one freeze
    assert sum(game.won for game in games) >= 5
    assert any(state["over"] and not state["won"] for _, state, _ in outcomes)
    assert all(any(game.score.clears[size] for game in games) for size in range(4))
    assert any(
        hasattr(game.mechanic, "gold") and game.mechanic.gold + game.mechanic.silver
        for game in games
    )


SPIN_AND_GOLD = """
import gc
from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.text import read_field, read_queue

def run(mode, field, queue, keys):
    rules = MODES[mode]()
    grid, shapes = read_field(field, 10), read_queue(queue, rules)
    game = Game(rules, Handling(), 0, grid=grid, first_shapes=shapes)
    gc.disable()
    before = gc.mem_alloc()
    for key in keys:
        game.press(key)
        game.release(key)
    print(gc.mem_alloc() - before, game.score.points)
"""


def test_a_spin_and_a_gold_square_allocate_nothing(micropython):
    spin = [keys.CLOCKWISE, *[keys.SOFT_DROP] * 20, keys.CLOCKWISE, keys.HARD_DROP]
    calls = f"""
run("marathon", "...X....../XXX...XXXX/XXXX.XXXXX", "T", {spin})
run("squares", "XXX....XXX/X........./X........./X.........", "IIII", {[keys.HARD_DROP] * 4})
"""
    assert micropython(SPIN_AND_GOLD + calls).split() == ["0", "1200", "0", "10"]
