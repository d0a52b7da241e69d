"""`stackwell boards new`, against simulated panels and once on the emulated chip."""

import dataclasses
import sys

import numpy as np
import pytest

from stackwell_host import cli
from stackwell_host.boards import board_names, load_board
from stackwell_host.boards.glass import Glass
from stackwell_host.errors import UserError
from stackwell_host.new_board import board_file, probe
from stackwell_host.new_board.cards import BLUE, GREEN, RED
from stackwell_host.new_board.interview import interview
from stackwell_host.sim import panel
from stackwell_host.sim.device import Device
from tests.boards.maker import Maker, bars_in, has_frame
from tests.support.board_answers import Obedient, answers_for_a_sprig

WIRING = load_board("pico_game_boy")
# The controller, and its glass's memory, size and origin.
GLASSES = {
    "st7789 240x240": ("st7789", (240, 320), (240, 240), (0, 0)),
    "st7789 240x240, low": ("st7789", (240, 320), (240, 240), (0, 80)),
    "st7789 135x240": ("st7789", (240, 320), (135, 240), (52, 40)),
    "st7789 172x320": ("st7789", (240, 320), (172, 320), (34, 0)),
    "st7789 240x280": ("st7789", (240, 320), (240, 280), (0, 20)),
    "st7789 240x320": ("st7789", (240, 320), (240, 320), (0, 0)),
    "st7735 exact": ("st7735", (128, 160), (128, 160), (0, 0)),
    "st7735 offset": ("st7735", (132, 162), (128, 160), (2, 1)),
    "st7735 128x128": ("st7735", (132, 132), (128, 128), (2, 1)),
    "st7735 128x128, tall memory": ("st7735", (132, 162), (128, 128), (2, 3)),
    "ili9341": ("ili9341", (240, 320), (240, 320), (0, 0)),
    "st7796": ("st7796", (320, 480), (320, 480), (0, 0)),
    "gc9107": ("gc9107", (128, 160), (128, 128), (0, 32)),
}
# A picture with no symmetry, drawn by the game's own driver.
PICTURE = """\
import stackwell_board as board
from stackwell_fw.wiring import open_panel
panel = open_panel(board)
panel.start()
for y in range(board.HEIGHT):
    row = b"".join((x + 67 * y).to_bytes(2, "big") for x in range(board.WIDTH))
    panel.send(0, y, board.WIDTH, 1, row)
panel.show()
"""


@pytest.fixture
def bench(monkeypatch, capsys, tmp_path):
    """`bench(parts)` gives a maker, whose `board_file()` is the outcome of the interview."""

    def set_up(parts):
        def said():
            maker.output += capsys.readouterr().out
            return maker.output

        def write_and_load():
            text = board_file.source(interview(probe.Probe(maker)))
            (tmp_path / "mine.py").write_text(text)
            said()
            return load_board(tmp_path / "mine.py")

        maker = Maker(parts, said)
        maker.output, maker.board_file = "", write_and_load
        monkeypatch.setattr("builtins.input", maker.answer)
        return maker

    return set_up


def assert_draws_right(board):
    with Device(board, main=PICTURE) as device:
        device.run(3000)
        ys, xs = np.indices((board.height, board.width))
        assert np.array_equal(device.panel.picture(), xs + 67 * ys)


@pytest.mark.parametrize("kind", GLASSES)
@pytest.mark.parametrize(
    "way", [0, *(pytest.param(way, marks=pytest.mark.long) for way in range(1, 8))]
)
def test_each_glass_is_found_however_it_is_mounted(bench, kind, way):
    controller, memory, size, origin = GLASSES[kind]
    way = (way + list(GLASSES).index(kind)) % 8
    glass = Glass(memory, size, origin, 90 * (way % 4), way > 3, way % 3 == 0, way % 2 == 0)
    parts = dataclasses.replace(
        WIRING, controller=controller, glass=glass, width=size[0], height=size[1]
    )
    made = bench(parts).board_file()
    assert_draws_right(dataclasses.replace(made, glass=glass))
    assert_draws_right(made)  # in the simulator, by the file's own GLASS


