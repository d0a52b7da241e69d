"""A drill's solution as outlines, a bag at a time. Allocates nothing."""

from stackwell.engine.game import FALLING, OVER
from stackwell.gfx.looks import LATER, TARGET
from stackwell.portable import const
from stackwell.practice.targets import NONE, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import TileMap
    from stackwell.practice.game import PracticeGame
    from stackwell.practice.targets import Targets
    from stackwell.view.view import View

_BAG = const(7)


class SolutionHint:
    """The target of the piece in play is bright, and the others are faint."""

    def __init__(self, game: "PracticeGame", targets: "Targets") -> None:
        self._game = game
        self._targets = targets
        self.wants_hold = False
        # Cells, x and y of each outline, worked out once a piece rather than at each move.
        self._cells = [b""] * (_BAG + 1)
        self._places = bytearray(2 * (_BAG + 1))
        self._count = 0
        self._own = NONE  # which of them is for the piece in play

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
                    self._add(at)
        self._own = NONE if own == NONE else self._count
        if own != NONE:
            self._add(own)

    def think(self, view: "View") -> bool:
        return False

    def stamp(self, cells: "TileMap") -> None:
        places = self._places
        for i in range(self._count):
            ink = TARGET if i == self._own else LATER
            cells.stamp(self._cells[i], places[2 * i] - 2, places[2 * i + 1] - 2, ink)

    def _add(self, target: int) -> None:
        at, targets = self._count, self._targets
        self._count += 1
        self._cells[at] = targets.pose(target).cells
        self._places[2 * at] = targets.x(target) + 2
        self._places[2 * at + 1] = targets.y(target) + 2
