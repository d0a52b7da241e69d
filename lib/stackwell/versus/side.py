"""One side of a match: what its clears send, and how the rows sent to it wait and enter."""

from stackwell.engine.game import BETWEEN_PIECES, MAX_TICKS
from stackwell.engine.grid import ROWS
from stackwell.engine.mechanic import Mechanic
from stackwell.engine.rng import Random
from stackwell.engine.rules import Rules
from stackwell.engine.scoring import MAX_COUNT
from stackwell.modes.shared.garbage import GarbageRows
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.engine.dealing import Bag
    from stackwell.engine.game import Game
    from stackwell.engine.scoring import Score
    from stackwell.engine.state import StateTable

# Rows sent: by spin (none, mini, full) and then by lines; and what each step of a combo adds.
_ATTACK = (b"\0\0\1\2\4", b"\0\0\1\2\4", b"\0\2\4\6\6")
_COMBO = b"\0\0\1\1\2\2\3\3\4\4\4\5"
_PERFECT = const(10)

WARNING_TICKS = const(60)  # an attack waits at least this long, which also hides a link's delay
MOST_AT_ONCE = const(10)
_CLEAR_DELAY = const(20)  # the same for both sides
_WAITING = const(8)  # attacks that are kept apart; any more join the last
_NEW_HOLE_IN_10 = const(3)
_OWN_STREAM = const(0x1C6A3E5)  # the holes must not follow the pieces of the same seed


def attack_of(score: "Score") -> int:
    """The rows that the latest clear is worth."""
    if score.perfect:
        return _PERFECT
    combo = _COMBO[min(score.combo, len(_COMBO) - 1)]
    return _ATTACK[score.spin][score.cleared] + score.back_to_back + combo


def match_rules(mechanic: "Callable[[Game], Side]") -> Rules:
    """The modern game at level 1, for either side."""
    rules = Rules()
    rules.first_level_up = 0
    rules.clear_delay = _CLEAR_DELAY
    rules.mechanic = mechanic
    return rules


class Side(Mechanic):
    """`rows` are the attacks that wait, oldest first, `due` their ticks, `incoming` their sum.

    `outgoing` has been sent and not yet collected. `sent` and `cancelled` are the match's totals.
    """

    STATE: "StateTable" = (
        ("sent cancelled outgoing incoming", 0, MAX_COUNT),
        ("rows", 0, 255),
        ("due", 0, MAX_TICKS + WARNING_TICKS),
        ("topped_out random", 0, 1),
    )
    handicap = 0

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.sent = self.cancelled = self.outgoing = self.incoming = 0
        self.rows = bytearray(_WAITING)
        self.due = [0] * _WAITING
        self.topped_out = False
        self._garbage = GarbageRows(game)
        self.random = Random(game.seed ^ _OWN_STREAM)

    def is_valid(self) -> bool:
        return sum(self.rows) == self.incoming and 0 not in list(bytes(self.rows).rstrip(b"\0"))

    def set_handicap(self, rows: int) -> None:
        """Up to 8 rows enter with each round's first piece. Each has a hole of its own."""
        self.handicap = rows
        for at in range(rows):
            self.receive(1)
            self.due[at] = 0

    def receive(self, rows: int) -> None:
        at = 0
        while self.rows[at] and at < _WAITING - 1:
            at += 1
        rows = min(rows, 255 - self.rows[at])
        self.rows[at] += rows
        self.due[at] = self.game.ticks + WARNING_TICKS
        self.incoming += rows

    def collect(self) -> int:
        """The rows sent since the last call."""
        rows = self.outgoing
        self.outgoing = 0
        return rows

    def ready_rows(self) -> int:
        """The incoming rows that have waited long enough to enter."""
        ready = at = 0
        while ready < self.incoming and self.due[at] <= self.game.ticks:
            ready += self.rows[at]
            at += 1
        return ready

    def on_clear(self, rows: int) -> None:
        attack = attack_of(self.game.score)
        while attack and self.incoming:
            cancelled = self._take(attack)
            self.cancelled = min(self.cancelled + cancelled, MAX_COUNT)
            attack -= cancelled
        self.sent = min(self.sent + attack, MAX_COUNT)
        self.outgoing += attack

    def before_spawn(self) -> bool:
        if not self.incoming or self.game.score.cleared:
            return True
        grid, random = self.game.grid, self.random
        y = min(self.ready_rows(), MOST_AT_ONCE)
        if y and not grid.lift(y):
            return False
        self.game.locked_y = min(self.game.locked_y + y, ROWS)  # its flash rises with it
        row_with_hole, width = self._garbage.row_with_hole, grid.width
        while y:
            hole = random.below(width)
            for _ in range(self._take(y)):
                y -= 1
                grid.put_row(y, row_with_hole[hole], hole)
                if random.below(10) < _NEW_HOLE_IN_10:
                    hole = random.below(width)
        return True

    def takes_loss(self) -> bool:
        self.topped_out = True
        self.stand_still()
        return True

    def stand_still(self) -> None:
        """No piece enters on the next tick."""
        self.game.phase = BETWEEN_PIECES
        self.game.delay = 2

    def start_round(self, seed: int) -> None:
        """Empty the well and deal afresh, as a new game of that seed would. The totals stay."""
        game = self.game
        game.grid.reset()
        game.held = None
        game.won = game.hold_used = game.buffered_hold = self.topped_out = False
        game.buffered_rotation = game.drop_guard = game.rows_cleared = 0
        game.phase, game.delay = BETWEEN_PIECES, 1
        game.score.combo = -1
        game.score.cleared = 0
        game.score.back_to_back_ready = False
        bag: Bag = game.queue.dealer  # type: ignore[assignment]
        bag.random.reseed(seed)
        bag.left = 0
        for i in range(bag.count):
            bag.order[i] = i
        for _ in range(len(game.queue.coming)):
            game.queue.take()
        self.random.reseed(seed ^ _OWN_STREAM)
        self.outgoing = 0
        while self.incoming:
            self._take(self.incoming)
        self.set_handicap(self.handicap)

    def _take(self, most: int) -> int:
        """Take up to that many rows from the oldest attack, and return how many."""
        rows, due = self.rows, self.due
        taken = min(most, rows[0])
        rows[0] -= taken
        self.incoming -= taken
        if not rows[0]:
            for at in range(1, _WAITING):
                rows[at - 1], due[at - 1] = rows[at], due[at]
            rows[-1] = 0
        return taken
