"""A race's splits, and how far it is ahead of the best run or behind it."""

from stackwell.gfx.number_formats import SIGNED, SIGNED_TENTHS
from stackwell.portable import const
from stackwell.replay.session import SPLITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.modes import Card
    from stackwell.replay.session import Session

_NEVER = const(1 << 29)


class Pace:
    """A split is the time at each twentieth of the goal or, with a time limit, the score.

    The mode's `progress` gives the goal and a way to read how much of it is done.
    """

    def __init__(self, session: "Session", best: "Sequence[int]") -> None:
        game = self._game = session.game
        self._goal, self._done = session.mode_file.progress(game, *session.arguments)
        self._splits = session.splits
        self._gap = 0
        self._best = best
        self._next = 0
        self._due = self._mark(0)
        # A continued game has passed some already. If it was saved without them, they stay 0.
        while self._done() >= self._due:
            self._advance()

    def show_gap(self, cards: "list[Card]") -> None:
        """Once there is a best run, the gap to it takes the place of the last figure."""
        if self._best:
            form = SIGNED if self._game.rules.time_limit else SIGNED_TENTHS
            cards[3] = (b"VS BEST", self.gap, form)

    def note(self) -> None:
        """Call it before each tick. It allocates nothing."""
        game = self._game
        while self._done() >= self._due:
            self._splits[self._next] = game.score.total if game.rules.time_limit else game.ticks
            self._advance()

    def gap(self) -> int:
        """At the latest split: in tenths of a second, or in points."""
        self.note()
        return self._gap

    def _mark(self, index: int) -> int:
        return -(-self._goal * (index + 1) // SPLITS) if index < SPLITS else _NEVER

    def _advance(self) -> None:
        at = self._next
        ours, theirs = self._splits[at], self._best[at] if self._best else 0
        if self._game.rules.time_limit:
            self._gap = ours - theirs
        elif ours and theirs:
            self._gap = (ours - theirs + 3) // 6
        self._next = at + 1
        self._due = self._mark(at + 1)
