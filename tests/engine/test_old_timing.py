"""Games of Classic and Master keep the timing that they began with.

The files in old_timing/ were written when auto-shift was a frame early. Never write them again.
"""

from pathlib import Path

import pytest

from stackwell.engine import keys
from stackwell.formats import envelope, replay_file
from stackwell.formats.game_reader import read_game
from stackwell.formats.game_writer import write_game
from stackwell.replay.playback import Playback
from stackwell.replay.recorder import Recorder
from stackwell.replay.session import Session
from stackwell_host.replays.files import difference, rerun
from tests.engine.kit import cells, left, new, play
from tests.replay.player import Player

FOLDER = Path(__file__).with_name("old_timing")
DAS = {"classic": 16, "master": 15}


def loaded(content):
    return read_game(*envelope.unseal(content, envelope.GAME))


def saved(session):
    return envelope.seal(envelope.GAME, b"".join(write_game(session)))


def shifts_within_das(game, mode):
    return left(game) - left(play(game, f"left+ {DAS[mode]} left-"))


@pytest.mark.parametrize("mode", DAS)
def test_an_old_replay_ends_as_it_did(mode):
    replay = replay_file.unpack((FOLDER / f"{mode}.replay").read_bytes())
    assert difference(replay, rerun(replay)) is None

    by_todays_rules = Playback(replay)
    by_todays_rules.game.handling.old_timing = False
    while not by_todays_rules.finished:
        by_todays_rules.step()
    assert difference(replay, by_todays_rules.game)


@pytest.mark.parametrize("mode", DAS)
def test_a_save_keeps_its_timing_however_often_it_is_saved_again(mode):
    old = loaded((FOLDER / f"{mode}.sav").read_bytes())
    todays = Session(mode, old.arguments, new(mode=mode))
    assert shifts_within_das(loaded(saved(old)).game, mode) == 2
    assert shifts_within_das(loaded(saved(todays)).game, mode) == 1


@pytest.mark.parametrize("mode", DAS)
def test_an_old_save_that_is_played_on_gives_a_true_replay(mode):
    session = loaded((FOLDER / f"{mode}.sav").read_bytes())
    player = Player(mode, session.arguments)
    player.game, player.recorder = session.game, Recorder(session.game, session.recording)
    player.tap(keys.LEFT, DAS[mode])
    replay = replay_file.unpack(player.pack())
    assert not replay.cut and cells(rerun(replay)) == cells(session.game)
