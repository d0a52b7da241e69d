"""The start of a saved game: enough to show it in a menu, without loading the engine."""

from stackwell.engine.cells import KIND
from stackwell.engine.game import MAX_TICKS
from stackwell.engine.grid import ROWS
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats.envelope import Reader, require
from stackwell.formats.mode_names import SUMMARY, read_mode


def read_part(version: int, reader: Reader) -> int:
    """What comes before the summary: the latest part of the recording that lies in flash, or 0."""
    return int(reader.unpack("<I")[0]) if version > 2 else 0


class Summary:
    """`cells` is the visible well as in a Grid: cell (x, y) is `cells[y * width + x]`."""

    def __init__(self, reader: Reader) -> None:
        self.mode = read_mode(reader)
        width, height, score, lines, ticks, count = reader.unpack(SUMMARY)
        require(4 <= width <= 13 and 13 <= height <= 20 and count <= width * ROWS)
        require(score <= MAX_SCORE and lines <= MAX_COUNT and ticks <= MAX_TICKS)
        self.all_cells = bytes(reader.take(count))  # to the last that is filled
        for cell in set(self.all_cells):
            require(not cell or cell & KIND)
        self.width: int = width
        self.height: int = height
        self.score: int = score
        self.lines: int = lines
        self.ticks: int = ticks
        self.cells: bytes = (self.all_cells + bytes(width * height))[: width * height]
