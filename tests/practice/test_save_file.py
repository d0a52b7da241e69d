"""practice.sav. Its layout follows the order of a snapshot's parts, so samples hold that fixed."""

import json
import random
from pathlib import Path

import pytest

from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER
from stackwell.engine.handling import Handling
from stackwell.engine.text import summary
from stackwell.formats import envelope
from stackwell.practice.drill import Drill, from_text
from stackwell.practice.drills import DRILLS, EMPTY
from stackwell.practice.rewind import RewindableGame
from stackwell.practice.save_file import Saved, write_practice
from stackwell_host.build.layout import DATA_FOLDER
from tests.device.handheld import SMALL
from tests.lifecycle.pocket import Pocket

SAMPLES = Path(__file__).parent / "samples"
COUNTS = (3, 1, 0, 2)
# As PRACTISE HERE makes it: the stack is in its cells, which its text leaves out.
POSITION = Drill("", "", "", "IJLOSTZ" * 7, hold="T", cells=bytes([11] * 9 + [0] + [11] * 4))


def new_game(drill, settings):
    seed, gravity, shuffled = settings
    spare = bytearray(8704)
    return RewindableGame(drill, Handling(), seed, spare, gravity=gravity, shuffled=shuffled)


def opened(data):
    saved = Saved(data)
    game = new_game(from_text(saved.drill), saved.settings)
    saved.restore(game)
    assert saved.counts == COUNTS
    return game


def file_of(game):
    return b"".join(write_practice(game, COUNTS))


def played(drill, seed, steps):
    """Pieces, undo, redo and reset at random."""
    chance, game = random.Random(seed), new_game(drill, (seed, False, True))
    for _ in range(steps):
        step = chance.randrange(20)
        if game.phase == OVER or step == 0:
            game.reset(chance.random() < 0.5)
        elif step < 4:
            game.undo() if step < 3 else game.redo()
        else:
            moves = [chance.choice((keys.HOLD, keys.CLOCKWISE))] + [step & 1] * (step % 5)
            for key in [*moves, keys.HARD_DROP]:
                game.press(key)
                game.release(key)
        while game.phase not in (FALLING, OVER):
            game.tick()
    return game


def history(game):
    """Now, at each step back, and after a new deal. It uses the game up."""
    states = [summary(game)]
    while game.undo():
        states.append(summary(game))
    game.reset(True)
    return [state | {"ticks": 0} for state in [*states, summary(game)]]


@pytest.mark.parametrize("drill", [EMPTY, POSITION, *DRILLS], ids=lambda drill: drill.name)
def test_every_drill_opens_as_it_was_with_all_its_undo(drill):
    for steps in 0, 7, 70:
        game = played(drill, steps + 1, steps)
        assert history(opened(file_of(game))) == history(game)


@pytest.mark.parametrize("name", ["empty", "opener", "squares", "position"])
def test_version_1_keeps_opening(name):
    """Each has the present position, the oldest that undo reaches, and a new deal."""
    expected = json.loads((SAMPLES / "practice.json").read_text())[name]
    states = history(opened((SAMPLES / f"practice-{name}.sav").read_bytes()))
    assert len(states) == expected["states"]
    for state, wanted in zip((states[0], *states[-2:]), expected["positions"], strict=True):
        assert {key: state[key] for key in wanted} == wanted


def test_one_with_impossible_values_is_set_aside(tmp_path):
    game = played(EMPTY, 1, 5)
    good = file_of(game)
    lists = [each for each in game.history()[3].buffers if isinstance(each, list)]
    [coming] = [each for each in lists if each[0] in game.rules.shapes]
    files = [good.replace(b"marathon", b"marathoo"), good.replace(b"\n0\n", b"\nX\n")]
    for impossible in None, 5:
        coming[-1] = impossible
        files.append(file_of(game))
    files.append(b"".join(write_practice(played(EMPTY, 1, 5), COUNTS[:2])))
    for number, data in enumerate(files):
        assert data != good
        folder = tmp_path / str(number) / DATA_FOLDER
        folder.mkdir(parents=True)
        (folder / "practice.sav").write_bytes(envelope.seal(data[:4], data[6:-4]))
        with Pocket(tmp_path / str(number), SMALL) as device:
            device.choose("MODES", "PRACTICE", "CONTINUE")
            device.wait_for(lambda: device.shows("PRACTICE DAMAGED"), step_ms=50)
            assert "practice.sav.bad" in device.files() and "practice.sav" not in device.files()
