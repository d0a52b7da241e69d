"""Shapes, and the bit-shifted frames that the grid tests them by."""

from stackwell.engine.cells import JOIN_DOWN, JOIN_LEFT, JOIN_RIGHT, JOIN_UP, LETTERS

# A row of a shape table is a letter and its box, top row first. One picture is turned whole to
# make the other states; several are the states themselves, in clockwise order.
STANDARD = (
    "I ..../####/..../....",
    "J #../###/...",
    "L ..#/###/...",
    "O ##/##",
    "S .##/##./...",
    "T .#./###/...",
    "Z ##./.##/...",
)
EXTRA = (
    "D ##/..",
    "E .../###/...",
    "C #./##",
)


class Pose:
    """One shape in one state, with everything that play needs worked out in advance.

    frame      four bytes, one a row from the bottom of the box; bit x is column x
    cells      a byte a cell: joins | y << 2 | x
    underside  the cells with nothing of the piece beneath them, repeated to make four
    bottom     the lowest row of the box that holds a cell
    """

    def __init__(self, spots: bytes) -> None:
        """A spot is y << 2 | x."""
        rows, cells, underside = bytearray(5), bytearray(), bytearray()
        for spot in spots:
            rows[spot >> 2] |= 1 << (spot & 3)
        for spot in spots:
            cells.append(_joins(rows, spot & 3, spot >> 2) | spot)
            if not cells[-1] & JOIN_DOWN:
                underside.append(cells[-1])
        self.frame = bytes(rows)[:4]
        self.cells = bytes(cells)
        self.underside = (bytes(underside) * 4)[:4]
        self.bottom = min(spots) >> 2


class Shape:
    """A kind of piece: its four poses and the size of the box that they turn in."""

    def __init__(self, row: str) -> None:
        words = row.split()
        self.kind = LETTERS.index(words[0])
        self.size = words[1].count("/") + 1
        states = [_read_picture(picture) for picture in words[1:]]
        if len(states) == 1:
            for _ in range(3):
                states.append(_turned(states[-1], self.size))
        self.poses = [Pose(spots) for spots in states] * (4 // len(states))
        self.top = max(states[0]) >> 2


_made: "dict[str, Shape]" = {}


def shapes_of(table: "tuple[str, ...]") -> "list[Shape]":
    """A shape for each row. Those of the latest table are kept, so a retry starts at once."""
    for row in list(_made):
        if row not in table:
            del _made[row]
    for row in table:
        if row not in _made:
            _made[row] = Shape(row)
    return [_made[row] for row in table]


def _read_picture(picture: str) -> bytes:
    spots = []
    for y, line in enumerate(reversed(picture.split("/"))):
        for x, letter in enumerate(line):
            if letter == "#":
                if x | y > 3:
                    raise ValueError("a shape's box is at most 4 by 4")
                spots.append(y << 2 | x)
    return bytes(spots)


def _turned(spots: bytes, size: int) -> bytes:
    return bytes([size - 1 - (spot & 3) << 2 | spot >> 2 for spot in spots])


def _joins(rows: bytearray, x: int, y: int) -> int:
    """The last of the `rows` is empty, and serves for below the box and above it."""
    return (
        JOIN_LEFT * (rows[y] << 1 >> x & 1)
        | JOIN_RIGHT * (rows[y] >> x + 1 & 1)
        | JOIN_UP * (rows[y + 1] >> x & 1)
        | JOIN_DOWN * (rows[y - 1] >> x & 1)
    )


shapes_of(STANDARD)  # made on import, which the title does ahead of time
