"""practice.sav: the drill, how it was set up, and its history. docs/formats.md has the layout.

The game is made anew from the drill, and its steps are taken again, so undo reaches as far as ever.
"""

from struct import pack

from stackwell.formats.envelope import (
    HEAD_SIZE,
    PRACTICE,
    Reader,
    counted,
    require,
    require_known,
    unseal,
    wrap,
)
from stackwell.portable import WHOLE, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from stackwell.formats.envelope import Bytes
    from stackwell.practice.rewind import RewindableGame
    from stackwell.profile.profile import Parts
    from stackwell.replay.snapshot import Snapshot

MAX_SIZE = const(8192)
NAME_ENDS_BY = const(32)  # bytes into the file
_COUNTS = const(4)
_OBJECTS = const(-100)  # from here down a number stands for nothing, no piece, or a shape


def drill_name(head: bytes) -> str:
    name = head[HEAD_SIZE + 2 :].partition(b"\n")[0]
    return "".join([chr(code) for code in name if 32 <= code < 127])


def write_practice(game: "RewindableGame", counts: "Sequence[int]") -> "Parts":
    """`counts` are the screen's own: tries, successes and the like."""
    steps, notes, start, oldest = game.history()
    drill, objects = game.drill.encode(), _objects(game)
    parts = [pack("<H", len(drill)) + drill]
    parts += [counted("i", numbers) for numbers in (game.settings, counts, steps)]
    parts.append(bytes(notes))
    for copy in (start, oldest):
        for buffer in copy.buffers + [copy.values]:
            if isinstance(buffer, list):
                numbers = [
                    each if isinstance(each, (int, bool)) else _OBJECTS - objects.index(each)
                    for each in buffer
                ]
                parts.append(counted("i", numbers))
            else:
                kept = bytes(buffer).rstrip(b"\0")
                parts.append(pack("<H", len(kept)) + kept)
    return wrap(PRACTICE, *parts)


class Saved:
    """Make the game from `drill` and `settings`, and then `restore` it."""

    def __init__(self, data: "Bytes") -> None:
        reader = self._reader = Reader(unseal(data, PRACTICE)[1])
        self.drill = bytes(reader.take(reader.unpack("<H")[0])).decode()
        self.settings, self.counts, self._steps = [reader.counted("i") for _ in range(3)]
        require(len(self.counts) == _COUNTS and min(self.counts) >= 0)

    def restore(self, game: "RewindableGame") -> None:
        oldest, step, newest, has_piece = self._steps
        require(0 <= oldest <= step <= newest < oldest + 30)
        game.keep_from(oldest)
        _, notes, start, copy = game.history()
        notes[WHOLE] = self._reader.take(len(notes))
        self._fill(start, _objects(game))
        self._fill(copy, _objects(game))
        game.play_history(step, newest, has_piece)

    def _fill(self, copy: "Snapshot", objects: "list[Any]") -> None:
        reader = self._reader
        for buffer in copy.buffers + [copy.values]:
            if isinstance(buffer, list):
                numbers = reader.counted("i")
                require_known(len(numbers) == len(buffer))
                for number, old in zip(numbers, buffer):
                    require((number > _OBJECTS) == isinstance(old, (int, bool)))
                require(buffer is copy.values or _OBJECTS not in numbers)  # a queue has no gaps
                buffer[:] = [n if n > _OBJECTS else objects[_OBJECTS - n] for n in numbers]
            else:
                kept = bytes(reader.take(reader.unpack("<H")[0]))
                require(len(kept) <= len(buffer))
                buffer[WHOLE] = kept + bytes(len(buffer) - len(kept))


def _objects(game: "RewindableGame") -> "list[Any]":
    return [None, game.NO_PIECE] + list(game.rules.shapes)
