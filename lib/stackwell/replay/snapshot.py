"""Copies of a game, for undo and for stepping back, taken and put back without allocating."""

from stackwell.engine.state import fields
from stackwell.portable import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.engine.game import Game
    from stackwell.engine.state import StateTable


class Parts:
    """Where a game keeps what a piece can change: whole `buffers`, and fields of objects.

    `spare` is what is free of the recording buffer, which holds the copies as far as it reaches.
    """

    def __init__(self, spare: "bytearray | memoryview") -> None:
        self.buffers: list[Any] = []
        self.owners: list[object] = []
        self.names: list[str] = []
        self.spare = memoryview(spare)

    def add(self, owner: object, names: str) -> None:
        for name in names.split():
            value = getattr(owner, name)
            if isinstance(value, (list, bytearray, memoryview)):
                self.buffers.append(value)
            else:
                self.owners.append(owner)
                self.names.append(name)

    def add_table(self, owner: object, table: "StateTable") -> None:
        for inner, name, _, _ in fields(owner, table):
            self.add(inner, name)

    def add_well(self, game: "Game") -> None:
        """The stack, the pieces to come and the totals, which no state table holds."""
        self.add(game, "held")
        self.add(game.grid, "cells marks heights masks count full_rows")
        self.add(game.queue, "coming")
        self.add(game.score, "total lines")

    def copy_of(self, buffer: "Any") -> "Any":
        spare, size = self.spare, len(buffer)
        if isinstance(buffer, list):
            return buffer[:]
        if size > len(spare):
            return memoryview(bytearray(buffer))
        self.spare = spare[size:]
        spare[:size] = buffer
        return spare[:size]


class Snapshot:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.buffers = [parts.copy_of(buffer) for buffer in parts.buffers]
        self.values: list[object] = [0] * len(parts.names)
        self.take()

    def take(self) -> None:
        parts = self._parts
        for i in range(len(parts.buffers)):
            self.buffers[i][WHOLE] = parts.buffers[i]
        for i in range(len(parts.names)):
            self.values[i] = getattr(parts.owners[i], parts.names[i])

    def put_back(self) -> None:
        parts = self._parts
        for i in range(len(parts.buffers)):
            parts.buffers[i][WHOLE] = self.buffers[i]
        for i in range(len(parts.names)):
            setattr(parts.owners[i], parts.names[i], self.values[i])
