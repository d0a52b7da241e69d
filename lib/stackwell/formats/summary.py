"""The start of a saved game: enough to show it in a menu, without loading the engine."""

from stackwell.engine.cells import KIND
from stackwell.engine.game import MAX_TICKS
from stackwell.engine.grid import ROWS
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats.envelope import Reader, require, require_known
from stackwell.modes.shared.names import NAMES

HEAD = "<BBBIIIH"  # mode, width, height, score, lines, ticks, how many cells follow


class Summary:
    """`cells` is the visible well as in a Grid: cell (x, y) is `cells[y * width + x]`."""

    def __init__(self, reader: Reader) -> None:
        mode, width, height, score, lines, ticks, count = reader.unpack(HEAD)
        require(4 <= width <= 13 and 13 <= height <= 20 and count <= width * ROWS)
        require_known(mode < len(NAMES) and NAMES[mode])
        self.mode: str = NAMES[mode]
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
