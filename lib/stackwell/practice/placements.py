"""A placement, as finesse counts them, is `(kind - 1) * 40 + state * 10 + leftmost column`.

Of the states that look alike, only the first counts. That leaves 162 placements.
"""

from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.piece import Piece
    from stackwell.engine.shapes import Pose

_WIDTH = const(10)
_STATES = b"2441242"  # that look unlike, by kind


def kind_of(placement: int) -> int:
    return placement // 40 + 1


def pose_of(placement: int) -> "Pose":
    return shapes_of(STANDARD)[placement // 40].poses[placement // 10 & 3]


def x_of(placement: int) -> int:
    """Of its box."""
    return placement % 10 - _left(pose_of(placement))


def placement_of(piece: "Piece") -> int:
    """Allocates nothing."""
    row = piece.shape.kind - 1
    return row * 40 + piece.state % (_STATES[row] & 15) * 10 + piece.x + _left(piece.pose)


def _left(pose: "Pose") -> int:
    left = 3
    for cell in pose.cells:
        left = min(left, cell & 3)
    return left


def all_placements() -> "list[int]":
    found: list[int] = []
    for first in range(0, 40 * len(_STATES), 10):
        if first // 10 & 3 < _STATES[first // 40] & 15:
            width = len({cell & 3 for cell in pose_of(first).cells})
            found.extend(range(first, first + _WIDTH + 1 - width))
    return found
