"""A moment of another game, such as a replay, to practise from."""

from stackwell.engine.cells import LETTERS
from stackwell.engine.game import FALLING
from stackwell.portable import const
from stackwell.practice.drill import MODES, Drill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game

_FEWEST_PIECES = const(42)


def drill_from(game: "Game", mode: str) -> Drill:
    """The same stack, hold and coming pieces. It uses up the queue of `game`."""
    queue = game.queue
    shapes = [game.piece.shape] if game.phase == FALLING or game.piece_waits else []
    # To the end of a bag, as the dealer of Practice goes on with a whole one.
    while len(shapes) < _FEWEST_PIECES or getattr(queue.dealer, "left", 0) > 0:
        shapes.append(queue.take())
    letters = "".join([LETTERS[shape.kind] for shape in shapes + queue.coming])
    hold = LETTERS[game.held.kind] if game.held else ""
    drill = Drill("", "", "", letters, hold=hold, cells=bytes(game.grid.cells))
    if mode in MODES:
        drill.mode = mode
    return drill
