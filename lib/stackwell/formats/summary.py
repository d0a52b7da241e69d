"""The start of a saved game: enough to show it in a menu, without loading the engine."""

from stackwell.formats.envelope import Reader, require
from stackwell.portable import const
from stackwell.profile.options import MODE_NAMES

HEAD = "<BBBIIIH"  # mode, width, height, score, lines, ticks, how many cells follow

# The engine's limits, repeated because it is not loaded at boot.
_ROWS = const(40)
_LAST_KIND = const(13)
_MAX_SCORE = const(99_999_999)
_MAX_LINES = const(999_999)
_MAX_TICKS = const(21_599_999)


class Summary:
    """`cells` is the visible well as in a Grid: cell (x, y) is `cells[y * width + x]`."""

    def __init__(self, payload: memoryview) -> None:
        reader = Reader(payload)
        mode, width, height, score, lines, ticks, count = reader.unpack(HEAD)
        require(mode < len(MODE_NAMES) and 6 <= width <= 13 and 13 <= height <= 20)
        require(score <= _MAX_SCORE and lines <= _MAX_LINES and ticks <= _MAX_TICKS)
        require(count <= width * _ROWS)
        cells = bytes(reader.take(count))
        for cell in set(cells):
            require(not cell or 0 < cell & 0x0F <= _LAST_KIND)
        self.mode: str = MODE_NAMES[mode]
        self.width: int = width
        self.height: int = height
        self.score: int = score
        self.lines: int = lines
        self.ticks: int = ticks
        self.cells: bytes = (cells + bytes(width * height))[: width * height]
