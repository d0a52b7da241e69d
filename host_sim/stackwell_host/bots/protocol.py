"""Games and moves, in the terms of the protocol."""

from dataclasses import dataclass, replace
from typing import Any, Self

from stackwell.engine.cells import KIND, LETTERS
from stackwell.engine.dealing import MAX_PREVIEWS, Bag
from stackwell.engine.game import Game
from stackwell.engine.kicks import SRS
from stackwell.engine.piece import Piece
from stackwell.engine.rules import Rules
from stackwell.engine.shapes import STANDARD, Shape
from stackwell_host.bots.process import BotError, Message, quoted

Cells = frozenset[tuple[int, int]]

WIDTH = 10
ORIENTATIONS = ("north", "east", "south", "west")
SPINS = ("none", "mini", "full")  # in the order of the engine's numbers


def letter_of(shape: Shape) -> str:
    return LETTERS[shape.kind]


def _around_centre(shape: Shape) -> list[tuple[int, int]]:
    """The cells of a piece that points north, as seen from the one that it turns about."""
    pose = shape.poses[0]
    return [((c & 3) - (shape.size - 1) // 2, (c >> 2 & 3) - pose.bottom) for c in pose.cells]


_NORTH = {letter_of(shape): _around_centre(shape) for shape in map(Shape, STANDARD)}


def is_modern(rules: Rules) -> bool:
    """Whether these are the rules that every bot takes for granted."""
    return (
        (rules.width, rules.piece, rules.kicks) == (WIDTH, Piece, SRS)
        and sorted(map(letter_of, rules.shapes)) == sorted(_NORTH)
        and rules.hold
        and rules.hard_drop
    )


def randomizer_of(game: Game) -> Message:
    """A bag's state is told only where it would give no hidden piece away."""
    bag, rules = game.queue.dealer, game.rules
    if not isinstance(bag, Bag) or rules.previews < MAX_PREVIEWS:
        return {"type": "unknown"}
    left = bag.order[: bag.left or bag.count]
    return {"type": "seven_bag", "bag_state": sorted(letter_of(rules.shapes[i]) for i in left)}


@dataclass(frozen=True)
class Move:
    """(x, y) is the piece's centre."""

    piece: str
    orientation: str
    x: int
    y: int
    spin: str

    @classmethod
    def read(cls, move: Any) -> Self:
        match move:
            case {"location": {"type": str(piece), "orientation": way, "x": int(x), "y": int(y)}}:
                spin = move.get("spin", "none")
                if piece in _NORTH and way in ORIENTATIONS and spin in SPINS:
                    return cls(piece, way, x, y, spin)
        raise BotError(f"suggested {quoted(move)}, which is not a move")

    def written(self) -> Message:
        location = {"type": self.piece, "orientation": self.orientation, "x": self.x, "y": self.y}
        return {"location": location, "spin": self.spin}

    def cells(self) -> Cells:
        offsets = _NORTH[self.piece]
        for _ in range(ORIENTATIONS.index(self.orientation)):
            offsets = [(dy, -dx) for dx, dy in offsets]
        return frozenset((self.x + dx, self.y + dy) for dx, dy in offsets)

    def __str__(self) -> str:
        return f"{self.piece} {self.orientation} at x {self.x}, y {self.y}"


@dataclass(frozen=True)
class Position:
    """`rows` are bit masks from the floor up, and `queue` starts with the piece in play."""

    rows: tuple[int, ...]
    hold: str | None
    queue: str
    combo: int
    back_to_back: bool

    @classmethod
    def of(cls, game: Game) -> Self:
        rows = game.grid.rows[: max(game.grid.heights)]
        in_sight = [game.piece.shape, *game.queue.coming[: game.rules.previews]]
        return cls(
            tuple(sum(1 << x for x, cell in enumerate(row) if cell) for row in rows),
            letter_of(game.held) if game.held else None,
            "".join(map(letter_of, in_sight)),
            game.score.combo + 1,
            game.score.back_to_back_ready,
        )

    def fault_in(self, move: Move) -> str:
        """Why no keys at all could play that move, or nothing."""
        if move.piece not in (self.queue[0], self.hold or self.queue[1:2]):
            return "is of neither the piece in play nor the one that hold brings"
        if self._collides(move):
            return "overlaps the stack, a wall or the floor"
        return "" if self._collides(replace(move, y=move.y - 1)) else "hangs in the air"

    def after(self, move: Move) -> "Position":
        """What the bot will make of that move."""
        rows = [*self.rows, 0, 0, 0, 0]
        for x, y in move.cells():
            rows[y] |= 1 << x
        kept = [row for row in rows if row != (1 << WIDTH) - 1]
        cleared = len(rows) - len(kept)
        while kept and not kept[-1]:
            kept.pop()
        holds = move.piece != self.queue[0]
        return Position(
            tuple(kept),
            self.queue[0] if holds else self.hold,
            self.queue[2 if holds and not self.hold else 1 :],
            self.combo + 1 if cleared else 0,
            (cleared == 4 or move.spin != "none") if cleared else self.back_to_back,
        )

    def is_continued_by(self, other: "Position") -> bool:
        """Whether the other only has more pieces at the end of its queue."""
        return replace(other, queue=other.queue[: len(self.queue)]) == self

    def _collides(self, move: Move) -> bool:
        return any(
            not 0 <= x < WIDTH or y < 0 or (y < len(self.rows) and self.rows[y] >> x & 1)
            for x, y in move.cells()
        )


def start_fields(game: Game, position: Position) -> Message:
    return {
        "hold": position.hold,
        "queue": list(position.queue),
        "combo": position.combo,
        "back_to_back": position.back_to_back,
        "board": [[_cell(cell) for cell in row] for row in game.grid.rows],
        "randomizer": randomizer_of(game),
    }


def _cell(cell: int) -> str | None:
    letter = LETTERS[cell & KIND]
    return None if not cell else letter if letter in _NORTH else "G"
