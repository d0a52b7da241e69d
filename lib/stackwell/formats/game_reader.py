"""Reads the payload of a saved game. Whatever it returns is safe to play."""

from stackwell.engine.game import Game
from stackwell.engine.grid import ROWS
from stackwell.engine.handling import Handling
from stackwell.engine.state import fields
from stackwell.formats.arguments import checked_arguments
from stackwell.formats.envelope import Reader, require, require_known
from stackwell.formats.game_state import (
    GAME_SECTION,
    LISTS,
    MAX_RECORDING,
    QUADS_AT,
    SCORE_SECTION,
    check,
    games_of,
    tables_of,
)
from stackwell.formats.summary import Summary, read_part
from stackwell.modes import load
from stackwell.modes.shared.names import PROGRAMS
from stackwell.profile.counters import MOST_LEVELS
from stackwell.replay.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.engine.grid import Grid
    from stackwell.engine.state import StateTable


def read_game(version: int, payload: memoryview) -> Session:
    reader = Reader(payload)
    part = read_part(version, reader)
    summary = Summary(reader)
    marks = reader.take(reader.unpack("<H")[0])
    mode_file = load(summary.mode)
    arguments = checked_arguments(mode_file.MODE, reader.counted("H"))
    rules = mode_file.rules(*arguments)
    require(rules.width == summary.width and rules.height == summary.height)
    sections = _sections_of(version, reader, summary, arguments)

    session = Session(
        summary.mode, arguments, Game(rules, Handling(old_timing=True), 0, countdown=1)
    )
    _restore_game(session, session.game, summary, marks, sections)
    for game in games_of(session)[1:]:
        summary = Summary(reader)
        marks = reader.take(reader.unpack("<H")[0])
        reader.counted("H")  # the arguments again
        require(rules.width == summary.width)
        _restore_game(session, game, summary, marks, _read_sections(reader))
    require(len(reader.rest) <= MAX_RECORDING)
    session.recording, session.part = reader.rest or b"", part
    return session


def read_totals(version: int, payload: memoryview) -> "tuple[int, tuple[int, ...], int]":
    """A game's seed, what it adds to the totals, and the computer's level in a ranked match.

    It loads no mode: that may be a match.
    """
    reader = Reader(payload)
    read_part(version, reader)
    summary = Summary(reader)
    reader.take(reader.unpack("<H")[0])
    arguments = list(reader.counted("H"))
    sections = _sections_of(version, reader, summary, arguments)[LISTS:]
    require(len(sections) > SCORE_SECTION and sections[GAME_SECTION])
    require(len(sections[SCORE_SECTION]) > QUADS_AT and min(sections[SCORE_SECTION][:4]) >= 0)
    score = sections[SCORE_SECTION]
    totals = (1, summary.ticks // 60, score[1], summary.lines, score[QUADS_AT], score[2], score[3])
    is_match = PROGRAMS.get(summary.mode) == "versus" and arguments and any(sections[0][:1])
    rival = arguments[0] if is_match else 0
    require(rival <= MOST_LEVELS)
    return sections[GAME_SECTION][0], totals if summary.ticks else (), rival


def _sections_of(
    version: int, reader: Reader, summary: Summary, arguments: "list[int]"
) -> "list[Sequence[int]]":
    if version > 1:
        return _read_sections(reader)
    from stackwell.formats.version_1 import game_sections

    return game_sections(reader, summary.mode, arguments)


def _read_sections(reader: Reader) -> "list[Sequence[int]]":
    return [reader.counted("B" if i < LISTS else "i") for i in range(reader.take(1)[0])]


def _restore_game(
    session: Session,
    game: Game,
    summary: Summary,
    marks: memoryview,
    sections: "list[Sequence[int]]",
) -> None:
    game.score.total, game.score.lines, game.ticks = summary.score, summary.lines, summary.ticks
    _restore_grid(game.grid, summary.all_cells, marks)
    tables = tables_of(session, game)
    require(len(sections) >= LISTS)
    require_known(len(sections) <= LISTS + len(tables))
    for (owner, table), values in zip(tables, sections[LISTS:]):
        _restore(owner, table, values)
    _restore_lists(game, sections[:LISTS])
    check(game)


def _restore_grid(grid: "Grid", cells: bytes, marks: memoryview) -> None:
    grid.reset()  # a mechanic may have filled it for a new game
    require(len(marks) <= len(grid.marks))
    grid.marks[: len(marks)] = marks
    for at, cell in enumerate(cells):
        if cell:
            grid.put(at % grid.width, at // grid.width, cell)


def _restore(owner: object, table: "StateTable", values: "Sequence[int]") -> None:
    """Fields that the table has gained since the save keep the values of a new game."""
    at = 0
    for inner, name, least, most in fields(owner, table):
        if at == len(values):
            return
        old = getattr(inner, name)
        is_sequence = isinstance(old, (list, bytearray))
        for i in range(len(old) if is_sequence else 1):
            require(at < len(values) and least <= values[at] <= most)
            if is_sequence:
                old[i] = values[at]
            else:
                setattr(inner, name, bool(values[at]) if isinstance(old, bool) else values[at])
            at += 1
    require_known(at == len(values))


def _restore_lists(game: Game, lists: "list[Sequence[int]]") -> None:
    full_rows, poses, held, coming, given = lists
    shapes, piece, queue = game.rules.shapes, game.piece, game.queue
    require(len(full_rows) <= ROWS and len(poses) == 2 and len(held) <= 1)
    require(len(coming) == len(queue.coming) and max([0] + list(full_rows)) < ROWS)
    require(max([poses[0] // 4, poses[1]] + list(held) + list(coming) + list(given)) < len(shapes))
    game.grid.full_rows[: len(full_rows)] = bytes(full_rows)
    game.locked_pose = shapes[poses[0] // 4].poses[poses[0] % 4]
    piece.shape = shapes[poses[1]]
    piece.pose = piece.shape.poses[piece.state]
    game.held = shapes[held[0]] if held else None
    queue.coming[:] = [shapes[i] for i in coming]
    queue.given = [shapes[i] for i in given]
