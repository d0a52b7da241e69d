"""Medals, records, STATS, WATCH and KEEP, and a match given up, by the buttons."""

import pytest

from stackwell.engine import keys
from stackwell.menus.wording import clock
from stackwell_host.records import report
from stackwell_host.user_data import Folder
from tests.bot.pins import play_at_pins
from tests.lifecycle.conftest import device, rerun, switch_on  # noqa: F401
from tests.merging.devices import Stored
from tests.merging.test_version_2 import played

# ruff: noqa: F811


def report_of(device):
    return report.read(Folder(device.data_dir))


def says(device, words):
    return any(words in line for line in device.text())


def play_out(device):
    game = play_at_pins(device)
    device.wait_for(lambda: "TITLE" in device.text(), step_ms=100)
    device.run(1000)  # the figure counts up
    device.ready()
    return game


def test_old_records_show_their_medals_in_modes(tmp_path, switch_on):
    Folder(tmp_path).write(played())
    device = switch_on()
    device.choose("MODES")
    assert says(device, "28164 TO BRONZE")
    device.point_at("SPRINT")
    assert {"0:12.70", "PLATINUM"} <= set(device.text())


def test_a_paused_race_is_marked_and_records_opens_on_its_table(tmp_path, switch_on):
    Stored(tmp_path).finish("sprint", (20,), ticks=60)
    device = switch_on()
    device.start("sprint", lines=20)
    device.play(2)
    device.pause()
    device.choose("RESUME")
    device.await_play()
    game = play_out(device)
    assert says(device, "PAUSED") and says(device, "S BEHIND YOUR BEST")
    device = switch_on()
    device.set_options({"sprint.lines": 100})
    device.choose("RECORDS")
    assert {"SPRINT 20", "2  AAA  PAUSED", clock(game.ticks)} <= set(device.text())
    assert [row["paused"] for row in report_of(device)["tables"]["sprint-20"]] == [False, True]


def test_stats_gives_the_mean_of_five_and_the_trend(tmp_path, switch_on):
    stored = Stored(tmp_path)
    for ticks in [6000] * 5 + [5400] * 5:
        stored.finish("dig", (18,), ticks=ticks, lines=18)
    stored.finish("dig", (18,), ticks=5400, lines=18, won=False)
    device = switch_on("sprig")
    device.choose("RECORDS", "STATS")
    assert {"DIG 18", "MEAN OF 5", "1:30.00", "10% BETTER"} <= set(device.text())
    device.click("right")
    assert {"PIECES/S", "0.60"} <= set(device.text())
    device.click("right")
    assert {"80%", "LEVEL"} <= set(device.text())
    device.assert_fresh()


def test_records_goes_round_every_mode_and_its_stats(device):
    device.choose("RECORDS")
    seen = []
    while "LIFETIME" not in device.text():
        seen.append(device.line.value)
        device.choose("STATS")
        assert says(device, "FINISH A GAME FIRST")
        device.click("b")
        device.point_at("MODE")
        device.click("right")
    assert {"MARATHON", "CUSTOM", "VERSUS"} <= set(seen) and says(device, "GAMES")


def test_a_game_that_is_no_best_can_be_kept_watched_and_deleted(tmp_path, switch_on, rerun):
    Stored(tmp_path).finish("marathon", score=50_000)
    device = switch_on()
    device.start()
    game = device.lose()
    device.choose("KEEP", "KEEP")
    kept = [name for name in device.files() if name.startswith("kept")]
    assert kept == ["kept-marathon-1.replay"]
    assert rerun(device.folder / kept[0])["score"] == game.score.total
    device.choose("WATCH")
    assert device.shell.screen.replay.seed == game.seed
    device.click("b")
    device.choose("DELETE", "KEPT MARATHON 1", "DELETE")
    assert kept[0] not in device.files() and "KEPT MARATHON 1" not in device.text()


def test_a_best_needs_no_keeping(device):
    device.start()
    device.lose()
    assert "WATCH" in device.text() and "KEEP" not in device.text()


@pytest.mark.long
def test_a_match_has_one_time_and_is_ranked_with_its_like(tmp_path, switch_on):
    Stored(tmp_path).finish("versus", (1, 1), ticks=60)
    device = switch_on("sprig")
    device.start("versus", level=1, rounds=2)
    game = play_out(device)
    assert game.won and says(device, clock(game.ticks)) and says(device, "BEST TIME")
    device.choose("TITLE", "RECORDS")
    assert {"VERSUS 1 TO 2", clock(game.ticks)} <= set(device.text())
    assert report_of(device)["wins"] == {"versus-1": [2, 0]}


@pytest.mark.parametrize("by_key", [False, True])
def test_to_restart_a_match_asks_and_counts_it_as_lost(switch_on, by_key):
    device = switch_on(extras=by_key)
    device.start("versus", level=1)
    device.do(keys.HARD_DROP)
    if by_key:
        device.click("key_retry")
        device.wait_for(lambda: says(device, "NEW GAME?"), step_ms=50)
    else:
        device.pause()
        device.choose("RESTART")
    assert says(device, "THIS MATCH COUNTS AS LOST") and not report_of(device)["wins"]
    device.choose("NEW GAME")
    assert report_of(device)["wins"] == {"versus-1": [0, 1]}