@pytest.mark.parametrize("name", [name for name in board_names() if not load_board(name).keyboard])
def test_a_built_in_boards_wiring_is_learnt_and_no_other_pin_driven(bench, name):
    parts = dataclasses.replace(load_board(name), launcher=None)
    maker = bench(parts)
    made = maker.board_file()
    for setting in ("width", "height", "x_offset", "y_offset", "invert", "buttons", "buzzer"):
        assert getattr(made, setting) == getattr(parts, setting), setting
    assert made.madctl & 0xE8 == parts.madctl & 0xE8  # the other bits change nothing seen
    assert maker.driven == {pin for use, pin in made.pins() if not use.startswith("LINK")}


def test_unusual_parts(bench):
    changes = {"cs": None, "reset": None, "backlight_active_low": True, "buzzer": 6}
    changes |= {"stick": (27, 26), "stick_invert": (False, True), "buttons_active_high": True}
    changes |= {"buttons": {"a": 3, "b": 2, "press": 9}, "hold_high": (12,)}
    made = bench(dataclasses.replace(WIRING, **changes)).board_file()
    assert {name: getattr(made, name) for name in changes} == changes
    assert (made.spi_mode, made.backlight_hz) == (3, None)


def test_long_wires_get_a_slower_clock(bench, monkeypatch):
    monkeypatch.setitem(panel.LIMITS, "st7789", panel.LIMITS["st7789"]._replace(max_hz=25e6))
    assert bench(WIRING).board_file().spi_hz == 21_000_000


def test_a_slip_is_explained_and_asked_again(bench, monkeypatch):
    monkeypatch.setattr(probe, "PATIENCE_S", 2)
    maker = bench(WIRING)
    maker.slips = {
        "Controller": ["ssd1306", ""],
        "Size": ["160x80", "480x320", "big"],
        "SCK": ["17", "34"],
        "DC": ["18", ""],
        "Which way": ["sideways", "up", "down"],
        "The pins that have": ["2", "2-6 9"],
        "Their names": ["up down left right a start", "up down left right a x"],
    }
    assert maker.board_file().buttons == WIRING.buttons
    for words in (
        *("does not drive the SSD1306", "from 128", "at most 240x320", "wire it to GP2, GP6"),
        *("place on the header", "GP18 is SCK already", "right angles", "no button 'start'"),
        "on GP9. Check the wiring",
    ):
        assert words in maker.output


def test_a_screen_that_stays_dark_gets_a_list_of_what_to_check(bench):
    maker = bench(WIRING)
    maker.answers |= {"SCK": "10", "MOSI": "11", "Which way": "none"}
    with pytest.raises(UserError, match="shows nothing in either SPI mode"):
        maker.board_file()


@pytest.mark.parametrize(
    ("words", "complaint"),
    [("new", "name the file"), ("new mine.txt", "with .py"), ("new old.py", "exists already")],
)
def test_a_bad_path_is_refused_before_any_question(tmp_path, monkeypatch, capsys, words, complaint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.py").write_text("mine")
    assert cli.main(["boards", *words.split()]) == 1
    assert complaint in capsys.readouterr().err and (tmp_path / "old.py").read_text() == "mine"


@pytest.mark.emulator
@pytest.mark.long
def test_on_the_emulator_it_writes_a_file_and_leaves_the_board_as_it_was(tmp_path):
    parts, files = load_board("sprig"), {"main.py": b"while True:\n    pass\n"}
    (tmp_path / "answers").write_text(answers_for_a_sprig())
    chip = Obedient(parts, files, tmp_path / "output")
    chip.run(300)
    command = [sys.executable, "-m", "stackwell_host", "boards", "new", str(tmp_path / "mine.py")]
    with (tmp_path / "answers").open() as stdin, chip.output.open("w") as stdout:
        assert chip.serve([*command, "--port", "{port}"], stdin=stdin, stdout=stdout) == 0
    made = load_board(tmp_path / "mine.py")
    assert (made.buttons, made.madctl, made.width) == (parts.buttons, parts.madctl, parts.width)
    assert has_frame(chip.panel.ram) and bars_in(chip.panel.ram) == [RED, GREEN, BLUE]
    assert chip.files() == files
