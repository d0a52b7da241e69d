"""A game with undo and redo. Its history is steps, and a step is a locked piece or a reset.

A copy of the game for each step would take over 30 KB. So every tenth is copied, all are noted,
and going back is putting a copy back and taking the steps since then again.
"""

from stackwell.engine import events
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN, FALLING
from stackwell.portable import const
from stackwell.practice.game import PracticeGame
from stackwell.replay.snapshot import Parts, Snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.handling import Handling
    from stackwell.practice.drill import Drill

_STRIDE = const(10)
_COPIES = const(3)  # so that 20 to 29 steps can be taken back
_NOTED = const(30)

# A note is the kind of step; a piece's state, x, y and last move; and its score or a reset's seed.
_NOTE_SIZE = const(9)
_NUMBER = const(5)
_RESET = const(2)  # 0 and 1 are a piece, and whether hold was used for it
_MARGIN = const(4)
_IN_PLAY = const(_NOTED * _NOTE_SIZE)  # one more note, for a saved game's piece


class RewindableGame(PracticeGame):
    """It starts with its first piece in play, and keeps its history in `spare`.

    `undo`, `redo` and `reset` may change any part of it, and leave SPAWNED in its events.
    """

    def __init__(
        self,
        drill: "Drill",
        handling: "Handling",
        seed: int,
        spare: bytearray,
        *,
        gravity: bool = False,
        shuffled: bool = False,
    ) -> None:
        super().__init__(drill, handling, seed, gravity)
        self.drill = drill.text()  # with these, all that it takes to make this game again
        self.settings = (seed, gravity, shuffled)
        parts = Parts(spare)
        self._add_parts(parts)
        if drill.solution:
            from stackwell.practice.targets import Targets

            self.targets = Targets(parts.copy_of(drill.target_table()), self.rules.shapes)
            parts.add(self.targets, "table")
        self._shuffle = None
        if shuffled and drill.goal == "targets":
            from stackwell.practice.shuffle import shuffle

            self._shuffle = shuffle
            self.held, self.supply = None, drill.count
            self.queue.given[: -len(self.queue.coming)] = [self.piece.shape] * drill.count
            parts.add(self.queue, "given")
        self._notes = parts.copy_of(bytes((_NOTED + 1) * _NOTE_SIZE))
        self._start = Snapshot(parts)
        self._deal(seed)
        self._copies = [Snapshot(parts) for _ in range(_COPIES)]
        self._step = self._oldest = self._newest = 0
        self._resume()

    def _add_parts(self, parts: Parts) -> None:
        """What lasts from one piece to the next."""
        parts.add_well(self)
        parts.add(self, "mark held_mark seed strayed locked_out dug")
        parts.add(self.queue, "given_used mark")
        parts.add(self.piece, "shape")  # after a miss, the hint shows where it belonged
        parts.add(self.score, "points pieces cleared spin perfect back_to_back combo")
        parts.add(self.score, "back_to_back_ready clears spins perfects best_combo")
        for part in (self.queue.dealer, self.mechanic):
            if part:
                parts.add_table(part, part.STATE)

    def undo(self) -> bool:
        """Take back the latest step, if there is one within reach."""
        return self._step > self._oldest and self._go_to(self._step - 1)

    def redo(self) -> bool:
        """Take the step that was last undone again, unless another has been taken since."""
        return self._step < self._newest and self._go_to(self._step + 1)

    def reset(self, new_pieces: bool = False) -> None:
        """Start again. `new_pieces` deals afresh whatever the drill leaves to chance."""
        seed = self.seed
        if new_pieces:
            random = self.queue.dealer.random
            seed = random.below(0x4000) << 14 | random.below(0x4000)
        if self._step > self._oldest and not self.score.pieces:
            self._step -= 1  # resets in a row are one step, so that one undo brings the stack back
        self._reset_to(seed)

    def history(self) -> "tuple[tuple[int, ...], memoryview, Snapshot, Snapshot]":
        """The oldest step, this one and the newest; their notes; the start; the oldest's copy."""
        self._note_piece(_IN_PLAY)
        steps = (self._oldest, self._step, self._newest, self.phase == FALLING)
        return steps, self._notes, self._start, self._copies[self._oldest // _STRIDE % _COPIES]

    def keep_from(self, oldest: int) -> None:
        """For a saved game: next fill what `history` returns, and then `play_history`."""
        self._oldest = self._step = oldest

    def play_history(self, step: int, newest: int, has_piece: int) -> None:
        self._go_to(newest)
        self._newest = newest
        self._go_to(step)
        if has_piece and self.phase == FALLING:
            piece = self.piece
            self._move_as_noted(_IN_PLAY)
            piece.floor = self.grid.landing(piece.pose, piece.x, piece.y)

    def _go_to(self, target: int) -> bool:
        """By way of a copy even going forward, as the player may have used hold meanwhile."""
        newest = self._newest
        start = min(target, self._step) // _STRIDE
        self._step = start * _STRIDE
        self._copies[start % _COPIES].put_back()
        self._resume()
        while self._step < target:
            self._step_again()
        self._newest = newest
        self.events = self.events & events.ENDED | events.SPAWNED
        return True

    def _reset_to(self, seed: int) -> None:
        self._note(self._step % _NOTED * _NOTE_SIZE, _RESET, seed)
        self._deal(seed)
        self._count_step()
        self._resume()

    def _deal(self, seed: int) -> None:
        queue = self.queue
        self._start.put_back()
        self.seed = seed
        queue.dealer.random.reseed(seed)
        if self._shuffle and self.targets:
            self._shuffle(queue.given, self.targets, self.rules.shapes, queue.dealer.random)
        queue.given_used = queue.dealer.left = self.ticks = 0  # type: ignore[attr-defined]
        for _ in range(len(queue.coming)):
            queue.take()

    def _resume(self) -> None:
        self.phase = COUNTDOWN
        self.won = self.buffered_hold = self.piece_waits = False
        self.delay = self.drop_guard = self.buffered_rotation = self.buffered_shift = 0
        self.events = 0
        self._next_piece()
        self.events |= events.SPAWNED

    def _place_piece(self, locked_out: bool) -> int:
        self._note_piece(self._step % _NOTED * _NOTE_SIZE)
        cleared = super()._place_piece(locked_out)
        self._count_step()
        return cleared

    def _note_piece(self, at: int) -> None:
        piece, notes = self.piece, self._notes
        self._note(at, self.hold_used, self.score.total)
        notes[at + 1] = piece.state
        notes[at + 2] = piece.x + _MARGIN
        notes[at + 3] = piece.y + _MARGIN
        notes[at + 4] = piece.last_move

    def _note(self, at: int, kind: int, number: int) -> None:
        self._notes[at] = kind
        for i in range(4):
            self._notes[at + _NUMBER + i] = number >> 8 * i & 0xFF

    def _number(self, at: int) -> int:
        number = 0
        for i in range(4):
            number |= self._notes[at + _NUMBER + i] << 8 * i
        return number

    def _count_step(self) -> None:
        step = self._step = self._newest = self._step + 1
        if not step % _STRIDE:
            self._copies[step // _STRIDE % _COPIES].take()
            self._oldest = max(self._oldest, step - (_COPIES - 1) * _STRIDE)

    def _step_again(self) -> None:
        at = self._step % _NOTED * _NOTE_SIZE
        if self._notes[at] == _RESET:
            self._reset_to(self._number(at))
            return
        self._move_as_noted(at)
        self.events = 0
        self._lock()
        if self.phase == BETWEEN_PIECES:
            self.delay = 0
            self._next_piece()

    def _move_as_noted(self, at: int) -> None:
        piece, notes = self.piece, self._notes
        if notes[at]:
            self._hold()
        piece.state = notes[at + 1]
        piece.pose = piece.shape.poses[piece.state]
        piece.x = notes[at + 2] - _MARGIN
        piece.y = notes[at + 3] - _MARGIN
        piece.last_move = notes[at + 4]
        self.score.total = self._number(at)
