import random

import pytest

from stackwell.engine.game import FALLING, OVER
from stackwell.engine.text import run_keys, summary
from stackwell.practice.drill import Drill
from stackwell.practice.drills import EMPTY
from tests.practice.test_drills import BY_NAME, start
from tests.replay.player import Player

SQUARES = Drill("A", "", "IIII......", "", "gold", 9)


def state(game):
    """Every attribute that there is, so that one which the engine gains cannot be overlooked."""
    grid, queue = game.grid, game.queue
    parts = (grid, queue, queue.dealer, queue.dealer.random, game.score, game.piece, game.mechanic)
    found = [vars(part) for part in parts if part] + [
        {name: getattr(game, name) for name in ("held", "hold_used", "mark", "held_mark", "phase")}
    ]
    if game.phase == OVER:  # no piece is in play
        found = [part for part in found[:-1] if "pose" not in part] + [{"held": game.held}]
    return repr(
        [{k: v for k, v in part.items() if k not in ("full_rows", "game")} for part in found]
    )


def player_of(game, seed):
    player = Player("marathon", seed=seed)
    player.game = game
    return player


def place_one(player, hold):
    game = player.game
    if hold:
        run_keys(game, "hold")
    player.play(game.score.pieces + 1)
    while game.phase not in (FALLING, OVER):
        game.tick()


@pytest.mark.parametrize("drill", [EMPTY, SQUARES], ids=["modern", "squares"])
@pytest.mark.parametrize("seed", range(3))
def test_undo_restores_everything_at_least_twenty_deep(drill, seed):
    chance = random.Random(seed)
    game = start(drill, seed)
    player, past, reach = player_of(game, seed), [], 0
    for _ in range(8):
        for _ in range(chance.randrange(35)):
            if game.phase != OVER:
                past.append(state(game))
                place_one(player, hold=chance.random() < 0.3)
                reach = min(reach + 1, 20)
        for _ in range(chance.choice([1, 7, 40])):
            if game.undo():
                assert state(game) == past.pop()
                reach = max(reach - 1, 0)
            else:
                assert reach == 0


def test_undo_keeps_a_spin_and_works_during_a_clear():
    game = start(Drill("A", "", "XXXX....../XXX...XXXX/XXXX.XXXXX", "T"))
    first = state(game)
    run_keys(game, "cw sink cw drop 5")
    assert game.undo() and state(game) == first
    run_keys(game, "cw sink cw drop 20")
    after = state(game)
    run_keys(game, "drop")
    assert game.undo() and state(game) == after
    assert game.score.points == 1200


def test_undo_after_a_top_out():
    game = start(EMPTY, gravity=True)
    while game.phase != OVER:
        before = state(game)
        run_keys(game, "drop")
    assert game.undo()
    assert state(game) == before


def test_reset_brings_the_same_pieces_unless_asked():
    game = start(Drill("A", "", "XXXX......", "TT"))
    before, first = state(game), summary(game)
    player_of(game, 1).play(45)
    game.reset()
    assert state(game) == before and game.ticks == 0
    seen = set()
    for _ in range(5):
        game.reset(new_pieces=True)
        now = summary(game)
        assert (now["field"], now["piece"], now["next"][0]) == (first["field"], "T", "T")
        assert len(set(now["next"][1:])) == 4
        seen.add(now["next"])
    assert len(seen) == 5


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_walk_through_pieces_and_resets(seed):
    chance = random.Random(seed)
    game = start([EMPTY, BY_NAME["DT CANNON"]][seed % 2], seed, shuffled=True)
    history, at, furthest = [state(game)], 0, 0
    for _ in range(150):
        action = chance.choice(["drop"] * 4 + ["undo"] * 2 + ["redo", "reset"])
        if action == "undo":
            if game.undo():
                at -= 1
            else:
                assert at == 0 or furthest - at >= 20
        elif action == "redo":
            assert game.redo() == (at < len(history) - 1)
            at = min(at + 1, len(history) - 1)
        elif game.score.pieces if action == "reset" else game.phase != OVER:
            if action == "reset":
                game.reset(chance.random() < 0.5)
            else:
                run_keys(game, chance.choice(["", "hold ", "left left ", "cw right "]) + "drop 20")
            at += 1
            history[at:] = [state(game)]
            furthest = max(furthest, at)
        assert state(game) == history[at]


def test_one_undo_takes_back_any_number_of_resets():
    game = start(EMPTY)
    run_keys(game, "drop left left drop")
    before = state(game)
    for _ in range(40):
        game.reset(new_pieces=True)
    assert game.undo() and state(game) == before


def test_a_redo_forgets_a_hold_made_since_the_undo():
    game = start(EMPTY)
    run_keys(game, "drop")
    after = state(game)
    game.undo()
    run_keys(game, "hold")
    assert game.redo() and state(game) == after


def test_nothing_allocates_on_micropython(micropython):
    script = """
import gc
from stackwell.engine.handling import Handling
from stackwell.practice.advice import shortest_keys
from stackwell.practice.drill import Drill
from stackwell.practice.drills import DRILLS
from stackwell.engine.finesse import Finesse
from stackwell.practice.rewind import RewindableGame

def play(game, finesse):
    undone = 0
    for i in range(4000):
        key = (0, 0, 4, 3, 1, 7, 1, 6, 1, 2, 3, 5, 0, 1, 3)[i * i // 7 % 15]
        finesse.press(key)
        game.press(key)
        game.tick()
        game.release(key)
        if finesse.note(game.events):
            shortest_keys(finesse.latest)
        if game.phase == 3:
            undone += game.undo() + game.undo() + game.redo()
        if i % 500 == 0:
            game.reset(i % 1000 == 0)
        finesse.note(game.events & 0x10)
        game.events = 0
    return undone

drills = [Drill("A", "", "XXX....XXX", "", goal, 3) for goal in ("split", "gold")]
for drill in drills + [DRILLS[-2]]:
    game = RewindableGame(drill, Handling(), 1, bytearray(8019), shuffled=True)
    finesse = Finesse(game)
    undone = before = after = 0
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    undone = play(game, finesse)
    after = gc.mem_alloc()
    print(after - before, undone > 20, finesse.faults > 20)
"""
    assert micropython(script).splitlines() == ["0 True True"] * 3
