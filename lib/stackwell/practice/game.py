"""The game of Practice: the engine's own, with a goal, a queue that ends and optional gravity."""

from stackwell.engine.cells import LETTERS
from stackwell.engine.dealing import MAX_PREVIEWS
from stackwell.engine.game import FALLING, Game
from stackwell.engine.shapes import Shape
from stackwell.modes import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.handling import Handling
    from stackwell.practice.drill import Drill
    from stackwell.practice.targets import Targets

# What follows a drill's last piece in the queue. It has no cells, so a preview of it is empty.
NO_PIECE = Shape(". ##/##")
NO_PIECE.poses[0].cells = b""


class PracticeGame(Game):
    """With a goal and a queue, that `supply` of pieces is all there is. Otherwise it is 0, and
    the dealer goes on after the queue. `strayed` says that a piece lies on none of `targets`."""

    NO_PIECE = NO_PIECE

    def __init__(self, drill: "Drill", handling: "Handling", seed: int, gravity: bool) -> None:
        self.goal, self.count = drill.goal, drill.count
        self.mode_file = load(drill.mode)
        self.targets: Targets | None = None
        self.strayed = self.locked_out = False
        self.dug = 0  # how many of the `count` rows that were the lowest have been cleared
        self._gravity = gravity
        rules = drill.rules()
        if not gravity:
            rules.move_limit = 0
        by_letter = {LETTERS[shape.kind]: shape for shape in rules.shapes}
        shapes = [by_letter[letter] for letter in drill.queue]
        self.supply = len(drill.hold + drill.queue) if shapes and drill.goal else 0
        if self.supply:
            shapes += [NO_PIECE] * MAX_PREVIEWS
        if drill.goal:
            from stackwell.practice import goals

            self.goals = goals
        # The countdown keeps the first piece back until `_next_piece` is called.
        super().__init__(rules, handling, seed, countdown=1, grid=drill.grid(), first_shapes=shapes)
        self.held = by_letter.get(drill.hold)

    def is_to_come(self, kind: int) -> bool:
        """Between pieces, whether one of that kind is in hold or in what is left of the supply."""
        queue = self.queue
        for i in range(queue.given_used - MAX_PREVIEWS, len(queue.given)):
            if queue.given[i].kind == kind:
                return True
        return self.held is not None and self.held.kind == kind

    def _tick_piece(self) -> None:
        if self._gravity or (self.soft_dropping and self.piece.y > self.piece.floor):
            super()._tick_piece()

    def _enter(self, shape: Shape) -> None:
        super()._enter(shape)
        if not self._gravity and self.phase == FALLING:
            self.piece.fall(1)  # or it would wait with its top row above the walls

    def _place_piece(self, locked_out: bool) -> int:
        targets = self.targets
        self.locked_out = locked_out
        if targets and not self.strayed:
            self.strayed = not targets.fill(self.piece)
        cleared = super()._place_piece(locked_out)
        for i in range(cleared):
            row = self.grid.full_rows[i] - i
            self.dug += row < self.count - self.dug
            if targets:
                targets.remove_row(row)
        return cleared

    def _goal_reached(self) -> bool:
        return bool(self.goal) and not self.goals.still_needed(self)

    def _next_piece(self) -> None:
        held, coming = self.held, self.queue.coming
        if self.locked_out:
            self.end(False)
        elif self._goal_reached():  # the engine asks only after a clear, and a square needs none
            self.end(True)
        elif self.goal and self.score.pieces and self.goals.is_hopeless(self):
            self.end(False)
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
