"""What the settings become in the compiled file."""

import zlib

import numpy as np
import pytest
from PIL import Image

from stackwell.assets import font_data, look_data
from stackwell.engine.cells import EMPTY, GARBAGE, LETTERS
from stackwell.gfx import looks
from stackwell.gfx import theme_format as form
from stackwell.sound import effects
from stackwell_host.assets.font import PLACEHOLDER, unpack_font
from tests.themes.compiled import Compiled

RED, GREEN, BLUE, WHITE = 0xF800, 0x07E0, 0x001F, 0xFFFF
SKY = {"a.png": Image.new("RGB", (8, 8), "red"), "b.png": Image.new("RGB", (8, 8), "blue")}


def strip(*colours, side=4):
    image = Image.new("RGB", (side * len(colours), side))
    for number, colour in enumerate(colours):
        image.paste(colour, (number * side, 0, (number + 1) * side, side))
    return image


def test_what_is_left_out_is_the_default(make):
    assert Compiled(make("[theme]\nname = Midnight")).file == look_data.DEFAULT_THEME


def test_the_header_has_the_length_and_checksum(make):
    file = Compiled(make("[background]\npicture = a.png", SKY)).file
    assert int.from_bytes(file[30:34], "little") == len(file)
    assert int.from_bytes(file[34:38], "little") == zlib.crc32(file[:34] + file[38:])


def test_panels_and_the_well_are_blended_into_palettes(make):
    ini = (
        "[colours]\npanel = blue\nwell = black\n"
        "[background]\npicture = a.png\npanel_opacity = 100%\nwell_opacity = 75%"
    )
    theme = Compiled(make(ini, SKY))
    assert [set(theme.picture(0, layer).flat) for layer in range(3)] == [{RED}, {BLUE}, {8 << 11}]
    assert theme.flags == form.SEE_THROUGH_WELL and theme.title == 0


@pytest.mark.parametrize("opacity", ["100%", "50%"])
def test_only_what_should_be_clear_is_clear(make, opacity):
    ini = f"[colours]\nwell = black\nI = black\n[background]\npicture=a.png\nwell_opacity={opacity}"
    theme, see_through = Compiled(make(ini, SKY)), opacity == "50%"

    def clear(tone, slot):
        return list(theme.inks(tone)[slot] == 0)

    assert clear(looks.ON_PANEL, 1) == clear(looks.ON_BACKGROUND, 1) == [True, False, False, False]
    assert clear(looks.PLAIN, 1) == [see_through, False, False, False]
    assert clear(looks.GHOST, 1) == [see_through, False, see_through, see_through]
    assert clear(looks.PLAIN, EMPTY) == [False, see_through, see_through, see_through]


def test_dithering_keeps_a_colour_that_the_panel_lacks(make):
    files = {"a.png": Image.new("RGB", (8, 8), (12, 0, 0))}  # between steps 1 and 2 of 31
    reds = Compiled(make("[background]\npicture = a.png", files)).picture() >> 11
    assert reds.mean() == pytest.approx(12 * 31 / 255, abs=0.1)


def test_each_stage_changes_the_one_before(make):
    ini = (
        "[background]\npicture = a.png\n[music]\none = c\ntwo = d\n"
        "[stage late]\nlevel = 9\ntext = lime\n"
        "[stage early]\nlevel = 5\npicture = b.png\ntune = two\n"
        "[stage last]\nlevel = 12\npicture = none\ntune = any\n"
    )
    theme = Compiled(make(ini, SKY))
    heads = [theme.head(stage) for stage in theme.numbers(form.STAGE)]
    none = form.NONE
    assert [head[:3] for head in heads] == [(0, 0, none), (5, 1, 1), (9, 1, 1), (12, none, none)]
    assert [head[7] == GREEN for head in heads] == [False, False, True, True]
    assert theme.numbers(form.PICTURE) == [0, 1] and (theme.picture(1) == BLUE).all()


@pytest.mark.parametrize("turn", [0, -90], ids=["row", "column"])
def test_tiles_by_shape_come_in_every_size_that_the_screen_uses(make, turn):
    tiles = strip("red", *["lime"] * 5, "blue").rotate(turn, expand=True)
    theme = Compiled(make("[blocks]\ntiles = t.png", {"t.png": tiles}))
    assert theme.numbers(form.TEXTURES) == [5, 6, 8] and not theme.numbers(form.SLOTS)
    for size in (5, 6, 8):
        shown = [set(theme.tile(LETTERS.index(letter), size).flat) for letter in "IJZ"]
        assert shown == [{RED}, {GREEN}, {BLUE}]
    assert theme.tile(GARBAGE, 6)[0, 0] == Compiled(make("")).inks(0)[GARBAGE, 2]


def test_tinting_turns_grey_into_the_piece_and_leaves_white(make):
    tile = Image.new("L", (2, 2), 128)
    tile.putpixel((0, 0), 255)
    theme = Compiled(make("[colours]\nJ=blue\n[blocks]\ntiles=t.png\ntint=yes", {"t.png": tile}))
    assert list(theme.tile(LETTERS.index("J"), 6)[0]) == [WHITE] * 3 + [BLUE] * 3


def test_the_strip_nearest_in_size_is_used(make):
    files = {"s.png": strip("red", side=6), "l.png": strip("blue", side=12)}
    theme = Compiled(make("[blocks]\ntiles = s.png, l.png", files))
    assert [theme.tile(1, size)[0, 0] for size in (5, 6, 8)] == [RED, RED, BLUE]


def test_random_tiles_serve_every_piece_and_nothing_else(make):
    files = {"t.png": strip("red", "lime", "blue")}
    theme = Compiled(make("[blocks]\ntiles = t.png\npick = random", files))
    slots = np.frombuffer(theme.sections[form.SLOTS, 0], np.uint8).reshape(16, 8)
    for kind in range(16):
        assert set(slots[kind]) == ({1, 2, 3} if EMPTY < kind < GARBAGE else {kind})
    assert [theme.tile(slot, 6)[0, 0] for slot in (1, 2, 3)] == [RED, GREEN, BLUE]


def test_a_small_font_with_few_glyphs_is_made_to_fit(make):
    sheet = "a 0 1\n## ### #\n## ### #\n"
    theme = Compiled(make("[font]\nlarge = f.txt", {"f.txt": sheet}))
    glyphs, default = unpack_font(theme.sections[form.FONT, 0]), unpack_font(font_data.LARGE)
    assert glyphs[ord("A")].rows == bytes((0, 0, 0, 0, 3, 3, 0, 0, 0, 0))
    assert glyphs[ord("B")] == default[PLACEHOLDER]
    assert len({glyphs[code].advance for code in b"0123456789"}) == 1
    assert all(glyphs[code].advance <= default[code].advance for code in default)


def test_an_effect_keeps_the_priority_of_the_one_it_replaces(make):
    theme = Compiled(make("[effects]\ngame over = c"))
    number = form.EFFECT_NAMES.split().index("GAME_OVER")
    assert theme.numbers(form.EFFECT) == [number]
    assert theme.sections[form.EFFECT, number][0] == effects.GAME_OVER[0]
