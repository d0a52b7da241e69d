"""A placement, as finesse counts them, is `(kind - 1) * 40 + state * 10 + leftmost column`.

Of the states that look alike, only the first counts. That leaves 162 placements. Nothing here
imports the engine, for which the menu that lists them has no room.
"""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.piece import Piece
    from stackwell.engine.shapes import Pose

_WIDTH = const(10)
_STATES = b"2441242"  # that look unlike, by kind

# Four cells for each kind and state, as hexadecimal `y << 2 | x` from the bottom left.
_CELLS = (
    b"0123048c........0124048924560159"  # I, J
    b"0126014804561589"  # L
    b"0145............01561458........"  # O, S
    b"0125045814561459"  # T
    b"12450459........"  # Z
)


def kind_of(placement: int) -> int:
    return placement // 40 + 1


def cells_of(placement: int) -> "list[int]":
    at = placement // 10 * 4
    return [int(chr(digit), 16) for digit in _CELLS[at : at + 4]]


def placement_of(piece: "Piece") -> int:
    """Allocates nothing."""
    row = piece.shape.kind - 1
    return row * 40 + piece.state % (_STATES[row] & 15) * 10 + piece.x + left_of(piece.pose)


def left_of(pose: "Pose") -> int:
    """The leftmost column of its box that holds a cell."""
    left = 3
    for cell in pose.cells:
        left = min(left, cell & 3)
    return left


def all_placements() -> "list[int]":
    found: list[int] = []
    for first in range(0, 40 * len(_STATES), 10):
        if first // 10 & 3 < _STATES[first // 40] & 15:
            width = 1 + max([cell & 3 for cell in cells_of(first)])
            found.extend(range(first, first + _WIDTH + 1 - width))
    return found
