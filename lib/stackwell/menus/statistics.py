"""How a game was played, as labels and values."""

from stackwell.engine.rules import TICKS_PER_SECOND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.engine.game import Game
    from stackwell.modes import Figures


def speed_and_finesse(game: "Game", counts: "Sequence[int]", has_finesse: bool) -> "Figures":
    """`counts` are those of `Finesse`. Finesse is the share of pieces that had no fault."""
    figures: Figures = [("PIECES/S", _ratio(game.score.pieces * TICKS_PER_SECOND, game.ticks))]
    keys, pieces, faulty = counts
    if pieces:
        figures.append(("KEYS/PC", _ratio(keys, pieces)))
    if pieces and has_finesse:
        figures.append(("FINESSE", "%d%%" % (100 * (pieces - faulty) // pieces)))
    return figures


def clears(game: "Game") -> "Figures":
    return list(zip(("SINGLES", "DOUBLES", "TRIPLES", "QUADS"), game.score.clears))


def _ratio(count: int, whole: int) -> str:
    return "%d.%02d" % divmod(count * 100 // max(whole, 1), 100)
