"""A moment of another game, such as a replay, to practise from."""

from stackwell.engine.cells import LETTERS
from stackwell.engine.game import FALLING
from stackwell.engine.grid import Grid
from stackwell.portable import const
from stackwell.practice.drill import WIDTH, Drill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game

_FEWEST_PIECES = const(42)


class Position(Drill):
    """The same stack, hold and coming pieces. It uses up the queue of `game`."""

    def __init__(self, game: "Game", mode: str) -> None:
        queue = game.queue
        shapes = [game.piece.shape] if game.phase == FALLING or game.piece_waits else []
        # To the end of a bag, as the dealer of Practice goes on with a whole one.
        while len(shapes) < _FEWEST_PIECES or getattr(queue.dealer, "left", 0) > 0:
            shapes.append(queue.take())
        letters = "".join([LETTERS[shape.kind] for shape in shapes + queue.coming])
        super().__init__("", "", "", letters, hold=LETTERS[game.held.kind] if game.held else "")
        if mode == "squares":
            self.mode = mode
        self._cells = bytes(game.grid.cells)

    def grid(self) -> Grid:
        grid = Grid(WIDTH)
        for at, cell in enumerate(self._cells):
            if cell:
                grid.put(at % WIDTH, at // WIDTH, cell)
        return grid
