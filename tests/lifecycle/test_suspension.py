"""A game that is paused at an awkward moment, and taken through the menus of home."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN
from stackwell.engine.text import summary
from tests.bot.pins import play_at_pins
from tests.device.handheld import SMALL
from tests.lifecycle.pocket import first_quick


@pytest.fixture
def device(switch_on):
    return switch_on(SMALL)


def through_the_menus(device):
    device.pause()
    device.choose("OPTIONS", "DAS")
    device.click("b")
    device.choose("FILES")
    device.click("a")
    if device.screen == "choices":
        device.choose("SAVE OVER", "OVERWRITE")
    device.click("b")
    device.choose("HELP")
    device.click("b")
    device.choose("RESUME")


@pytest.mark.parametrize("mode", first_quick("versus marathon classic squares"))
def test_the_replay_of_a_game_suspended_between_pieces_reruns_to_the_same_end(device, rerun, mode):
    device.start(mode, wait=False, **({"rounds": 2} if mode == "versus" else {}))
    device.ticks(20)
    through_the_menus(device)
    assert device.game.phase == COUNTDOWN
    game = device.await_play()
    if mode == "versus":
        while not game.mechanic.verdict:
            device.do(keys.HARD_DROP)
        through_the_menus(device)
        assert device.game.mechanic.verdict
    game = device.game
    device.top_out()
    device.wait_for(lambda: device.screen.endswith("results"), step_ms=50)
    again = rerun(device.folder / "last.replay")
    assert (again["field"], again["score"]) == (summary(game)["field"], game.score.total)


def test_a_race_still_shows_the_gap_to_the_best_run_after_the_options(device):
    game = device.start("ultra")
    device.do(keys.HARD_DROP)
    game.ticks = game.rules.time_limit - 5
    device.wait_for(lambda: device.screen == "results", step_ms=50)
    device.choose("RETRY")
    device.await_play()
    through_the_menus(device)
    assert b"VS BEST" in [card[0] for card in device.shell.screen.cards()]


@pytest.mark.parametrize("counts", [0, 1])
def test_after_the_options_play_goes_on_as_after_any_pause(device, counts):
    device.set_options({"resume_countdown": counts})
    device.start()
    through_the_menus(device)
    ticks = device.game.ticks
    device.ticks(10)
    assert (device.game.ticks == ticks) == counts


def test_restart_asks_first_on_a_full_flash_too(device):
    device.start()
    device.flash_faults.full = True
    device.pause()
    device.choose("RESTART")
    assert device.screen == "confirm" and device.line.hint == "THIS GAME IS LOST"


def test_the_tick_that_opens_pause_does_not_move_the_game(switch_on):
    """Or that tick could end the game, or a round, behind the menu."""
    device = switch_on()
    game = device.start()
    gestures = device.shell.screen.gestures
    gestures.pausing, ticks = 3, game.ticks  # as when the button for pause is kept down
    device.ticks(30)
    assert (device.screen, game.ticks) == ("pause", ticks)


def test_a_theme_that_finds_no_memory_leads_to_the_title(device):
    def no_room(name):
        raise MemoryError

    device.choose("OPTIONS")
    device.shell.hardware.open_theme = no_room
    device.click("a")
    device.wait_for(lambda: device.shows("NOT ENOUGH MEMORY"), step_ms=50)
    assert (device.screen, device.shell.themes.name) == ("title", "")
    device.start()


def test_a_power_cut_as_a_slot_is_loaded_never_counts_the_paused_game_twice(switch_on):
    device = switch_on(SMALL)
    device.start()
    through_the_menus(device)
    device.pause()
    paused, states = device.files()["game0.sav"], []
    device.flash_faults.on_write = lambda: states.append(device.files())
    device.choose("FILES")
    device.click("a")
    device.choose("LOAD", "LOAD")
    counted = [files for files in states if "records.sav" in files]
    assert counted and not [files for files in counted if files.get("game0.sav") == paused]


def test_a_game_that_is_suspended_in_a_clear_goes_on_with_it(device, rerun):
    game = device.start(seed=4)
    while not game.score.lines:
        play_at_pins(device, game.score.pieces + 1)
    through_the_menus(device)
    game = device.game
    assert game.phase == BETWEEN_PIECES
    device.lose()
    assert rerun(device.folder / "last.replay")["field"] == summary(game)["field"]
