"""A small picture to draw on. Its colours are places in `stackwell.menus.pictures`' palette."""

import itertools
import math
from collections.abc import Callable

from stackwell.gfx import theme
from stackwell.menus import pictures

CLEAR = 0
PANEL, WELL, LINE, TEXT, DIM, ACCENT = (
    getattr(theme, name) for name in ("PANEL", "WELL", "LINE", "TEXT", "DIM", "ACCENT")
)
# The pieces' colours, by what they are in the default theme.
RED, LIME, INDIGO, GREEN, PINK, ORANGE, BLUE = range(theme.PIECES, theme.PIECES + 7)
METAL = pictures.METAL
_LONGEST_RUN = 8

Point = tuple[float, float]


def dark(colour: int) -> int:
    """Of a piece's colour, or of the metal."""
    return colour + pictures.SHADED


def light(colour: int) -> int:
    return colour + 2 * pictures.SHADED


class Sheet:
    """Pixel (x, y) covers the square from there to (x + 1, y + 1)."""

    def __init__(self, width: int = pictures.SIZE, height: int = pictures.SIZE) -> None:
        self.rows = [[CLEAR] * width for _ in range(height)]

    def where(self, is_inside: Callable[[float, float], bool], colour: int) -> None:
        for y, row in enumerate(self.rows):
            for x in range(len(row)):
                if is_inside(x + 0.5, y + 0.5):
                    row[x] = colour

    def box(self, left: int, top: int, width: int, height: int, colour: int) -> None:
        self.where(lambda x, y: left < x < left + width and top < y < top + height, colour)

    def disc(self, centre_x: float, centre_y: float, radius: float, colour: int) -> None:
        self.where(lambda x, y: (x - centre_x) ** 2 + (y - centre_y) ** 2 <= radius**2, colour)

    def polygon(self, colour: int, *corners: Point) -> None:
        edges = list(itertools.pairwise((*corners, corners[0])))

        def is_inside(x: float, y: float) -> bool:
            crossings = sum(
                (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                for (x0, y0), (x1, y1) in edges
            )
            return crossings % 2 == 1

        self.where(is_inside, colour)

    def line(self, start: Point, end: Point, width: float, colour: int) -> None:
        (x0, y0), across, down = start, end[0] - start[0], end[1] - start[1]

        def is_near(x: float, y: float) -> bool:
            along = min(1, max(0, ((x - x0) * across + (y - y0) * down) / (across**2 + down**2)))
            return (x - x0 - along * across) ** 2 + (y - y0 - along * down) ** 2 <= width**2 / 4

        self.where(is_near, colour)

    def star(self, x: float, y: float, radius: float, colour: int) -> None:
        reaches = zip(range(0, 360, 36), itertools.cycle((radius, radius * 0.45)))
        turns = [(math.radians(angle), reach) for angle, reach in reaches]
        corners = [(x + reach * math.sin(at), y - reach * math.cos(at)) for at, reach in turns]
        self.polygon(colour, *[(round(x, 3), round(y, 3)) for x, y in corners])

    def glint(self, x: int, y: int, reach: int = 1, colour: int = TEXT) -> None:
        self.box(x - reach, y, 2 * reach + 1, 1, colour)
        self.box(x, y - reach, 1, 2 * reach + 1, colour)

    def block(self, x: int, y: int, size: int, colour: int) -> None:
        """Lit from the top left."""
        self.box(x, y, size, size, dark(colour))
        self.box(x, y, size - 1, size - 1, light(colour))
        self.box(x + 1, y + 1, size - 2, size - 2, colour)

    def blocks(self, left: int, top: int, size: int, rows: str) -> None:
        """Rows of pieces' letters, with G for garbage, between spaces."""
        for y, row in enumerate(rows.split()):
            for x, letter in enumerate(row):
                corner = left + x * size, top + y * size
                if letter == "G":
                    self.box(*corner, size, size, LINE)
                    self.box(*corner, size - 1, size - 1, DIM)
                elif letter != ".":
                    self.block(*corner, size, RED + "IJLOSTZ".index(letter))

    def bevel(self, colour: int) -> None:
        """Light the upper left edges of all that has that colour, and shade the lower right."""
        inside = {
            (x, y) for y, row in enumerate(self.rows) for x, it in enumerate(row) if it == colour
        }
        for x, y in inside:
            if not {(x + 1, y), (x, y + 1)} <= inside:
                self.rows[y][x] = dark(colour)
            elif not {(x - 1, y), (x, y - 1)} <= inside:
                self.rows[y][x] = light(colour)

    def mirror(self) -> None:
        """The right half becomes the left half's reflection."""
        for row in self.rows:
            half = len(row) // 2
            row[half:] = row[:half][::-1]

    def packed(self) -> bytes:
        """See `stackwell_fw.render.pictures`."""
        runs = [len(self.rows[0]), len(self.rows)]
        for row in self.rows:
            for colour, run in itertools.groupby(row):
                for left in range(len(list(run)), 0, -_LONGEST_RUN):
                    runs.append(colour << 3 | min(left, _LONGEST_RUN) - 1)
        return bytes(runs)
