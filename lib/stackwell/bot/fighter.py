"""The computer's play in Versus. It sees its own well, hold, previews and incoming rows.

Each tick grants it a fixed number of slices of thought. So its keys depend on the ticks alone,
and not on when in a frame the slices are done.
"""

from stackwell.bot.planner import Planner
from stackwell.engine import keys
from stackwell.engine.game import FALLING
from stackwell.engine.scoring import MAX_COUNT
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.bot.levels import Level
    from stackwell.engine.game import Game

NO_KEY = const(-1)


class Fighter:
    """Each tick: tap what `next_key` gives, then `think` until it returns False."""

    STATE = (
        ("piece_number", -1, MAX_COUNT),
        ("threat", 0, MAX_COUNT),
        ("granted wait", 0, 999),
        ("x", -2, 9),
        ("state", 0, 3),
        ("planned holds spins", 0, 1),
    )

    def __init__(self, game: "Game", level: "Level") -> None:
        self._game = game
        style, self._slices, self._pause, self._pace, self._noise, safe_height = level
        self._planner = Planner(game, style, safe_height)
        self.piece_number = -1  # of the piece that it is playing
        self.threat = 0  # the rows that were incoming when that piece entered
        self.granted = self._slices_done = 0  # slices; a loaded game does them again
        self.wait = self.x = self.state = 0
        self.planned = self.holds = self.spins = False

    def forget(self) -> None:
        """The well has been emptied for a new round."""
        self.piece_number = -1
        self.planned = True

    def next_key(self, incoming: int) -> int:
        """The key to press and release now, or NO_KEY."""
        game = self._game
        if game.phase != FALLING:
            return NO_KEY
        if game.score.pieces != self.piece_number:
            self.piece_number = game.score.pieces
            self.threat = incoming
            self.planned = False
            self.granted = self._slices_done = 0
            self.wait = self._pause
        if self.wait:
            self.wait -= 1
        if not self.planned:
            self.granted += self._slices
        if self.wait or not self.planned:
            return NO_KEY
        key = self._steer()
        self.wait = 1 if key == keys.SOFT_DROP else self._pace
        return key

    def think(self) -> bool:
        """Do one of the slices that it has been granted, and say whether there was one."""
        if self.planned or self._slices_done == self.granted:
            return False
        planner = self._planner
        if self._slices_done:
            planner.step()
        else:
            planner.begin(self.threat, self._noise)
        self._slices_done += 1
        if not planner.busy:
            self.planned = True
            self.holds, self.spins = planner.holds, planner.spins
            self.state, self.x = planner.state, planner.x
        return True

    def _steer(self) -> int:
        game = self._game
        piece = game.piece
        if self.holds:
            self.holds = False
            return keys.HOLD
        if piece.state != self.state:
            return keys.ANTICLOCKWISE if self.state - piece.state & 3 == 3 else keys.CLOCKWISE
        if piece.x != self.x:
            dx = 1 if piece.x < self.x else -1
            if game.grid.fits(piece.pose.frame, piece.x + dx, piece.y):
                return keys.RIGHT if dx > 0 else keys.LEFT
        elif self.spins:
            if piece.y > piece.floor:
                return keys.SOFT_DROP
            self.spins, self.state = False, 2
            return self._steer()
        return keys.HARD_DROP
