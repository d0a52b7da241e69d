import random

import pytest

from stackwell.engine import keys
from stackwell.engine.modes import MODES
from stackwell.engine.text import summary
from stackwell.formats import replay_file, replay_head
from stackwell.replay.playback import Playback
from stackwell.replay.recorder import CAPACITY, Recorder
from tests.replay.player import Player


def played_back(data):
    playback = Playback(replay_file.unpack(data))
    ticks = 0
    while not playback.finished:
        ticks += playback.step()
    assert ticks == playback.clock
    return playback


def assert_plays_back(player):
    data = player.pack()
    game, replay = played_back(data).game, replay_file.unpack(data)
    assert summary(game) == summary(player.game)
    assert (replay.state, replay.won, replay.cut) == (replay_file.state_hash(game), game.won, False)


@pytest.mark.parametrize("mode", MODES)
def test_any_input_plays_back_wherever_it_stops(mode):
    for seed in range(12):
        player = Player(mode, seed=seed, countdown=seed % 3 * 45)
        assert_plays_back(player)
        for events in (1, 20, 300):
            player.mash(events)
            assert_plays_back(player)


def test_a_wasteful_marathon_fits():
    player = Player("marathon", seed=1).play(1000)
    assert player.game.won
    assert 9 * player.game.score.pieces < len(player.recorder.input()) < CAPACITY
    assert_plays_back(player)


@pytest.mark.parametrize("gap", [15, 16, 17, 1007, 1008, 1023, 1024, 3000])
def test_long_gaps_are_exact(gap):
    player = Player("custom", [10, 20, 1, 1, 1, 5, 1, 2000])
    for key in (keys.LEFT, keys.HARD_DROP):
        player.wait(gap)
        player.tap(key)
    assert_plays_back(player)


@pytest.mark.parametrize("slack", range(9))
def test_past_the_limit_the_game_plays_on_and_the_replay_is_cut(slack):
    player = Player("custom", [10, 20, 1, 1, 1, 5, 1, 2000, 1]).play(3)
    while len(player.recorder.input()) < CAPACITY - 6 - slack:
        player.release(keys.LEFT)
    player.wait(200)
    player.game.handling.das = 3
    player.recorder.note_handling()
    player.play(8)
    data = player.pack()
    replay = replay_file.unpack(data)
    assert replay.cut and replay.pieces == 8 and len(data) <= replay_head.MAX_SIZE
    assert played_back(data).game.score.pieces in (3, 4)


def test_unchanged_handling_takes_no_room():
    player = Player("sprint")
    before = bytes(player.recorder.input())
    player.recorder.note_handling()
    assert player.recorder.input() == before


@pytest.mark.parametrize("ticks", [0, 30, 500])
def test_a_resumed_recording_is_the_same_as_an_unbroken_one(ticks):
    unbroken, resumed = Player("ultra"), Player("ultra")
    for player in unbroken, resumed:
        player.wait(ticks)
    for _ in range(3):
        resumed.recorder = Recorder(resumed.game, bytes(resumed.recorder.dump()))
        for player in unbroken, resumed:
            player.mash(30)
    assert resumed.pack() == unbroken.pack()


def test_a_dump_that_is_not_this_games_cuts_the_replay():
    player = Player("marathon").play(5)
    stale = bytes(player.recorder.dump())
    good = bytes(player.play(6).recorder.dump())
    foreign = bytes(Player("marathon", seed=2).play(6).recorder.dump())
    noise = [random.Random(size).randbytes(size) for size in (1, 18, 19, 500, 8019, 20_000)]
    for dump in [b"", stale, foreign, good[:-1], *noise]:
        player.recorder = Recorder(player.game, dump)
        player.tap(keys.LEFT)
        assert replay_file.unpack(player.pack()).cut
        assert played_back(player.pack()).clock == 0
        assert Recorder(player.game, bytes(player.recorder.dump())).cut


def test_a_finished_playback_stands_still():
    playback = played_back(Player("sprint").play(3).pack())
    before = summary(playback.game)
    assert playback.step()
    assert summary(playback.game) == before
