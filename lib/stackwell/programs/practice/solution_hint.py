"""A drill's solution as outlines in the pieces' colours, a bag at a time. Allocates nothing."""

from stackwell.engine.game import FALLING, OVER
from stackwell.gfx.looks import GHOST
from stackwell.portable import const
from stackwell.practice.targets import NONE, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import TileMap
    from stackwell.gfx.skins import Skins
    from stackwell.practice.game import PracticeGame
    from stackwell.practice.targets import Targets
    from stackwell.view.view import View

_BAG = const(7)
_ONE_CELL = b"\0"


class SolutionHint:
    """The target of the piece in play is drawn cell by cell, which tells it from the ghost."""

    def __init__(self, game: "PracticeGame", targets: "Targets") -> None:
        self._game = game
        self._targets = targets
        self.wants_hold = False
        # Cells, x, y and kind of each outline, worked out once a piece rather than at each move.
        self._cells = [b""] * (_BAG + 4)
        self._places = bytearray(3 * (_BAG + 4))
        self._count = 0

    def update(self) -> None:
        """Call it when a piece has locked or entered."""
        game, targets = self._game, self._targets
        self._count = filled = 0
        first = NONE
        for at in range(len(targets.table) - SIZE, -1, -SIZE):
            if targets.kind(at):
                first = at
            else:
                filled += 1
        # After a miss it shows where that piece belonged. Off the solution it has nothing to say.
        has_just_missed = game.phase == OVER and filled == game.score.pieces - 1
        is_following = game.phase == FALLING and not game.strayed and first != NONE
        own = targets.ready_for(game.piece.shape.kind) if is_following or has_just_missed else NONE
        self.wants_hold = is_following and own == NONE and not game.hold_used
        if is_following:
            end = min((first // SIZE // _BAG + 1) * _BAG * SIZE, len(targets.table))
            for at in range(first, end, SIZE):
                if at != own and targets.is_open(at):
                    self._add(targets.pose(at).cells, targets.x(at), targets.y(at), at)
        if own != NONE:
            for cell in targets.pose(own).cells:
                x, y = targets.x(own) + (cell & 3), targets.y(own) + (cell >> 2 & 3)
                if not game.grid.blocked(x, y):
                    self._add(_ONE_CELL, x, y, own)

    def think(self, view: "View") -> bool:
        return False

    def stamp(self, cells: "TileMap", skins: "Skins") -> None:
        places, mark = self._places, self._game.mark
        for i in range(self._count):
            ink = skins.ink(places[3 * i + 2], mark) | GHOST
            cells.stamp(self._cells[i], places[3 * i] - 2, places[3 * i + 1] - 2, ink)

    def _add(self, cells: bytes, x: int, y: int, target: int) -> None:
        at = self._count
        self._count += 1
        self._cells[at] = cells
        self._places[3 * at] = x + 2
        self._places[3 * at + 1] = y + 2
        self._places[3 * at + 2] = self._targets.kind(target)
