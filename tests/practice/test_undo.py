import random

import pytest

from stackwell.engine.game import FALLING, OVER
from stackwell.engine.handling import Handling
from stackwell.engine.text import run_keys, summary
from stackwell.practice.boards import EMPTY, Board
from stackwell.practice.run import Run
from tests.replay.player import Player

SQUARES = Board("A", "", "IIII......", "", "gold", 9)


def state(game):
    """Every attribute that there is, so that one which the engine gains cannot be overlooked."""
    grid, queue = game.grid, game.queue
    parts = (grid, queue, queue.dealer, queue.dealer.random, game.score, game.piece, game.mechanic)
    found = [vars(part) for part in parts if part] + [
        {name: getattr(game, name) for name in ("held", "hold_used", "mark", "held_mark", "phase")}
    ]
    return repr(
        [{k: v for k, v in part.items() if k not in ("full_rows", "game")} for part in found]
    )


def player_of(run, seed):
    player = Player("marathon", seed=seed)
    player.game = run.game
    return player


def place_one(player, hold):
    game = player.game
    if hold:
        run_keys(game, "hold")
    player.play(game.score.pieces + 1)
    while game.phase not in (FALLING, OVER):
        game.tick()


@pytest.mark.parametrize("board", [EMPTY, SQUARES], ids=["modern", "squares"])
@pytest.mark.parametrize("seed", range(3))
def test_undo_restores_everything_at_least_twenty_deep(board, seed):
    chance = random.Random(seed)
    run = Run(board, Handling(), seed, False)
    player, past, reach = player_of(run, seed), [], 0
    for _ in range(8):
        for _ in range(chance.randrange(35)):
            if run.game.phase != OVER:
                past.append(state(run.game))
                place_one(player, hold=chance.random() < 0.3)
                reach = min(reach + 1, 20)
        for _ in range(chance.choice([1, 7, 40])):
            if run.undo():
                assert state(run.game) == past.pop()
                reach = max(reach - 1, 0)
            else:
                assert reach == 0


def test_undo_keeps_a_spin_and_works_during_a_clear():
    run = Run(Board("A", "", "XXXX....../XXX...XXXX/XXXX.XXXXX", "T"), Handling(), 1, False)
    start = state(run.game)
    run_keys(run.game, "cw sink cw drop 5")
    assert run.undo() and state(run.game) == start
    run_keys(run.game, "cw sink cw drop 20")
    after = state(run.game)
    run_keys(run.game, "drop")
    assert run.undo() and state(run.game) == after
    assert run.game.score.points == 1200


def test_undo_after_a_top_out():
    run = Run(EMPTY, Handling(), 1, True)
    while not run.failed:
        before = state(run.game)
        run_keys(run.game, "drop")
        run.note(run.game.events)
    assert run.undo()
    assert (state(run.game), run.failed) == (before, False)


def test_reset_brings_the_same_pieces_unless_asked():
    run = Run(Board("A", "", "XXXX......", "TT"), Handling(), 1, False)
    game, start, first = run.game, state(run.game), summary(run.game)
    player_of(run, 1).play(45)
    run.reset()
    assert run.game is game and state(game) == start and game.ticks == 0
    assert not run.undo()
    seen = set()
    for _ in range(5):
        run.reset(new_pieces=True)
        now = summary(game)
        assert (now["field"], now["piece"], now["next"][0]) == (first["field"], "T", "T")
        assert len(set(now["next"][1:])) == 4
        seen.add(now["next"])
    assert len(seen) == 5


def test_nothing_allocates_on_micropython(micropython):
    script = """
import gc
from stackwell.engine.handling import Handling
from stackwell.practice.advice import shortest_keys
from stackwell.practice.boards import Board
from stackwell.engine.finesse import Finesse
from stackwell.practice.run import Run

def play(run, finesse):
    game, undone = run.game, 0
    for i in range(4000):
        key = (0, 0, 4, 3, 1, 7, 1, 6, 1, 2, 3, 5, 0, 1, 3)[i * i // 7 % 15]
        finesse.press(key)
        game.press(key)
        game.tick()
        game.release(key)
        run.note(game.events)
        if finesse.note(game.events):
            shortest_keys(finesse)
        if run.failed:
            undone += run.undo() + run.undo()
        if i % 500 == 0:
            run.reset(i % 1000 == 0)
        finesse.note(game.events & 0x10)
        game.events = 0
    return undone

for goal in "split", "gold":
    run = Run(Board("A", "", "XXX....XXX", "", goal, 3), Handling(), 1, False)
    finesse = Finesse(run.game)
    undone = before = after = 0
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    undone = play(run, finesse)
    after = gc.mem_alloc()
    print(after - before, undone > 20, finesse.faults > 20)
"""
    assert micropython(script).splitlines() == ["0 True True"] * 2
