"""A game that can take pieces back.

A copy of the game for each piece would take over 20 KB. So every tenth piece is copied, the rest
are only noted, and going back is putting a copy back and locking the pieces since then again.
"""

from array import array

from stackwell.engine import events
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN
from stackwell.portable import const
from stackwell.practice.game import PracticeGame
from stackwell.practice.snapshot import Parts, Snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.handling import Handling
    from stackwell.practice.board import Board

_STRIDE = const(10)
_COPIES = const(3)  # so that 20 to 29 pieces can be taken back
_NOTED = const(30)
_NOTE_SIZE = const(6)


class RewindableGame(PracticeGame):
    def __init__(self, board: "Board", handling: "Handling", seed: int, gravity: bool) -> None:
        super().__init__(board, handling, seed, gravity)
        parts = Parts(self)
        self._start = Snapshot(parts)
        self._copies = [Snapshot(parts) for _ in range(_COPIES)]
        self._notes = array("i", [0] * (_NOTED * _NOTE_SIZE))
        self._placed = self._oldest = 0
        self.restart(False)

    def restart(self, new_pieces: bool) -> None:
        random = self.queue.dealer.random
        a, b, c = random.a, random.b, random.c
        self._start.put_back()
        if new_pieces:
            random.a, random.b, random.c = a, b, c
            self._deal_again()
            self._start.take()
        self._placed = self._oldest = self.ticks = 0
        self._copies[0].take()
        self._resume()

    def take_back(self) -> bool:
        target = self._placed - 1
        if target < self._oldest:
            return False
        self._placed = target - target % _STRIDE
        self._copies[target // _STRIDE % _COPIES].put_back()
        self._resume()
        while self._placed < target:
            self._lock_again()
        self.events = self.events & events.ENDED | events.SPAWNED
        return True

    def _resume(self) -> None:
        self.phase = COUNTDOWN
        self.won = self.buffered_hold = False
        self.delay = self.drop_guard = self.buffered_rotation = self.events = 0
        self._next_piece()

    def _deal_again(self) -> None:
        queue = self.queue
        queue.given_used = queue.dealer.left = 0  # type: ignore[attr-defined]
        for _ in range(len(queue.coming)):
            queue.take()

    def _place_piece(self, locked_out: bool) -> int:
        piece, notes = self.piece, self._notes
        at = self._placed % _NOTED * _NOTE_SIZE
        notes[at] = self.hold_used
        notes[at + 1] = piece.state
        notes[at + 2] = piece.x
        notes[at + 3] = piece.y
        notes[at + 4] = piece.last_move
        notes[at + 5] = self.score.total
        cleared = super()._place_piece(locked_out)
        placed = self._placed = self._placed + 1
        if not placed % _STRIDE:
            self._copies[placed // _STRIDE % _COPIES].take()
            self._oldest = max(self._oldest, placed - (_COPIES - 1) * _STRIDE)
        return cleared

    def _lock_again(self) -> None:
        piece, notes = self.piece, self._notes
        at = self._placed % _NOTED * _NOTE_SIZE
        if notes[at]:
            self._hold()
        piece.state = notes[at + 1]
        piece.pose = piece.shape.poses[piece.state]
        piece.x = notes[at + 2]
        piece.y = notes[at + 3]
        piece.last_move = notes[at + 4]
        self.score.total = notes[at + 5]
        self.events = 0
        self._lock()
        if self.phase == BETWEEN_PIECES:
            self.delay = 0
            self._next_piece()
