"""The player: keeps a plan for the piece in play, and turns it into taps.

It sees what a person sees: the well, the piece, hold and the previews that the rules show.
"""

from stackwell.bot.search import FINE, Search
from stackwell.engine import keys
from stackwell.engine.game import FALLING
from stackwell.engine.grid import ROWS
from stackwell.engine.rules import TICK
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.piece import Piece
    from stackwell.engine.shapes import Shape

SLICES_PER_TICK = const(3)
NO_KEY = const(-1)

_EASY_PACE = const(3)  # ticks from tap to tap while gravity allows: slow enough to follow by eye
_STANDING_STILL = const(1_000_000)  # a row's time that is too long to matter

# What the search is for.
_NOTHING = const(0)
_THIS_PIECE = const(1)
_NEXT_PIECE = const(2)


class Bot:
    """Each tick, call `think` up to SLICES_PER_TICK times, then tap what `next_key` gives.

    While `ready`, the plan is to lock `pose` with its box at (`x`, `y`).
    """

    def __init__(self, game: "Game", may_hold: bool = True) -> None:
        self._game = game
        self._may_hold = may_hold and game.rules.hold
        self._search = Search(game.rules, game.grid)
        self._shape = game.piece.shape
        self.pose = game.piece.pose
        self._state = self.x = self.y = 0
        self._playing = False  # a hint never asks for keys, and has no use for thinking ahead
        self._pace = _EASY_PACE
        self.forget()

    def forget(self) -> None:
        """Drop every plan. Call this when the game has been put back to an earlier state."""
        self._seen = -1
        self._subject = _NOTHING
        self._planned = self._off_course = False
        self._next_tap = 0
        self._turning_from = -1

    @property
    def ready(self) -> bool:
        return self._watch() and self._planned

    def think(self) -> bool:
        """Do one bounded slice of work, and say whether there is more."""
        in_play = self._watch()
        search = self._search
        if self._subject == _NOTHING:
            return in_play and self._begin()
        if not search.busy:
            return False
        search.step()
        return search.busy or (self._subject == _THIS_PIECE and in_play and self._adopt())

    def next_key(self) -> int:
        """The key to press and release now, or NO_KEY. It gives at most one a tick."""
        self._playing = True
        game = self._game
        if not self._watch() or not self._planned or game.ticks < self._next_tap:
            return NO_KEY
        key = game.mechanic.suggested_key() if game.mechanic else NO_KEY
        if key == NO_KEY:
            key = self._steer(game.piece)
        if key != NO_KEY:
            self._next_tap = game.ticks + (1 if key == keys.SOFT_DROP else self._pace)
        return key

    # Planning

    def _watch(self) -> bool:
        """Notice a new piece or a changed well, and say whether a piece is in play."""
        game = self._game
        if game.phase != FALLING:
            return False
        seen = (game.grid.count << 8 | game.mark) << 1 | game.hold_used
        if seen != self._seen:
            only_held = seen >> 9 == self._seen >> 9 and game.hold_used
            self._seen = seen
            self._turning_from = -1
            self._off_course = False
            if not (only_held and self._planned and game.piece.shape is self._shape):
                self._restart_plan()
        return True

    def _restart_plan(self) -> None:
        game, search = self._game, self._search
        self._planned = False
        foreseen = (
            self._subject == _NEXT_PIECE
            and not game.hold_used
            and search.first is game.piece.shape
            and search.well.masks == game.grid.masks
        )
        self._subject = _THIS_PIECE if foreseen else _NOTHING
        if foreseen and not search.busy:
            self._adopt()

    def _begin(self) -> bool:
        """Start on the piece in play or, once that has its plan, on the one after it."""
        game, search = self._game, self._search
        shape = game.piece.shape
        if not self._planned:
            self._subject = _THIS_PIECE
            search.well.copy(game.grid)
            other = None if game.hold_used else self._after_hold(0)
            search.begin(shape, other, self._set_pace(), game.piece if self._off_course else None)
        elif self._playing and game.rules.previews and shape is self._shape:
            self._subject = _NEXT_PIECE
            search.well.copy(game.grid)
            search.well.clear(search.well.add(self.pose, self.x, self.y))
            search.begin(game.queue.coming[0], self._after_hold(1), self._set_pace(), None)
        return self._subject != _NOTHING

    def _after_hold(self, preview: int) -> "Shape | None":
        """What hold would bring, if it may be used and that can be seen."""
        game = self._game
        if not self._may_hold:
            return None
        return game.held or (game.queue.coming[preview] if preview < game.rules.previews else None)

    def _set_pace(self) -> int:
        """Tap faster as gravity grows. Returns how far a piece falls between two taps."""
        game = self._game
        row_time = _STANDING_STILL if game.time_stopped else game.rules.row_time(game.score.level)
        self._pace = max(1, min(row_time // TICK, _EASY_PACE))
        return (self._pace * TICK << FINE) // row_time + 1 if row_time else ROWS << FINE

    def _adopt(self) -> bool:
        """Make the search's answer the plan, and say whether there is more to think about."""
        search, piece = self._search, self._game.piece
        if search.found:
            self._shape, self._state = search.shape, search.state
            self.x, self.y = search.x, search.y
        else:
            self._shape, self._state = piece.shape, piece.state
            self.x, self.y = piece.x, piece.floor
        self.pose = self._shape.poses[self._state]
        self._planned = True
        self._subject = _NOTHING
        return self._playing

    # Playing

    def _steer(self, piece: "Piece") -> int:
        if piece.shape is not self._shape:
            return self._replan() if self._game.hold_used else keys.HOLD
        if piece.state != self._state:
            if piece.state == self._turning_from:  # the last turn did not fit
                return self._replan()
            self._turning_from = piece.state
            return keys.ANTICLOCKWISE if self._state - piece.state & 3 == 3 else keys.CLOCKWISE
        if piece.x != self.x:
            dx = 1 if piece.x < self.x else -1
            if not self._game.grid.fits(piece.pose.frame, piece.x + dx, piece.y):
                return self._replan()
            return keys.RIGHT if dx > 0 else keys.LEFT
        return self._drop(piece) if piece.floor == self.y else self._replan()

    def _drop(self, piece: "Piece") -> int:
        game = self._game
        if self._pace < _EASY_PACE and self._subject == _NEXT_PIECE and self._search.busy:
            return NO_KEY  # the next piece will fall too fast to be thought about then
        if game.rules.hard_drop:
            return NO_KEY if game.drop_guard else keys.HARD_DROP
        if game.rules.sonic_drop:
            return keys.HARD_DROP if piece.y > piece.floor else keys.SOFT_DROP
        return keys.SOFT_DROP if piece.y > piece.floor else NO_KEY

    def _replan(self) -> int:
        """The plan is out of reach: make another from where the piece is."""
        self._planned = False
        self._off_course = True
        self._subject = _NOTHING
        self._turning_from = -1
        return NO_KEY
