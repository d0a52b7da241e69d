"""Reading the screen and walking its menus, as docs/simulator.md shows."""

import pytest

from stackwell_host.sim.device import Device
from tests.device.handheld import SMALL


@pytest.fixture
def device():
    with Device(SMALL, entropy=1) as device:
        yield device


def test_the_title_is_read_from_the_top_down(device):
    assert device.text() == []
    device.ready()
    words = device.text()
    assert words[0] == "STACKWELL" and words[1].startswith("PLAY")
    assert words.index("MODES") < words.index("OPTIONS") < words.index("RECORDS")


def test_a_new_screen_has_none_of_the_old_words(device):
    device.choose("opt")
    assert device.text()[0] == "OPTIONS" and "MODES" not in device.text()


def test_a_value_follows_its_label_and_its_changes(device):
    device.choose("MODES", "MARATHON")
    for level in "123":
        device.point_at("START LEVEL")
        words = device.text()
        assert words[words.index("START LEVEL") + 1] == level
        device.choose("START LEVEL")


def test_figures_in_play_are_read_as_they_change(device):
    device.choose("MODES", "MARATHON", "START")
    device.run(2500)
    device.tap("up")
    device.run(300)
    device.ready()
    score = device.shell.screen.game.score.total
    assert score and str(score) in device.text()


def test_a_missing_line_is_named_with_those_that_there_are(device):
    with pytest.raises(LookupError, match=r"TEA.*MODES"):
        device.choose("TEA")
    device.choose("PLAY")
    with pytest.raises(LookupError, match="no menu"):
        device.choose("MODES")


def test_a_board_with_no_pad_chooses_too():
    with Device("display_pack") as device:
        device.choose("RECORDS")
        assert device.text()[0] == "RECORDS"


def test_a_dark_screen_has_no_words_and_is_woken_to_choose(device):
    device.choose("MODES")
    device.run(121_000)
    assert device.text() == []
    device.choose("MARATHON")
    assert device.text()[0] == "MARATHON"
