"""A maker's own parts, each in a board file on the simulator."""

import pytest

from stackwell.controls.pad import NAMES
from stackwell_host.boards import load_board
from stackwell_host.sim.device import Device
from tests.boards.test_picocalc import LISTENER
from tests.device.handheld import Handheld, assert_same

PLAIN = "from stackwell_boards.waveshare_lcd_1_3 import *\n"
STICK = "STICK = (26, 27)\nBUTTONS = {'a': 15, 'b': 17, 'x': 19, 'y': 21}\n"
ST7796 = """
from stackwell_boards._controllers import ST7796_SETUP
CONTROLLER = "st7796"
INIT = ST7796_SETUP
INVERT = False
GLASS = {}
"""


@pytest.fixture
def board(tmp_path):
    def load(lines):
        (tmp_path / "mine.py").write_text(PLAIN + lines)
        return load_board(tmp_path / "mine.py")

    return load


@pytest.mark.parametrize(
    "lines",
    [
        "BUTTONS_ACTIVE_HIGH = True",
        STICK,
        STICK + "STICK_INVERT = (True, True)\nBUTTONS_ACTIVE_HIGH = True",
        ST7796 + "WIDTH = 480\nHEIGHT = 320\nMADCTL = 0x28",
        ST7796 + "WIDTH = 320\nHEIGHT = 480\nMADCTL = 0x48",
    ],
    ids=["active high", "stick", "inverted stick", "480x320", "320x480"],
)
def test_it_plays(board, lines):
    with Handheld(board(lines)) as handheld:
        game = handheld.play()
        x = game.piece.x
        for button in ("left", "left", "right"):
            handheld.tap(button)
        assert game.piece.x == x - 1
        handheld.tap("x")
        handheld.tap("up")
        assert game.held and game.score.pieces == 1
        handheld.assert_fresh()
        assert handheld.shows("NEXT")


def test_an_st7796_s_usual_glass_shows_the_colours_of_the_default_board(board):
    square = board(ST7796 + "MADCTL = 0x48")
    with Handheld(square) as theirs, Handheld() as default:
        assert_same(theirs.panel.pixels(), default.panel.pixels())


@pytest.mark.parametrize("lines", ["BUTTONS_ACTIVE_HIGH = True", STICK])
def test_a_button_held_at_power_on_gives_the_repl(board, lines):
    with Device(board(lines)) as device:
        device.press("left")
        device.run(600)
        assert "REPL ON USB" in device.text() and "left" in " ".join(device.text()).lower()


@pytest.mark.parametrize("low", [False, True])
@pytest.mark.parametrize(("hz", "at_half"), [(1000, 0.25), (None, 1)])
def test_the_backlight_is_dark_until_the_title_and_after_the_game(board, low, hz, at_half):
    wired = board(f"BACKLIGHT_ACTIVE_LOW = {low}\nBACKLIGHT_HZ = {hz}")
    with Handheld(wired, boot=False) as handheld:
        handheld.run(50)
        assert handheld.panel.brightness == 0
        handheld.run(600)
        assert handheld.panel.brightness == 1
        handheld.choose("OPTIONS")
        handheld.adjust("BRIGHTNESS", "50%")
        assert handheld.panel.brightness == pytest.approx(at_half, abs=0.001)
        handheld.interrupt()
        assert handheld.panel.brightness == 0


def test_a_board_loads_only_its_own_drivers(board):
    def drivers(wired):
        with Handheld(wired) as handheld:
            loaded = {name.rpartition(".")[2] for name in handheld.module("sys").modules}
        return loaded & {"stick", "picocalc", "polled_buttons", "speaker_pair"}

    assert drivers(board("")) == set()
    assert drivers(board(STICK)) == {"stick", "polled_buttons"}
    assert drivers("picocalc") == {"picocalc", "polled_buttons", "speaker_pair"}


@pytest.mark.parametrize(
    ("tilts", "heard"),
    [
        ([(0.4, 0.4), (-0.4, -0.4)], ""),
        ([(0.6, 0), (0.4, 0), (0.55, 0), (0.3, 0)], "+right -right"),
        ([(-0.7, -0.3), (-0.7, -0.6), (-0.7, -0.75), (-0.8, -0.7)], "+left"),
        ([(-0.9, 0), (-0.4, 0.9), (0, 0)], "+left -left +down -down"),
        ([(0, 1), (0, -0.6), (0, 0.2), (0, 0)], "+down -down"),
        ([(-1, 0), *[(1, 0)] * 5], "+left -left +right"),
    ],
    ids=["dead zone", "hysteresis", "strays up", "rolls", "springs back", "reverses"],
)
@pytest.mark.parametrize("centre", [(0.5, 0.5), (0.46, 0.54)])
def test_a_stick_is_a_d_pad(board, tilts, heard, centre):
    """Each tilt lasts 10 ms."""
    with Device(board(STICK), main=LISTENER) as device:
        device.circuit.stick.centre = centre
        device.run(100)
        for tilt in tilts:
            device.circuit.stick.tilt = tilt
            device.run(10)
        edges = device.module("stackwell_board").heard
        assert " ".join(sign + NAMES[button] for sign, button in edges) == heard
