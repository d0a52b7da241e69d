"""Finds the keys that bring a piece to a place, by a search over the engine's own moves."""

import copy
from collections import deque
from collections.abc import Iterator

from stackwell.engine import keys
from stackwell.engine.game import Game
from stackwell.engine.grid import ROWS
from stackwell.engine.piece import FULL_SPIN, MINI_SPIN, NO_SPIN, Piece
from stackwell.engine.rules import INSTANT
from stackwell_host.bots.protocol import SPINS, Cells, Move, letter_of

Path = tuple[int, ...]
Place = tuple[Cells, int]  # and the spin with which the piece locks there

_KEYS = (keys.LEFT, keys.RIGHT, keys.CLOCKWISE, keys.ANTICLOCKWISE, keys.HALF_TURN, keys.SOFT_DROP)
# By the spin asked for, those that will do, best first. Games differ on which spins are minis.
_ACCEPTED = ((NO_SPIN, MINI_SPIN, FULL_SPIN), (MINI_SPIN, FULL_SPIN), (FULL_SPIN, MINI_SPIN))


class Paths:
    """From the game as it stands. A path is the keys to tap before the hard drop.

    It holds for as long as gravity does not move the piece between them.
    """

    def __init__(self, game: Game) -> None:
        self._searches = {letter_of(game.piece.shape): _Search(game, copy.copy(game.piece), ())}
        other, piece = game.held or game.queue.coming[0], copy.copy(game.piece)
        piece.enter(other)
        if not game.hold_used and piece.fits():
            piece.fall(ROWS if game.row_time == INSTANT else 0 if game.rules.spawn_inside else 1)
            self._searches.setdefault(letter_of(other), _Search(game, piece, (keys.HOLD,)))

    def to(self, move: Move) -> Path | None:
        search = self._searches.get(move.piece)
        if search is None:
            return None
        asked = SPINS.index(move.spin) if move.piece == "T" else NO_SPIN  # only a T scores one
        paths = (search.path_to((move.cells(), spin)) for spin in _ACCEPTED[asked])
        return next((path for path in paths if path is not None), None)


class _Search:
    """Breadth first, and only as far as it is asked to go."""

    def __init__(self, game: Game, piece: Piece, path: Path) -> None:
        self._is_instant = game.row_time == INSTANT
        self._move_limit = game.rules.move_limit
        self._found: dict[Place, Path] = {}
        # Few places need the piece to stop in mid-air, and looking for those takes far longer.
        self._rest = (found for rows in (ROWS, 1) for found in self._places(piece, path, rows))

    def path_to(self, place: Place) -> Path | None:
        while place not in self._found and (found := next(self._rest, None)):
            self._found.setdefault(*found)
        return self._found.get(place)

    def _places(self, first: Piece, start: Path, rows: int) -> Iterator[tuple[Place, Path]]:
        """`rows` is how far one step down goes."""
        seen = {_state_of(first)}
        waiting = deque([(first, start)])
        while waiting:
            piece, path = waiting.popleft()
            yield _place_of(piece), path
            for key in _KEYS:
                moved = copy.copy(piece)
                taps = self._tap(moved, key, rows)
                if taps and _state_of(moved) not in seen:
                    seen.add(_state_of(moved))
                    waiting.append((moved, path + (key,) * taps))

    def _tap(self, piece: Piece, key: int, rows: int) -> int:
        """How many taps that took: none if the piece is blocked, or would lock by itself."""
        if key == keys.SOFT_DROP:
            taps = piece.fall(rows)
        elif key <= keys.RIGHT:
            taps = piece.shift(1 if key == keys.RIGHT else -1)
        else:
            taps = piece.rotate(key - keys.HARD_DROP)
        if self._is_instant:
            piece.fall(ROWS)
        return 0 if piece.moves >= self._move_limit > 0 and piece.y == piece.floor else taps


def _state_of(piece: Piece) -> tuple[int, int, int, int]:
    return piece.x, piece.y, piece.state, _spin_of(piece)


def _spin_of(piece: Piece) -> int:
    return piece.spin() if piece.y == piece.floor else NO_SPIN


def _place_of(piece: Piece) -> Place:
    cells = frozenset((piece.x + (c & 3), piece.floor + (c >> 2 & 3)) for c in piece.pose.cells)
    return cells, _spin_of(piece)
