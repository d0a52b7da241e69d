"""Cards and results that several modes share."""

from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.gfx.number_formats import HUNDREDTHS, PLAIN, SECONDS, TWO_PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures


def level_cards(game: "Game") -> "list[Card]":
    score = game.score
    return [
        (b"TIME", lambda: game.ticks // TICKS_PER_SECOND, SECONDS),
        (b"SCORE", lambda: score.total, PLAIN),
        (b"LINES", lambda: score.lines, PLAIN),
        (b"LEVEL", lambda: score.level, PLAIN),
    ]


def race_cards(game: "Game", caption: bytes, progress: "Callable[[], int]") -> "list[Card]":
    """PPS is pieces a second."""
    score, limit = game.score, game.rules.time_limit
    return [
        (b"TIME", lambda: (limit - game.ticks if limit else game.ticks) * 5 // 3, HUNDREDTHS),
        (b"PPS", lambda: score.pieces * 6000 // (game.ticks or 1), TWO_PLACES),
        (caption, progress, PLAIN),
        (b"PIECES", lambda: score.pieces, PLAIN),
    ]


def spins_and_combos(game: "Game") -> "Figures":
    score = game.score
    return [("T-SPINS", score.spins), ("PERFECT", score.perfects), ("TOP COMBO", score.best_combo)]
