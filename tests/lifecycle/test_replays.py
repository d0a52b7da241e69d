"""Recording through the pins, and watching on the handheld."""

import pytest

from stackwell.engine import keys
from stackwell.engine.modes import MODES
from stackwell.engine.text import summary
from stackwell.replay.recorder import CAPACITY
from stackwell_host.cli import main
from stackwell_host.user_data import Folder
from tests.lifecycle.pocket import first_quick
from tests.replay.player import Player


def in_json(game):
    return summary(game) | {"cells": [list(cell) for cell in summary(game)["cells"]]}


@pytest.mark.parametrize("mode", first_quick(MODES))
def test_a_game_that_was_switched_off_keeps_its_recording(device, switch_on, rerun, mode):
    device.start(mode, seed=6, **{"level": 15} if mode == "classic" else {})
    device.play(4)
    device.tap("left", 300, 20)
    device.pause()
    device.choose("OPTIONS")
    device.adjust("DAS", "11 F")
    device.click("b", "b")
    device.press("right")  # and still down at the pause
    device.ticks(14)
    device.pause()

    device = switch_on()
    device.go_on()
    device.await_play()
    device.tap("left", 250, 20)
    game = device.lose()
    assert rerun(device.folder / "last.replay") == in_json(game)


@pytest.mark.long
def test_a_game_switched_off_in_its_first_countdown_keeps_its_recording(device, switch_on, rerun):
    device.start(wait=False)
    device.ticks(20)
    device.tap("a")
    device.pause()
    device = switch_on()
    device.go_on()
    device.await_play()
    game = device.lose()
    assert rerun(device.folder / "last.replay") == in_json(game)


def test_the_last_game_and_the_best_are_kept(device, switch_on, rerun):
    scores = []
    for pieces in 6, 0:
        device.start(seed=3)
        device.play(pieces)
        scores.append(device.lose().score.total)
        device.choose("TITLE")
    device = switch_on()
    device.choose("REPLAYS")
    assert device.labels == ["LAST GAME", "BEST MARATHON"] and scores[0] > scores[1]
    names = "best-marathon.replay", "last.replay"
    assert [rerun(device.folder / name)["score"] for name in names] == scores


@pytest.fixture
def watching(tmp_path, switch_on):
    def watching(replay, board="waveshare_lcd_1_3"):
        Folder(tmp_path).write({"last.replay": replay})
        device = switch_on(board)
        device.choose("REPLAYS", "LAST GAME")
        return device

    return watching


@pytest.mark.parametrize("board", first_quick("waveshare_lcd_1_3 sprig display_pack_2"))
def test_it_is_watched_at_three_speeds_and_paused(watching, board):
    device = watching(Player("marathon", countdown=0).play(15).pack(), board)
    faster, slower = ("right", "left") if "right" in device.board.buttons else ("x", "y")

    def speed_after(button):
        device.click(button)
        ticks = device.game.ticks
        device.ticks(20)
        return round((device.game.ticks - ticks) / 20)

    assert speed_after(faster) == 2 and device.shows("2X")
    assert speed_after(faster) == 4 and device.shows("4X")
    assert speed_after("a") == 0 and device.shows("PAUSED")
    speeds = [speed_after(button) for button in ("a", faster, slower, slower, slower)]
    assert speeds == [4, 4, 2, 1, 1]
    device.assert_fresh()
    device.click("b")
    assert device.screen == "replays"


@pytest.mark.long
def test_a_pause_is_named_even_over_a_call_out(watching, tmp_path):
    main(["bot", "--seed", "3", "--pieces", "25", "--record", str(tmp_path / "bot.replay")])
    device = watching((tmp_path / "bot.replay").read_bytes())
    device.wait_for(lambda: device.game.score.clears[3], 10_000, 50)
    device.ticks(10)
    assert device.shows("QUAD")
    device.click("a")
    device.ticks(2)
    assert device.shows("PAUSED") and not device.shows("QUAD")


def test_watching_ends_as_the_game_did_and_writes_nothing(device):
    device.start(seed=3)
    device.play(6)
    played = in_json(device.lose())
    device.choose("TITLE", "REPLAYS", "LAST GAME")
    writes = len(device.flash_stalls)
    device.click("right", "right")
    device.wait_for(lambda: device.shell.screen.finished, step_ms=50)
    assert in_json(device.game) == played and device.shows("GAME OVER")
    device.click("left")
    device.assert_fresh()
    device.click("a")
    assert (device.screen, len(device.flash_stalls)) == ("replays", writes)


def test_a_game_outlasts_its_recording(device, capsys):
    game = device.start(seed=3)
    device.do(keys.HARD_DROP)
    for _ in range(CAPACITY):  # through the pins, that much input would take minutes
        device.shell.screen.on_release(keys.LEFT)
    device.do(keys.HARD_DROP)
    device.lose()
    assert device.shows("NEW BEST") and len(device.files()["last.replay"]) <= 8192
    assert main(["replay", str(device.folder / "last.replay"), "--json"]) == 0
    assert f"is cut: it shows 1 of {game.score.pieces} pieces" in capsys.readouterr().err

    device.choose("TITLE", "REPLAYS", "LAST GAME")
    device.click("right", "right")
    device.wait_for(lambda: device.shell.screen.finished, step_ms=50)
    assert device.shows("EARLY") and device.game.score.pieces == 1
