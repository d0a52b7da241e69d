"""No text is clipped or overlaps, on any screen of any size from 128x128 to 480x320."""

import ast
import itertools
from pathlib import Path

import pytest

import stackwell
from stackwell.engine.modes import MODES
from tests.device.fit import Mark, Surveyor, faults_among
from tests.device.tour import name_of, tour

# Both sides of each width and height at which the layout changes, and the common panels.
WIDTHS = (128, 135, 160, 169, 172, 200, 239, 240, 280, 320, 480)
HEIGHTS = (128, 135, 160, 199, 200, 240, 320, 480)
QUICK = ((128, 128), (135, 240))
FOUR_BUTTONS = "waveshare_lcd_1_44"
SIZES = [
    pytest.param(size, id="{}x{}".format(*size), marks=() if size in QUICK else pytest.mark.long)
    for size in itertools.product(WIDTHS, HEIGHTS)
    if size != (480, 480)
]


def faults_of_tour(surveyor):
    found = set()
    for _ in tour(surveyor):
        found |= {f"{name_of(surveyor)}: {fault}" for fault in surveyor.faults_on_every_line()}
    return sorted(found)


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fits(size):
    with Surveyor(size) as surveyor:
        assert faults_of_tour(surveyor) == []


def test_every_screen_fits_with_the_longer_words_of_four_buttons():
    with Surveyor((128, 128), FOUR_BUTTONS) as surveyor:
        assert faults_of_tour(surveyor) == []


@pytest.mark.parametrize("size", SIZES)
def test_play_and_results_fit_in_every_mode_at_the_highest_score(size):
    found = set()
    with Surveyor(size) as surveyor:
        for mode in MODES:
            surveyor.module("stackwell.menus.new_game").start(surveyor.shell.navigation, mode)
            surveyor.ticks(2)
            surveyor.ready()
            game, view = surveyor.game, surveyor.shell.screen.view
            game.score.add(999_999 if game.rules.time_limit else 99_999_999)
            game.score.pieces, game.score.lines, game.ticks = 9999, 999, 59 * 3600
            view.call_out((b"T-SPIN", b"PERFECT", b"B2B", b"99 COMBO"))
            view.catch_up()
            found |= {f"{mode}: {fault}" for fault in surveyor.faults()}
            game.delay = 1
            game.end(True)
            surveyor.wait_for(lambda: name_of(surveyor).endswith("Results"), step_ms=100)
            surveyor.ready()
            for _ in range(3):
                found |= {f"{mode} results: {fault}" for fault in surveyor.faults_on_every_line()}
                if "MORE" in surveyor.labels:
                    surveyor.shell.screen.turn_page()
    assert sorted(found) == []


def notices():
    """Each text in capitals in kernel/ and store/, alone and after the longest file's name."""
    root = Path(stackwell.__file__).parent
    for path in [*root.glob("kernel/*.py"), *root.glob("store/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                text = node.value
                if text.isupper() and " " in text:
                    yield "SAVED GAME" + text if text[0] in " :" else text


@pytest.mark.parametrize("size", SIZES)
def test_every_notice_fits(size):
    with Surveyor(size) as surveyor:
        surveyor.choose("OPTIONS")
        for notice in notices():
            surveyor.shell.display.painter.set_notice(notice)
            assert not [fault for fault in surveyor.faults() if notice in fault]


@pytest.mark.parametrize(
    ("marks", "fault"),
    [
        ([Mark(100, 0, 130, 7, b"A")], "runs off"),
        ([Mark(0, 0, 30, 7, b"A..")], "cut short"),
        ([Mark(0, 0, 30, 7, b"A"), Mark(29, 6, 60, 13, b"B")], "overlaps"),
        ([Mark(0, 0, 20, 20), Mark(5, 5, 30, 12, b"A")], "overlaps"),
        ([Mark(5, 5, 30, 12, b"A"), Mark(0, 0, 20, 20)], "overlaps"),
    ],
)
def test_the_check_finds_each_kind_of_fault(marks, fault):
    assert fault in next(faults_among(marks, 128, 128))
