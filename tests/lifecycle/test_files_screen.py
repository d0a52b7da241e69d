"""The three save slots."""

import pytest

from stackwell.engine import keys
from tests.saves.games import state_of


@pytest.fixture
def saved(device):
    """A game in slot 2, with the Files screen open over its pause."""
    device.start(seed=3)
    game = device.play(6)
    device.pause()
    device.choose("FILES", "2")
    return game


def test_a_slot_shows_mode_score_and_well(device, saved, switch_on):
    device = switch_on()
    device.choose("FILES")
    assert device.labels == ["1  EMPTY", "2  MARATHON", "3  EMPTY"]
    assert device.shows(f"SCORE {saved.score.total}")
    [(x, y)] = device.find("2  MARATHON")
    beside = device.panel.pixels()[y - 12 : y + 36, 8:x]
    assert sum((beside == colour).sum() for colour in piece_colours(device)) == 4 * saved.grid.count


def piece_colours(device):
    return set(device.shell.display.theme.colours[device.module("stackwell.gfx.theme").PIECES :])


def test_a_loaded_game_goes_on_and_sets_no_record(device, saved, switch_on, rerun):
    state = state_of(saved)
    device.click("b")
    device.choose("RESUME")
    device.do(keys.HARD_DROP)
    device.quit()
    device.choose("FILES", "2", "LOAD")
    assert device.shows("THE INTERRUPTED GAME IS LOST")
    device.choose("LOAD")
    assert state_of(device.game) == state

    device = switch_on()  # it is the interrupted game now, and still counts for nothing
    assert state_of(device.go_on()) == state
    device.await_play()
    game = device.lose()
    assert device.labels == ["RETRY", "MORE", "WATCH", "KEEP", "TITLE"]
    assert not any(device.shell.profile.tables.values())
    assert set(device.files()) >= {"game2.sav", "last.replay"}
    assert "best-marathon.replay" not in device.files()
    assert rerun(device.folder / "last.replay")["score"] == game.score.total


@pytest.mark.long
def test_a_slot_that_fails_to_load_does_not_count_the_interrupted_game(device, saved, switch_on):
    device = switch_on()
    device.choose("FILES", "2", "LOAD")
    (device.folder / "game2.sav").write_bytes(device.files()["game2.sav"][:-1])
    device.choose("LOAD")
    assert device.line.label == "CONTINUE MARATHON"
    assert not any(device.shell.profile.totals)


def test_saving_in_a_slot_leaves_the_game_its_record(device, saved):
    device.click("b")
    device.choose("RESUME")
    device.lose()
    assert device.shows("NEW BEST")


def test_overwriting_asks_first(device, saved):
    old = device.files()["game2.sav"]
    device.click("b")
    device.choose("RESUME")
    saved = device.await_play()
    device.do(keys.HARD_DROP)
    device.pause()
    device.choose("FILES", "2", "SAVE OVER")
    assert device.shows("OVERWRITE?")
    device.click("a")
    assert device.files()["game2.sav"] == old
    device.choose("SAVE OVER", "OVERWRITE")
    assert device.files()["game2.sav"] == device.files()["game0.sav"] != old
    assert device.shows(f"SCORE {saved.score.total}")


def test_deleting_asks_first(device, saved):
    device.choose("2", "DELETE")
    device.click("a")
    assert "game2.sav" in device.files()
    device.choose("DELETE", "DELETE")
    assert "game2.sav" not in device.files() and device.shows("2  EMPTY")


@pytest.mark.long
def test_the_title_saves_the_interrupted_game_if_there_is_one(device):
    device.choose("FILES", "1")
    assert device.shows("PAUSE A GAME TO SAVE IT") and not device.files()
    device.click("b")
    device.start()
    device.quit()
    device.choose("FILES", "3")
    assert device.files()["game3.sav"] == device.files()["game0.sav"]
