"""The player's own colour for a piece, in any theme."""

import numpy as np
import pytest

from stackwell.engine import keys
from stackwell_host.themes.library import built_in_slugs
from tests.device.handheld import SMALL, Handheld, assert_same


def strongest_channel(handheld, cells):
    """Of the mean colour of those cells of the well: 0 for red, 1 for green and 2 for blue."""
    layout, pixels = handheld.layout, handheld.picture().astype(int)
    size, floor = layout.cell, layout.well_y + layout.well_height
    left = [(floor - (y + 1) * size, layout.well_x + x * size) for x, y in cells]
    own = np.array([pixels[y : y + size - 1, x : x + size - 1] for y, x in left])
    return int(np.argmax([(own >> 11).mean(), (own >> 6 & 31).mean(), (own & 31).mean()]))


def choose_for_the_t(handheld, colour):
    handheld.pause()
    handheld.choose("OPTIONS", "COLOURS")
    handheld.adjust("T", colour)
    handheld.click("b", "b", "b")


@pytest.mark.parametrize("slug", ["", *built_in_slugs()])
def test_a_colour_shows_in_every_theme_and_in_every_stage(small, slug):
    small.use_theme(slug)
    game = small.play()
    for colour, channel in (("GREEN", 1), ("BLUE", 2)):
        choose_for_the_t(small, colour)
        small.set_well(pieces="T")
        assert strongest_channel(small, small.piece_cells()) == channel
        game.score.level = 15
    small.do(keys.HARD_DROP)
    small.assert_fresh()


def test_other_pieces_keep_the_themes_colours_and_reset_brings_all_back(small):
    def piece(letter):
        small.set_well(pieces=letter)
        return small.well().copy()

    small.play()
    t, s = piece("T"), piece("S")
    choose_for_the_t(small, "RED")
    assert_same(piece("S"), s)
    assert (piece("T") != t).sum() == 8  # the piece and its ghost
    small.pause()
    small.choose("OPTIONS", "COLOURS", "RESET")
    assert small.shell.screen.menu.items[5].value == "THEME"
    small.click("b", "b", "b")
    assert_same(piece("T"), t)


def test_it_outlasts_the_power(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.choose("OPTIONS", "COLOURS")
        handheld.adjust("T", "GREEN")
        handheld.click("b", "b")
    with Handheld(SMALL, data_dir=tmp_path) as handheld:
        handheld.play()
        handheld.set_well(pieces="T")
        assert strongest_channel(handheld, handheld.piece_cells()) == 1
