"""Recording through the pins, and watching on the handheld."""

from pathlib import Path

import pytest

from stackwell.engine import keys
from stackwell.engine.modes import MODES
from stackwell.engine.text import summary
from stackwell.practice.advice import shortest_keys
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
    assert device.labels[:2] == ["LAST GAME", "BEST MARATHON"] and scores[0] > scores[1]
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
def test_it_is_watched_at_five_speeds_and_paused(watching, board):
    device = watching(Player("marathon", countdown=0).play(15).pack(), board)
    faster, slower = ("right", "left") if "right" in device.board.buttons else ("x", "y")

    def speed_after(button):
        device.click(button)
        ticks = device.game.ticks
        device.ticks(24)
        return round((device.game.ticks - ticks) / 6) / 4

    assert speed_after(faster) == 2 and device.shows("2X")
    assert speed_after(faster) == 4 and device.shows("4X")
    assert speed_after("a") == 0 and device.shows("PAUSED")
    speeds = [speed_after(button) for button in ("a", faster, *[slower] * 5)]
    assert speeds == pytest.approx([4, 4, 2, 1, 0.5, 0.25, 0.25], rel=0.1) and device.shows("1/4X")
    device.assert_fresh()
    device.click("b")
    assert device.screen == "replays"


@pytest.mark.parametrize("board", ["waveshare_lcd_1_3", "display_pack_2"])
def test_it_is_stepped_by_piece_and_practised_from(watching, board):
    device = watching(
        (Path(__file__).parents[1] / "replay/samples/sprint.replay").read_bytes(), board
    )
    forward, back = ("right", "left") if "right" in device.board.buttons else ("x", "y")
    game, seeker = device.game, device.shell.screen.seeker
    device.click("a")
    seen = []
    for _ in range(4):
        device.click(forward)
        seen.append((in_json(game), device.picture().tobytes()))
    assert game.score.pieces == 3
    for expected in seen[-2::-1]:
        device.click(back)
        assert (in_json(game), device.picture().tobytes()) == expected
    device.tap(forward, 1000, 100)
    assert game.score.pieces > 3

    device.click("b")
    device.choose("TO THE START")
    device.ticks(5)
    assert not game.score.pieces
    device.click("b")
    faults = seeker.finesse.faults
    device.choose("NEXT FAULT")
    device.ticks(10)
    assert seeker.finesse.faults > faults
    assert all(device.shows(word.decode()) for word in shortest_keys(seeker.finesse.latest))
    lit = device.well()[game.locked_y + game.locked_pose.bottom].copy()
    device.shell.screen.view.well.overlay = None
    device.fresh_redraw()
    assert (device.well()[game.locked_y + game.locked_pose.bottom] != lit).any()

    here = in_json(game)
    device.click("b")
    device.choose("PRACTISE HERE")
    assert device.screen == "practice"
    for key in "field", "piece", "hold", "next":
        assert in_json(device.game)[key] == here[key]


def test_side_panels_that_ran_out_of_time_are_drawn_though_the_replay_is_paused(watching):
    device = watching((Path(__file__).parents[1] / "replay/samples/sprint.replay").read_bytes())
    device.click("a")
    device.ticks(5)
    view = device.shell.screen.view
    view.set_label((b"LATE",))
    device.shell.frame.busy_us = 9000
    assert not view.draw()
    device.ticks(5)
    assert device.shows("LATE")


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
    game = device.game
    device.wait_for(lambda: device.screen == "menus", 10_000, 50)
    device.ready()
    assert in_json(game) == played and device.shows("PIECES/S") and device.shows("FAULTS")
    device.click("b")
    device.ticks(100)
    assert device.shows("GAME OVER")
    pieces = game.score.pieces
    device.click("left")
    device.ticks(30)
    assert game.score.pieces == pieces - 1 and not device.shows("GAME OVER")
    device.assert_fresh()
    device.click("right")
    device.ticks(100)
    assert in_json(game) == played and device.shows("GAME OVER")
    device.click("a", "a")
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
    device.wait_for(lambda: device.screen == "menus", step_ms=50)
    device.click("b")
    assert device.shows("EARLY") and device.game.score.pieces == 1
