"""Left alone: the demo, dimming and sleep."""

import pytest

from stackwell.engine import keys
from tests.lifecycle.pocket import first_quick
from tests.saves.games import state_of

DEMO_SECONDS, DIM_SECONDS, SLEEP_SECONDS = 20, 60, 120


def skip_to(device, seconds):
    """Half a second short of that much idleness, without the wait."""
    device.shell.idle.ticks = seconds * 60 - 30


@pytest.mark.long
def test_pause_dims_after_a_minute_and_sleeps_after_two(device):
    device.start()
    device.pause()
    dimmed = device.wait_for(lambda: device.panel.brightness < 1, 200_000, 250)
    dark = dimmed + device.wait_for(lambda: not device.panel.lit, 200_000, 250)
    assert (dimmed, dark) == pytest.approx((DIM_SECONDS * 1000, SLEEP_SECONDS * 1000), abs=600)


@pytest.mark.parametrize("seconds", [DIM_SECONDS, SLEEP_SECONDS])
@pytest.mark.parametrize("board", first_quick("picosystem sprig"))
def test_the_waking_press_does_nothing_else(switch_on, board, seconds):
    device = switch_on(board)
    game = device.start()
    device.pause()
    state, picture = state_of(game), device.panel.pixels().copy()
    skip_to(device, seconds)
    device.leave_alone(1)
    assert device.panel.brightness < 0.1 and device.panel.lit == (seconds == DIM_SECONDS)
    assert not device.sounds(device.ms - 400, device.ms)
    device.tap("a", 600, 100)
    assert (device.screen, device.panel.brightness, state_of(game)) == ("pause", 1, state)
    assert (device.panel.pixels() == picture).all()
    device.click("a")
    assert device.screen == "play"


def test_a_game_in_play_never_dims(device):
    device.start()
    skip_to(device, DIM_SECONDS)
    device.leave_alone(1)
    assert device.panel.brightness == 1


@pytest.mark.long
def test_the_demo_plays_silently_and_leaves_no_trace(switch_on):
    device = switch_on("picosystem")
    device.start()
    device.do(keys.HARD_DROP)
    device.quit()
    files, writes = device.files(), len(device.flash_stalls)
    waited = device.wait_for(lambda: device.screen == "demo", 30_000, 100)
    assert waited == pytest.approx(DEMO_SECONDS * 1000, abs=1000)
    device.leave_alone(0.3)
    assert device.shows("DEMO")
    device.leave_alone(5)
    assert device.game.score.pieces >= 10 and not device.sounds(device.ms - 5000, device.ms)
    device.assert_fresh()
    device.click("a")
    assert (device.files(), len(device.flash_stalls)) == (files, writes)
    assert device.go_on().score.pieces == 1
    device.run(2000)
    assert device.sounds(device.ms - 2000, device.ms)


def test_any_button_ends_the_demo_and_does_nothing_else(device):
    title = device.panel.pixels().copy()
    for button in device.board.buttons:
        skip_to(device, DEMO_SECONDS)
        device.wait_for(lambda: device.screen == "demo", step_ms=50)
        device.tap(button, 500, 20)  # long enough to repeat
        assert device.screen == "title" and (device.panel.pixels() == title).all(), button


@pytest.mark.parametrize("seconds", [DIM_SECONDS, SLEEP_SECONDS])
def test_one_press_brings_the_title_back_from_a_dark_demo(device, seconds):
    skip_to(device, DEMO_SECONDS)
    device.wait_for(lambda: device.screen == "demo", step_ms=50)
    skip_to(device, seconds)
    device.run(1000)
    assert device.panel.brightness < 0.1
    device.tap("a", 40, 400)
    assert device.shows("PLAY MARATHON") and device.panel.brightness == 1
