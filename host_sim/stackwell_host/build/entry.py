"""What starts the game: main.py, or on a Thumby Color an entry in the maker's menu."""

import io

from PIL import Image, ImageDraw

from stackwell_host.boards import Board
from stackwell_host.build import layout

_ICON_SIZE = (40, 38)  # the menu scales an icon to 38 rows, and these rows need no padding
_CELL = 6
_STACK = ("..T...", ".TTT..", "......", "L....I", "LOO..I", "LOOZZI")
_COLOURS = {".": "#101226", "T": "#ff963c", "L": "#8080ff", "O": "#28d6aa"}
_COLOURS |= {"Z": "#4cbaff", "I": "#ff5874"}


def entry_files(board: Board) -> dict[str, bytes]:
    """By their paths on the device, with the one that is run last."""
    if board.launcher:
        return {layout.MENU_ICON: _icon(), layout.MENU_MAIN: layout.MAIN_SOURCE}
    return {layout.MAIN: layout.MAIN_SOURCE}


def _icon() -> bytes:
    """With a palette: the menu reads no BMP of 24 bits."""
    icon = Image.new("P", _ICON_SIZE, _COLOURS["."])
    pen = ImageDraw.Draw(icon)
    for row, cells in enumerate(_STACK):
        for column, cell in enumerate(cells):
            x, y = 2 + column * _CELL, 1 + row * _CELL
            pen.rectangle((x, y, x + _CELL - 2, y + _CELL - 2), _COLOURS[cell])
    file = io.BytesIO()
    icon.save(file, "BMP")
    return file.getvalue()
