"""Finds an order of placements that builds an opener which is drawn as one coloured picture."""

from collections.abc import Iterator
from dataclasses import dataclass

from stackwell.engine.cells import LETTERS
from stackwell.engine.grid import Grid
from stackwell.engine.piece import NO_SPIN, Piece
from stackwell.engine.rules import Rules
from stackwell.practice.drill import WIDTH, Drill, placement
from stackwell_host.drills.picture import GREY, OUTLINES, NoOpenerError, Picture
from stackwell_host.drills.route import Cells, cells_of, resting_places

_STEPS_FOR_A_ROUTE = 50  # what one search of a piece's moves costs, beside a look at a well


@dataclass(frozen=True)
class _Move:
    word: str  # as `placement` reads it, in the well as it is then
    cells: Cells  # in the picture

    @property
    def kind(self) -> str:
        return self.word[0]


def build(drill: Drill) -> tuple[str, list[str]]:
    """The field to start from and the placements that make the drill's field of it.

    Raises NoOpenerError.
    """
    picture = Picture(drill.field)
    if picture.floats:
        raise NoOpenerError("part of it floats above an empty row; give one drawing, on the floor")
    odd = [kind for kind, cells in picture.colours.items() if not picture.can_cut(kind, cells)]
    if odd:
        raise NoOpenerError(f"its {' and '.join(odd)} cells cannot be cut into whole pieces")
    search = _Search(picture, drill.rules())
    words = search.order(frozenset().union(*picture.colours.values()))
    if words is None:
        raise NoOpenerError(f"no order builds it: {search.obstacle()}")
    return picture.grey_field, words


class _Search:
    """Depth first, so the first order found is the one that `_Well.moves` likes best."""

    def __init__(self, picture: Picture, rules: Rules) -> None:
        self._picture = picture
        self._rules = rules
        self._dead_ends: set[Cells] = set()

    def order(self, unfilled: Cells) -> list[str] | None:
        if not unfilled:
            return []
        if unfilled in self._dead_ends:
            return None
        self._picture.count_steps(1)
        for move in _Well(self._picture, self._rules, unfilled).moves():
            rest = self.order(unfilled - move.cells)
            if rest is not None:
                return [move.word, *rest]
        self._dead_ends.add(unfilled)
        return None

    def obstacle(self) -> str:
        """What is left of the attempt that came nearest."""
        unfilled = min(self._dead_ends, key=lambda cells: (len(cells), sorted(cells)))
        x, y = min(unfilled, key=lambda cell: cell[::-1])
        kind = next(kind for kind, cells in self._picture.colours.items() if (x, y) in cells)
        return f"the {kind} in row {y + 1}, column {x + 1} would float or cannot be reached"


class _Well:
    """The picture with some cells still to fill, and without the rows that have cleared."""

    def __init__(self, picture: Picture, rules: Rules, unfilled: Cells) -> None:
        self._picture, self._rules, self._unfilled = picture, rules, unfilled
        cleared = picture.full_rows - {y for _, y in unfilled}
        self._rows = [y for y in range(picture.height) if y not in cleared]
        self._grid = Grid(WIDTH)
        for x, y in picture.grey.union(*picture.colours.values()) - unfilled:
            if y not in cleared:
                self._grid.put(x, self._rows.index(y), LETTERS.index(GREY))
        self._places: dict[str, dict[Cells, int]] = {}

    def moves(self) -> Iterator[_Move]:
        """Those that can be played, in the order that a player would try them."""
        moves = (move for kind in OUTLINES for move in self._resting(kind))
        return filter(self._is_reachable, sorted(moves, key=self._preference))

    def _resting(self, kind: str) -> Iterator[_Move]:
        """Each place in its colour where a piece would rest, and leave only whole pieces."""
        free = self._picture.colours[kind] & self._unfilled
        for outline, state in OUTLINES[kind].items():
            first_x, first_y = min(outline)
            for x, y in sorted(free):
                left, bottom = x - first_x, self._rows.index(y) - first_y
                rows = self._rows[max(0, bottom) :]
                if min(left, bottom) < 0 or any(dy >= len(rows) for _, dy in outline):
                    continue
                cells = frozenset((left + dx, rows[dy]) for dx, dy in outline)
                word = f"{kind}{state}{left}{bottom}"
                if (
                    cells <= free
                    and self._rests(word)
                    and self._picture.can_cut(kind, free - cells)
                ):
                    yield _Move(word, cells)

    def _preference(self, move: _Move) -> tuple[bool, int, bool, int]:
        """A bag at a time, from the floor up. A T waits until it can clear its rows by a spin."""
        bag = len(self._picture.colours[move.kind] - self._unfilled) // 4
        is_t = move.kind == "T"
        return is_t and self._wastes_the_t(move), bag, is_t, min(y for _, y in move.cells)

    def _wastes_the_t(self, move: _Move) -> bool:
        rows = {y for _, y in move.cells} & self._picture.full_rows
        if any(y in rows for _, y in self._unfilled - move.cells):
            return True
        return bool(rows) and self._spin(move) in (None, NO_SPIN)

    def _rests(self, word: str) -> bool:
        _, pose, x, y = placement(word)
        return not self._grid.fits(pose.frame, x, y - 1)

    def _is_reachable(self, move: _Move) -> bool:
        _, pose, x, y = placement(move.word)
        drops_in = self._grid.landing(pose, x, self._rules.height) == y
        return drops_in or self._spin(move) is not None

    def _spin(self, move: _Move) -> int | None:
        """The best that it can make there, or None if it cannot get there."""
        kind, pose, x, y = placement(move.word)
        if move.kind not in self._places:
            self._picture.count_steps(_STEPS_FOR_A_ROUTE)
            piece = Piece(self._grid, self._rules)
            piece.enter(self._rules.shapes[kind - 1])
            piece.fall(max(0, piece.y - max(self._grid.heights)))  # the air above is all alike
            self._places[move.kind] = resting_places(piece)
        return self._places[move.kind].get(cells_of(pose, x, y))
