"""Writes the payload of a saved game: a summary, the engine's state, then the recording.

It is apart from the reader because it runs in play, where the heap is fullest.
"""

from struct import pack

from stackwell.formats.envelope import counted
from stackwell.formats.game_state import (
    MAX_RECORDING,
    check,
    games_of,
    lists_of,
    tables_of,
    values_of,
)
from stackwell.formats.mode_names import SUMMARY, mode_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.formats.envelope import Bytes
    from stackwell.replay.session import Session


def write_game(session: "Session") -> "tuple[Bytes, ...]":
    """The payload in parts. A recording that is too long is left out, for the game matters more."""
    parts: tuple[Bytes, ...] = (pack("<I", session.part),)
    for game in games_of(session):
        parts += _write_one(session, game)
    return parts + (session.recording if len(session.recording) <= MAX_RECORDING else b"",)


def _write_one(session: "Session", game: "Game") -> "tuple[bytes, bytes]":
    rules, score = game.rules, game.score
    check(game)
    cells, marks = bytes(game.grid.cells).rstrip(b"\0"), bytes(game.grid.marks).rstrip(b"\0")
    head = mode_bytes(session.mode)
    head += pack(
        SUMMARY, rules.width, rules.height, score.total, score.lines, game.ticks, len(cells)
    )
    start = head + cells + pack("<H", len(marks)) + marks + counted("H", session.arguments)
    sections = [counted("B", values) for values in lists_of(game)]
    sections += [counted("i", values_of(owner, table)) for owner, table in tables_of(session, game)]
    return start, bytes((len(sections),)) + b"".join(sections)
