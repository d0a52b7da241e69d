"""Every text of LEARN fits, with the longest names of buttons, in every theme."""

import itertools

import pytest

from stackwell.engine import keys
from stackwell.practice.course import LESSONS
from stackwell_host.boards import load_board
from stackwell_host.themes.library import built_in_slugs
from tests.device.fit import Surveyor
from tests.learn.pupil import ALL, open_lesson, take, verdict
from tests.lifecycle.pocket import first_quick

BOARDS = ("waveshare_lcd_1_44", "sprig", "display_pack", "pico_game_boy", "picopad")
CASES = [f"{board}:{theme}" for board, theme in itertools.product(BOARDS, ["", *built_in_slugs()])]


def tour(device):
    """Yields at each screen."""
    for mode in range(12):
        device.choose("MODES")
        device.choose([item.label for item in device.shell.screen.menu.items if item.action][mode])
        yield
        device.click("b")
        device.click("b")
    device.shell.profile.new_faults[:] = bytes(65) + b"\x78" + bytes(214)  # the longest keys
    device.choose("LEARN")
    yield
    for label in device.labels[1:]:
        device.choose(label)
        yield
        device.click("b")
    device.choose("WEAK SPOTS", "DRILL")
    yield
    device.do(*[keys.CLOCKWISE] * 4, keys.HARD_DROP)
    yield
    for number in range(LESSONS + 4):
        open_lesson(device, number)
        yield
    open_lesson(device, LESSONS + 1)
    take(device, ".")
    verdict(device)
    yield
    device.pause()
    yield
    open_lesson(device, 5)
    for _ in range(2):
        take(device, ".")
        device.ticks(25)
        yield
    while device.shell.screen._is_showing:
        device.ticks(20)
        yield
    take(device, ALL[5].steps)
    verdict(device)
    assert device.game.won
    yield


@pytest.mark.parametrize("case", first_quick(CASES))
def test_every_text_fits(case):
    name, theme = case.split(":")
    board = load_board(name)
    with Surveyor((board.width, board.height), name) as device:
        if theme:
            device.use_theme(theme)
        if backdrop := device.shell.display.pen._backdrop:
            backdrop.fill = device._shape
        device.shell.display.make_blur = lambda: None
        device.text = lambda: [""]  # it paints no pixels to read
        assert not {fault for _ in tour(device) for fault in device.faults_on_every_line()}
