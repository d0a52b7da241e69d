"""Rows of garbage, for the modes that feed them in from below. Adding one allocates nothing."""

from stackwell.engine.cells import GARBAGE, box_joins
from stackwell.engine.game import FALLING
from stackwell.engine.grid import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game


_rows: "list[bytes]" = []  # for the latest width: both sides of a match share them


class GarbageRows:
    def __init__(self, game: "Game") -> None:
        global _rows  # noqa: PLW0603
        self._game = game
        if len(_rows) != game.grid.width:
            runs = list(map(joined, range(game.grid.width)))
            _rows = [runs[x] + b"\0" + runs[-1 - x] for x in range(game.grid.width)]
        self.row_with_hole = _rows

    def add(self, count: int, hole: int) -> bool:
        """Push rows in under the stack, and the piece in play up as far as they overlap it.

        Returns False, changing nothing, if either could leave the hidden rows.
        """
        game = self._game
        grid, piece, in_play = game.grid, game.piece, game.phase == FALLING
        if (in_play and piece.y + piece.shape.size + count > ROWS) or not grid.lift(count):
            return False
        for y in range(count):
            grid.put_row(y, self.row_with_hole[hole], hole)
        game.locked_y = min(game.locked_y + count, ROWS)  # its flash rises with it
        if in_play:
            while not piece.fits():
                piece.y += 1
                piece.lowest += 1
            piece.floor = grid.landing(piece.pose, piece.x, piece.y)
            piece.touched_down |= piece.y == piece.floor
        return True


def joined(length: int) -> bytes:
    """A run of garbage cells that is drawn as one block."""
    run = bytearray(length)
    for x in range(length):  # a comprehension would deepen the stack, as a match is loaded
        run[x] = GARBAGE | box_joins(x, 0, length, 1)
    return bytes(run)
