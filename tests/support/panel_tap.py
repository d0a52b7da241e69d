"""The picture that a stream of SPI bytes leaves on a panel, with the time of every change.

This one is lenient and quick, for measuring. The simulator's panels are the strict ones.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

SET_COLUMNS, SET_ROWS, WRITE, WRITE_ON = 0x2A, 0x2B, 0x2C, 0x3C


class Change(NamedTuple):
    """A pixel took a new colour. Coordinates are the screen's, colours RGB565."""

    ns: float
    x: int
    y: int
    colour: int


class PanelTap:
    def __init__(self, size: tuple[int, int], offset: tuple[int, int]) -> None:
        self._width, self._height = size
        self._left, self._top = offset
        self.ram = np.zeros((self._height, self._width), np.uint16)
        self.changes: list[Change] = []
        self.logs_changes = True  # a long run is quicker, and far smaller, without
        self.log: list[tuple[float, int]] = []  # (ns, command)
        self.settings: dict[int, list[int]] = {}  # each command seen, with its latest arguments
        self.bytes = 0
        self.last_row = 0  # the latest row to be written from edge to edge, and when
        self.last_row_ns = 0.0
        self._command = 0
        self._high: int | None = None
        self._x = self._y = self._first_x = self._last_x = 0

    def feed(self, byte: int, is_data: bool, ns: float) -> None:
        self.bytes += 1
        if not is_data:
            self._begin(byte, ns)
        elif self._command not in (WRITE, WRITE_ON):
            self.settings.setdefault(self._command, []).append(byte)
        elif self._high is None:
            self._high = byte
        else:
            self._pixel(self._high << 8 | byte, ns)
            self._high = None

    def feed_many(self, data: NDArray[np.uint8], is_data: bool, ns: NDArray[np.float64]) -> None:
        """The same as `feed` for each byte at its time, but quick for pixels."""
        start = end = 0
        if is_data and self._command in (WRITE, WRITE_ON) and self._first_x <= self._last_x:
            start = int(self._high is not None)
            end = len(data) - (len(data) - start) % 2
        for at in range(start):
            self.feed(int(data[at]), is_data, float(ns[at]))
        if end > start:
            self.bytes += end - start
            self._pixels(data[start:end].view(">u2"), ns[start + 1 : end : 2])
        for at in range(end, len(data)):
            self.feed(int(data[at]), is_data, float(ns[at]))

    def image(self) -> Image.Image:
        pixels = self.ram.astype(np.uint32)
        red, green, blue = pixels >> 11, pixels >> 5 & 63, pixels & 31
        rgb = np.dstack([red * 255 // 31, green * 255 // 63, blue * 255 // 31])
        return Image.fromarray(rgb.astype(np.uint8))

    def _begin(self, command: int, ns: float) -> None:
        self._command, self._high = command, None
        self.log.append((ns, command))
        self.settings[command] = []
        if command == WRITE:
            self._first_x, self._last_x = self._span(SET_COLUMNS, self._left)
            self._x, self._y = self._first_x, self._span(SET_ROWS, self._top)[0]

    def _span(self, command: int, offset: int) -> tuple[int, int]:
        first_high, first_low, last_high, last_low = self.settings[command]
        return (first_high << 8 | first_low) - offset, (last_high << 8 | last_low) - offset

    def _pixel(self, colour: int, ns: float) -> None:
        x, y = self._x, self._y
        if 0 <= x < self._width and 0 <= y < self._height and self.ram[y, x] != colour:
            self.ram[y, x] = colour
            if self.logs_changes:
                self.changes.append(Change(ns, x, y, colour))
        if x == self._width - 1 and self._first_x == 0:
            self.last_row, self.last_row_ns = y, ns
        self._x, self._y = (x + 1, y) if x < self._last_x else (self._first_x, y + 1)

    def _pixels(self, colours: NDArray[np.uint16], ns: NDArray[np.float64]) -> None:
        places = self._x - self._first_x + np.arange(len(colours) + 1)
        rows, columns = np.divmod(places, self._last_x - self._first_x + 1)
        xs, ys = columns + self._first_x, rows + self._y
        self._x, self._y = int(xs[-1]), int(ys[-1])
        xs, ys = xs[:-1], ys[:-1]
        if self._first_x == 0 and len(ends := np.flatnonzero(xs == self._width - 1)):
            self.last_row, self.last_row_ns = int(ys[ends[-1]]), float(ns[ends[-1]])
        seen = np.flatnonzero((xs >= 0) & (xs < self._width) & (ys >= 0) & (ys < self._height))
        new = seen[self.ram[ys[seen], xs[seen]] != colours[seen]]
        self.ram[ys[new], xs[new]] = colours[new]
        if self.logs_changes:
            fields = (field[new].tolist() for field in (ns, xs, ys, colours))
            self.changes += map(Change, *fields)
