"""What the game says of itself: each mode's lines, a first game's controls, and Freeze's key."""

import pytest

from stackwell.engine import keys
from stackwell.modes.shared.listing import all_modes
from tests.learn.pupil import take


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
def test_a_mode_explains_itself_before_it_starts_and_in_pause(switch_on, mode):
    lines = mode.about.replace("{freeze}", "PAUSE+S").split("\n")
    assert 2 <= len(lines) <= 3
    device = switch_on("sprig")
    device.choose("MODES", mode.name)
    assert device.text()[1 : 1 + len(lines)] == lines
    device.choose("START")
    device.pause()
    device.choose("HELP")
    assert device.text()[1 : 1 + len(lines)] == lines
    device.click("b")
    device.choose("RESUME")
    assert device.screen == "play"


def test_a_first_game_shows_each_control_until_it_is_used(switch_on):
    device = switch_on("waveshare_lcd_1_44")
    device.click("a")
    device.await_play()

    def shown():
        """On all its pages."""
        seen = set()
        for _ in range(4):
            device.ticks(180)
            seen |= {text for text in device.text() if text.endswith(":")}
        return seen

    assert shown() == {"MOVE L:", "MOVE R:", "ROTATE:", "DROP:", "LOWER:", "HOLD:", "PAUSE:"}
    device.do(keys.LEFT, keys.CLOCKWISE, keys.HOLD, keys.SOFT_DROP, keys.HARD_DROP)
    assert shown() == {"MOVE R:", "PAUSE:"}
    device.do(keys.RIGHT)
    device.ticks(3)
    assert not device.shows("MOVE R:") and device.shows("K0+K2")
    device.assert_fresh()
    device.pause()
    device.choose("RESUME")
    assert not shown()


def test_a_later_game_shows_no_controls(device):
    device.start()
    device.lose()
    device.click("a")
    device.await_play()
    assert not device.shows("MOVE L:") and not device.shows("ROTATE:")


def test_freeze_says_when_it_is_ready_and_which_button_fires_it(device):
    device.start("freeze")
    device.set_well("/".join(["XXXXXXXXX."] * 8), "II")
    take(device, "crrrr.")
    device.ticks(30)
    assert not device.shows("READY")
    take(device, "crrrr.")
    device.ticks(300)
    assert all(map(device.shows, ("READY:", "PAUSE+", "DOWN")))
    device.do(keys.MODE_KEY)
    device.ticks(3)
    assert device.game.score.frozen and not device.shows("READY")


def test_a_missed_drill_names_undo(device):
    device.choose("MODES", "PRACTICE")
    device.adjust("DRILL", "SPIN DOUBLE")
    device.choose("START")
    take(device, ".")
    device.ticks(5)
    assert all(map(device.shows, ("MISSED", "UNDO:", "PAUSE+", "LEFT")))
