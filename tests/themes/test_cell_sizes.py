"""Tiles that were drawn for 12-pixel cells, in the 11-pixel cells of a well with a row above it."""

import numpy as np
from PIL import Image

from tests.themes.compiled import Compiled

RED, BLUE, WHITE = 0xF800, 0x001F, 0xFFFF


def test_pixel_art_keeps_its_colours_its_border_and_its_thin_lines(make):
    art = Image.new("RGB", (12, 12), "red")
    art.paste("blue", (1, 1, 11, 11))
    art.paste("white", (6, 1, 7, 11))  # where plain scaling would drop a column
    theme = Compiled(make("[blocks]\ntiles = a.png\nrim = no", {"a.png": art}), (240, 240))
    for size in (11, 12):
        tile = theme.tile(1, size)
        assert set(np.unique(tile)) == {RED, BLUE, WHITE}
        assert {*tile[0], *tile[-1], *tile[:, 0], *tile[:, -1]} == {RED}
        assert (tile == WHITE).sum() == size - 2
