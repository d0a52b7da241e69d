"""The game of Practice: the engine's own, with a goal, a queue that ends and optional gravity."""

from stackwell.engine.cells import LETTERS
from stackwell.engine.dealing import MAX_PREVIEWS
from stackwell.engine.game import FALLING, Game
from stackwell.engine.shapes import Shape
from stackwell.practice.goals import is_met

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.handling import Handling
    from stackwell.practice.board import Board

# What follows a drill's last piece in the queue. It has no cells, so a preview of it is empty.
NO_PIECE = Shape(". ##/##")
NO_PIECE.poses[0].cells = b""


class PracticeGame(Game):
    """With a goal and a queue, the queue is all there is. Otherwise the dealer goes on after it."""

    def __init__(self, board: "Board", handling: "Handling", seed: int, gravity: bool) -> None:
        self._board = board
        self._gravity = gravity
        rules = board.rules()
        if not gravity:
            rules.move_limit = 0
        by_letter = {LETTERS[shape.kind]: shape for shape in rules.shapes}
        shapes = [by_letter[letter] for letter in board.queue]
        if shapes and board.goal:
            shapes += [NO_PIECE] * MAX_PREVIEWS
        # The countdown keeps the first piece back until `_next_piece` is called.
        super().__init__(rules, handling, seed, countdown=1, grid=board.grid(), first_shapes=shapes)

    def _tick_piece(self) -> None:
        if self._gravity or (self.soft_dropping and self.piece.y > self.piece.floor):
            super()._tick_piece()

    def _enter(self, shape: Shape) -> None:
        super()._enter(shape)
        if not self._gravity and self.phase == FALLING:
            self.piece.fall(1)  # or it would wait with its top row out of sight

    def _goal_reached(self) -> bool:
        return is_met(self._board.goal, self._board.count, self)

    def _next_piece(self) -> None:
        held, coming = self.held, self.queue.coming
        if self._goal_reached():  # the engine asks only after a clear, and a square needs none
            self.end(True)
        elif coming[0] is not NO_PIECE:
            nothing_to_swap = coming[1] is NO_PIECE and not held
            self.buffered_hold = self.buffered_hold and not nothing_to_swap
            super()._next_piece()
            self.hold_used = self.hold_used or nothing_to_swap
        elif held:
            self.held, self.mark = None, self.held_mark
            self.hold_used, self.buffered_hold = True, False
            self._enter(held)
        else:
            self.end(False)
