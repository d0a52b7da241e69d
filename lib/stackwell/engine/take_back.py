"""Undoes a rotation exactly, which a rotation the other way does not: kicks differ.

It lets a button that is half of a chord rotate at once, without waiting for the other half.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid
    from stackwell.engine.piece import Piece


class LastRotation:
    """The piece as it was before its latest rotation, if that is still `known`."""

    STATE = (
        ("known touched_down", 0, 1),
        ("state last_move", 0, 3),
        ("x y lowest x_after y_after", -4, 40),
        ("moves ground_ticks", 0, 255),
    )

    def __init__(self) -> None:
        self.known = self.touched_down = False
        self.state = self.last_move = self.x = self.y = self.lowest = 0
        self.x_after = self.y_after = self.moves = self.ground_ticks = 0

    def rotate(self, piece: "Piece", quarters: int) -> bool:
        self.state, self.last_move = piece.state, piece.last_move
        self.x, self.y = piece.x, piece.y
        self.lowest, self.touched_down = piece.lowest, piece.touched_down
        self.moves, self.ground_ticks = piece.moves & 255, piece.ground_ticks
        self.known = piece.rotate(quarters)
        self.x_after, self.y_after = piece.x, piece.y
        return self.known

    def take_back(self, piece: "Piece", grid: "Grid") -> bool:
        """The shifts and the fall since then are made again, as far as they go."""
        pose = piece.shape.poses[self.state]
        if not (self.known and grid.fits(pose.frame, self.x, self.y)):  # garbage may have risen
            return False
        self.known = False
        x, rows = self.x + piece.x - self.x_after, self.y_after - piece.y
        piece.pose, piece.state = pose, self.state
        piece.x, piece.y = self.x, self.y
        piece.floor = grid.landing(pose, self.x, self.y)
        piece.lowest, piece.touched_down = self.lowest, self.touched_down
        piece.last_move, piece.moves = self.last_move, self.moves
        piece.ground_ticks = max(piece.ground_ticks, self.ground_ticks)
        while piece.x != x and piece.shift(1 if x > piece.x else -1):
            pass
        piece.fall(max(rows, 0))
        return True
