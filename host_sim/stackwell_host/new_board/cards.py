"""Test cards, as rectangles in the controller's memory."""

from typing import NamedTuple

BLACK, WHITE, RED, GREEN, BLUE = 0x0000, 0xFFFF, 0xF800, 0x07E0, 0x001F


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int


Card = list[tuple[int, int, int, int, int]]  # x, y, width, height and colour


def arrow(screen: Area, *, along_x: bool) -> Card:
    """It points the way that x grows, or y, and stays in sight if the offsets are wrong."""
    # From the middle: where each bar starts along the arrow, its length, and half its breadth.
    bars = [(-24, 24, 4), *((2 * step, 2, 20 - 2 * step) for step in range(10))]
    x, y = screen.x + screen.width // 2, screen.y + screen.height // 2
    if along_x:
        return [(x + at, y - half, length, 2 * half, WHITE) for at, length, half in bars]
    return [(x - half, y + at, 2 * half, length, WHITE) for at, length, half in bars]


def square(screen: Area) -> Card:
    return [(screen.x + screen.width // 2 - 20, screen.y + screen.height // 2 - 20, 40, 40, RED)]


def margin(memory: Area, breadth: int, *, along_x: bool) -> Card:
    """The first columns of the memory, or the first rows, in green."""
    return [
        (0, 0, breadth, memory.height, GREEN) if along_x else (0, 0, memory.width, breadth, GREEN)
    ]


def frame(screen: Area) -> Card:
    """A white line on the outermost pixels, round bars of red, green and blue."""
    x, y, width, height = screen
    bar = width // 5
    return [
        (x, y, width, height, WHITE),
        (x + 1, y + 1, width - 2, height - 2, BLACK),
        *(
            (x + place * bar, y + height // 4, bar, height // 2, colour)
            for place, colour in enumerate((RED, GREEN, BLUE), 1)
        ),
    ]
