"""What the built-in themes promise."""

import struct
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from stackwell.assets import look_data
from stackwell.engine.cells import LETTERS
from stackwell.gfx import looks
from stackwell.gfx import theme_format as form
from stackwell_host.assets.rtttl import WHOLE_NOTE
from stackwell_host.boards import DEFAULT_BOARD, board_names, load_board
from stackwell_host.sim.panel import to_rgb
from stackwell_host.themes.folder import BUILT_IN
from stackwell_host.themes.library import built_in_files, built_in_slugs
from stackwell_host.themes.reader import load_theme
from tests.themes.compiled import Compiled
from tools import gallery
from tools.theme_art import tiles

LUMA = (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    """The ratio that WCAG 2 defines."""
    levels = np.array((one, other)) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    darker, lighter = sorted(linear @ LUMA)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", board_names())
def test_together_they_take_at_most_500_kb_for_each_320x240_pixels(name):
    board = load_board(name)
    files = [look_data.DEFAULT_THEME, *built_in_files(board).values()]
    assert len(set(files)) >= 5
    screens = max(1, board.width * board.height / (320 * 240))
    assert sum(-(-len(file) // 4096) * 4096 for file in files) <= 500_000 * screens


@pytest.mark.parametrize("slug", ["default", *built_in_slugs()])
def test_text_can_be_read(slug):
    for stage in load_theme(BUILT_IN / slug).stages:
        palette = stage.palette
        for ground in (palette.background, palette.panel):
            assert contrast(palette.text, ground) >= 7
            assert min(contrast(ink, ground) for ink in (palette.dim, palette.accent)) >= 3


def test_the_high_contrast_theme_has_seven_to_one_everywhere():
    palette = load_theme(BUILT_IN / "contrast").stages[0].palette
    assert min(contrast(colour, palette.well) for colour in palette.cells.values()) >= 7
    inks = (palette.text, palette.dim, palette.accent, palette.line)
    assert min(contrast(ink, palette.panel) for ink in inks) >= 7


@pytest.mark.parametrize(("screen", "cell"), [((160, 128), 6), ((240, 240), 12)])
def test_patterns_differ_with_no_help_from_colour_or_brightness(screen, cell):
    theme = Compiled(BUILT_IN / "patterns", screen)
    assert theme.flags & form.UNJOINED and theme.flags & form.NO_RIM  # so the tile is all there is

    def pattern(letter, tone=looks.PLAIN):
        grey = to_rgb(theme.tile(LETTERS.index(letter), cell, tone)[:-1, :-1]) @ LUMA
        return grey < grey.max() - 40

    patterns = {letter: pattern(letter) for letter in "IJLOSTZXGV"}
    ghosts = [pattern(letter, looks.GHOST) for letter in "IJLOSTZ"]
    assert all(np.array_equal(ghost, ghosts[0]) for ghost in ghosts)
    for (one, marks), (other, others) in combinations((patterns | {"ghost": ghosts[0]}).items(), 2):
        assert np.mean(marks != others) >= 0.15, (one, other)


def test_the_richest_theme_uses_everything():
    theme = Compiled(BUILT_IN / "lanterns")
    assert theme.flags & form.SEE_THROUGH_WELL and theme.numbers(form.SLOTS)
    assert theme.numbers(form.FONT) == [0, 1]
    assert len(theme.numbers(form.STAGE)) == len(theme.numbers(form.PICTURE)) == 4
    assert not any(font.lacking for font in load_theme(BUILT_IN / "lanterns").fonts.values())


def test_its_tunes_are_whole_bars():
    tunes = load_theme(BUILT_IN / "lanterns").tunes.values()
    lengths = [sum(note.length for note in tune.melody.notes) for tune in tunes]
    assert lengths == [16 * WHOLE_NOTE, 12 * WHOLE_NOTE, 16 * WHOLE_NOTE]


def test_the_tiles_are_as_their_script_paints_them():
    for name, painted in tiles.paint_all().items():
        with Image.open(BUILT_IN / name) as saved:
            assert saved.tobytes() == painted.tobytes(), "run: python -m tools.theme_art"


@pytest.mark.parametrize("slug", built_in_slugs())
def test_the_firmware_loads_and_plays_each(slug):
    with gallery.start(slug, "sprig") as device:
        gallery.build_a_stack(device, pieces=2)
        shell = gallery.shell_of(device)
        assert shell.display.theme.name.lower() == slug and shell.screen.game.score.total > 0


def pictures():
    """Each with where it starts in its file."""
    for file in built_in_files(load_board(DEFAULT_BOARD)).values():
        count = struct.unpack_from(form.HEADER, file)[7]
        table = file[struct.calcsize(form.HEADER) :][: count * struct.calcsize(form.SECTION)]
        for tag, _, start, length in struct.iter_unpack(form.SECTION, table):
            if tag == form.PICTURE:
                yield start, file[start : start + length]


def test_no_pixels_of_a_picture_look_like_a_pointer_to_the_collector():
    pixels = b"".join(picture[3 * 512 :] for _, picture in pictures())
    assert len(set(pixels)) > 200 and 0x20 not in pixels


def test_pictures_start_on_a_word_so_that_the_chip_copies_them_quickly():
    starts = [start for start, _ in pictures()]
    assert starts and not any(start % 4 for start in starts)
