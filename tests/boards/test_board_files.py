import ast
import dataclasses

import pytest

from stackwell_host.boards import DEFAULT_BOARD, board_names, load_board
from stackwell_host.cli import main
from stackwell_host.errors import UserError

PLAIN = """\
CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
INVERT = True
SPI = 0
SCK = 18
MOSI = 19
CS = 17
DC = 20
BACKLIGHT = 22
BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 8, "b": 9}
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        file = tmp_path / "my board.py"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_board(str(file))

    return load


def test_the_built_in_boards_are_there_with_the_default_first():
    others = "display_pack_2 ili9341 pico_game_boy picopad picosystem sprig waveshare_lcd_1_14"
    others += " display_pack display_pack_2_8 explorer_base waveshare_lcd_1_44"
    others += " picocalc thumby_color"
    assert board_names()[0] == DEFAULT_BOARD == "waveshare_lcd_1_3"
    assert set(others.split()) <= set(board_names())


@pytest.mark.parametrize("name", board_names())
def test_the_device_gets_every_setting_as_a_literal(name):
    board = load_board(name)
    lines = ast.parse(board.source()).body
    sent = {line.targets[0].id.lower(): ast.literal_eval(line.value) for line in lines}
    assert type(board)(**sent, glass=board.glass) == board


def test_text_stays_text(load):
    name = "x'\"); import os #\\"
    lines = ast.parse(load(PLAIN + f"NAME = {name!r}").source()).body
    assert ast.literal_eval(lines[1].value) == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_loads_however_it_was_saved(load, encoding):
    text = PLAIN + 'NAME = "Café"  # 3°\n'
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert load(saved) == dataclasses.replace(load(PLAIN), name="Café")


def test_a_file_can_start_from_a_built_in_board(load):
    board = load(
        f"from stackwell_boards.{DEFAULT_BOARD} import *\n"
        "_SPARE = 0\nBUZZER = _SPARE\nBUTTONS = BUTTONS | {'menu': 1}\nINIT = [(0xB7, [0x35])]"
    )
    assert (board.id, board.dc, board.buzzer) == ("my board", 8, 0)
    assert (board.buttons["menu"], board.buttons["a"]) == (1, 15)
    assert board.init == ((0xB7, b"\x35"),)


def test_a_file_with_no_glass_gets_the_usual_one(load):
    glass = load(PLAIN + "HEIGHT = 135\nMADCTL = 0x60").glass
    assert (glass.size, glass.origin, glass.turn) == ((135, 240), (52, 40), 90)


@pytest.mark.parametrize(("width", "height"), [(128, 128), (135, 240), (172, 320)])
def test_narrow_screens_are_taken(load, width, height):
    assert load(PLAIN + f"WIDTH = {width}\nHEIGHT = {height}").glass.size == (width, height)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("WIDTH = 127", "WIDTH is 127; it must be a whole number from 128 to 480"),
        ("HEIGHT = 481", "HEIGHT is 481; it must be a whole number from 128 to 480"),
        ("RESET = 4", r'GP4 is both RESET and BUTTONS\["left"\]'),
        ("HOLD_HIGH = [20]", "GP20 is both DC and HOLD_HIGH"),
        ("I2S = (10, 11, 9)", "GP9 is both .* I2S sd"),
        ("SCK = 10", "SPI 0 cannot use GP10 as SCK; use GP2 or GP6 or GP18 or GP22"),
        ("MISO = 1", "GP1 as MISO"),
        ("SPI = 1", "GP18 as SCK; set SPI = 0"),
        ("BUZZER = 7", "GP7 and BACKLIGHT on GP22 share PWM slice 3"),
        ("I2S = (10, 12, 13)", "ws is GP12.*use GP11"),
        ("BATTERY = (21, 3, 0, 3000, 4200)", "GP21, which has no ADC"),
        ("BATTERY = (26, 3, 0, 4200, 3000)", "raise full_mv"),
        ("BATTERY = 26", r"must be \(adc_pin, divider"),
        ("X_OFFSET = 1", r"X_OFFSET \+ WIDTH is 241, outside"),
        ("Y_OFFSET = 81", r"Y_OFFSET \+ HEIGHT is 321, outside"),
        ("WIDTH = 320", "swap the axes"),
        ("GLASS = {'origin': (9, 0)}", "GLASS .* outside"),
        ("GLASS = {'turn': 45}", "0, 90, 180 or 270"),
        ("GLASS = {'invert': True}", "did you mean inverted"),
        ("INIT = [(0x36, [0])]", "0x36.*MADCTL"),
        ("INIT = [(0xB7, [256])]", "256; it must be .* 0 to 255"),
        ("DC = 30", "DC is 30; it must be a GPIO number from 0 to 29"),
        ("DC = -1", "DC is -1"),
        ("DC = True", "DC is True"),
        ("DC = 'GP20'", "DC is 'GP20'"),
        ("DC = None", "DC is None"),
        ("BACKLITE = 1", "did you mean BACKLIGHT"),
        ("buzzer = 1", "did you mean BUZZER"),
        ("RST = 1", "did you mean RESET"),
        ("INVERT = true", "line 12: true is not defined; did you mean True"),
        ("CONTROLLER = 'st7798'", "one of 'st7789'"),
        ("CONTROLLER = 'ssd1306'", "does not drive the SSD1306: it has one colour.*ST7789"),
        ("CONTROLLER = 'ILI9488'\nWIDTH = 480", "does not drive the ILI9488: .*16-bit"),
        ("CONTROLLER = 'SH1106'\nHEIGHT = 64\nSDA = 0", "does not drive the SH1106"),
        ("STICK = (26, 21)", "STICK is on GP21, which has no ADC"),
        ("STICK = (26, 26)", "GP26 is both STICK x and STICK y"),
        ("STICK = (26, 27)", "STICK and BUTTONS both give up"),
        ("STICK_INVERT = True", r"must be \(x, y\)"),
        ("KEYBOARD = (7, 6)", "not an I2C block's SDA and SCL"),
        ("KEYS = {'x': 'c'}", "KEYS needs a keyboard"),
        ("KEYBOARD = (6, 7)\nKEYS = {'x': 'shift'}", "a letter, a digit or one of"),
        ("KEYBOARD = (6, 7)\nKEYS = {'x': 'c', 'y': 'C'}", "one key for x and y"),
        ("BUZZER_RIGHT = 11", "name the first in BUZZER"),
        ("BUZZER = 10\nBUZZER_RIGHT = 6", "GP6 and BACKLIGHT on GP22 share"),
        ("BUTTONS = BUTTONS | {'rihgt': 1}", "did you mean right"),
        ("BUTTONS = {'a': 1, 'a': 2}", "listed twice"),
        ("BUTTONS = {'a': 1, 'b': 2, 'x': 3}", "BUTTONS lacks y;"),
        ("LABELS = {'x': 'K'}", "not in BUTTONS"),
        ("NAME = 'two\\nlines'", "one line"),
        ("DC = (", "line 12"),
        ("DC = 1 + 'a'", "cannot be joined"),
        ("DC = Pin(20)", "line 12: a board file holds only"),
        ("from machine import Pin", "line 12: a board file holds only"),
        ("from stackwell_boards.sprog import *", "did you mean sprig"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(load, line, complaint):
    with pytest.raises(UserError, match=rf"^[^\n]*my board\.py: [^\n]*{complaint}[^\n]*$"):
        load(PLAIN + line)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "CONTROLLER, WIDTH.* must be set"),
        (b"\x89PNG\0\x81", "not a board file"),
        (b"#" * 70_000, "over 64 KB"),
    ],
    ids=["empty", "binary", "large"],
)
def test_what_is_no_board_file_is_refused(load, content, complaint):
    with pytest.raises(UserError, match=complaint):
        load(content)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("sprg", "did you mean sprig"), ("?", "choose from waveshare"), ("no.py", "cannot read")],
)
def test_an_unknown_board(name, complaint):
    with pytest.raises(UserError, match=complaint):
        load_board(name)


def test_the_command_lists_boards_and_prints_pins(capsys):
    assert main(["boards"]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert [row.split()[0] for row in rows[1:-3]] == board_names()
    assert main(["boards", "sprig"]) == 0
    assert "GP22  DC" in capsys.readouterr().out
