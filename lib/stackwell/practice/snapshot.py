"""A copy of a game between two pieces, taken and put back in place without allocating."""

from stackwell.engine.state import fields
from stackwell.portable import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.engine.game import Game

_GAME = ("held", "mark", "held_mark")
_QUEUE = ("given_used", "mark")
_SCORE = (
    "total", "points", "lines", "pieces", "cleared", "spin", "perfect", "back_to_back", "combo",
    "back_to_back_ready", "spins", "perfects", "best_combo",
)  # fmt: skip


class Parts:
    """Where a game keeps what a piece can change: whole `buffers`, and `fields` of objects."""

    def __init__(self, game: "Game") -> None:
        grid, queue, score = game.grid, game.queue, game.score
        self.buffers: list[Any] = [
            grid.cells, grid.marks, grid.heights, grid.masks, queue.coming, score.clears,
        ]  # fmt: skip
        self.fields: list[tuple[object, tuple[str, ...]]] = [
            (game, _GAME),
            (grid, ("count",)),
            (queue, _QUEUE),
            (score, _SCORE),
        ]
        for part in (queue.dealer, score, game.mechanic):
            for owner, name, _, _ in fields(part, part.STATE) if part else ():
                if isinstance(getattr(owner, name), (list, bytearray)):
                    self.buffers.append(getattr(owner, name))
                else:
                    self.fields.append((owner, (name,)))


class Snapshot:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._buffers = [buffer[:] for buffer in parts.buffers]
        self._values = [getattr(owner, name) for owner, names in parts.fields for name in names]

    def take(self) -> None:
        self._copy(self._parts.buffers, self._buffers)
        i = 0
        for owner, names in self._parts.fields:
            for name in names:
                self._values[i] = getattr(owner, name)
                i += 1

    def put_back(self) -> None:
        self._copy(self._buffers, self._parts.buffers)
        i = 0
        for owner, names in self._parts.fields:
            for name in names:
                setattr(owner, name, self._values[i])
                i += 1

    @staticmethod
    def _copy(sources: "Any", targets: "Any") -> None:
        for i in range(len(sources)):
            targets[i][WHOLE] = sources[i]
