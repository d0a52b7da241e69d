"""Long recordings on the emulated chip, in the fullest heap and with the margin held back."""

import pytest

from bench.games import stored
from stackwell.engine.game import OVER
from stackwell.formats import replay_file
from stackwell.formats.input_file import move_to_flash
from stackwell.replay.recorder import CAPACITY, MAX_INPUT, Recorder
from stackwell.replay.session import Session
from stackwell_host.build.layout import DATA_FOLDER
from stackwell_host.replays.files import difference, rerun
from tests.replay.player import Player
from tests.soak.budgets import RICHEST_THEME
from tests.soak.handhelds import BOARD
from tests.soak.test_heap import tour_on_the_chip

pytestmark = [pytest.mark.emulator, pytest.mark.long]


def fidget(player, size):
    while len(player.recorder.input()) < size:
        player.tap(0)
        player.tap(1)


def long_game_files():
    parts = {}

    def write(name, *pieces):
        parts[f"{DATA_FOLDER}/{name}"] = b"".join(pieces)
        return True

    player = Player("freeze", [1, 0]).play(10)
    for _ in range(3):
        move_to_flash(player.recorder, write)
        fidget(player, 7000)
    session = Session("freeze", [1, 0], player.game)
    session.recording, session.part = bytes(player.recorder.dump()), player.recorder.part
    return stored(BOARD.buttons, RICHEST_THEME, session) | parts


def test_a_long_game_is_saved_ended_and_watched(report):
    def route(tour):
        tour.choose("CONTINUE")
        tour.pause()
        tour.choose("RESUME")
        tour.finish()
        tour.choose("REPLAYS", "LAST GAME")
        tour.wait(1000)
        assert tour.look.screen == "Watch"

    _, handheld = tour_on_the_chip(route, long_game_files(), report)
    content = handheld.chip.data("last.replay")
    replay = replay_file.unpack(content)
    game = rerun(replay)
    assert replay.size > 15_000 and not replay.cut and game.phase == OVER
    assert difference(replay, game) is None


def long_match_files():
    player = Player("versus", [5, 3])
    player.recorder = Recorder(player.game, capacity=MAX_INPUT)
    player.play(5)
    fidget(player, 2 * CAPACITY)
    files = stored(BOARD.buttons, RICHEST_THEME, None)
    return files | {f"{DATA_FOLDER}/last.replay": player.pack()}


def test_a_long_match_is_watched(report):
    files = long_match_files()
    tour, _ = tour_on_the_chip(lambda it: it.into_a_match("REPLAYS", "LAST GAME"), files, report)
    assert "Watch" in tour.screens
