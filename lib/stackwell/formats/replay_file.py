"""The replay file. docs/replays.md has its layout."""

import struct
from binascii import crc32

from stackwell.engine import keys
from stackwell.engine.game import FALLING, MAX_TICKS
from stackwell.engine.handling import Handling
from stackwell.engine.rng import MAX_SEED
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.engine.state import fields
from stackwell.formats.envelope import REPLAY, Damaged, Reader, counted, require_known, unseal, wrap
from stackwell.formats.mode_names import mode_bytes, read_mode
from stackwell.formats.replay_head import CUT, HEADER, WON
from stackwell.modes import load
from stackwell.portable import const
from stackwell.replay.recorder import MAX_INPUT, PRESS_KEY, SETTING, VERSION_1_HANDLING_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.formats.envelope import Bytes
    from stackwell.replay.recorder import Recorder
    from stackwell.replay.replay import Replay
    from stackwell.replay.window import Window

SUFFIX = ".replay"

_MAX_COUNTDOWN = const(600)
# The most that each field may be, from the flags to the pieces.
_LIMITS = (
    WON | CUT, _MAX_COUNTDOWN, MAX_SEED, MAX_TICKS + _MAX_COUNTDOWN,
    MAX_SCORE, MAX_COUNT, MAX_TICKS, MAX_COUNT,
)  # fmt: skip


def pack(mode: str, arguments: "list[int]", game: "Game", recorder: "Recorder") -> bytes:
    """The file for a game, ended or not, whose rules are the mode's for those arguments."""
    return b"".join([bytes(part) for part in parts_of(mode, arguments, game, recorder)])


def parts_of(
    mode: str, arguments: "list[int]", game: "Game", recorder: "Recorder"
) -> "tuple[Bytes, ...]":
    """The same file in pieces, with no copy of the recording."""
    score = game.score
    header = mode_bytes(mode) + struct.pack(
        HEADER,
        len(arguments),
        game.won * WON | recorder.cut * CUT,
        recorder.countdown,
        game.seed,
        recorder.noted if recorder.cut else min(recorder.clock, _LIMITS[3]),
        score.total,
        score.lines,
        game.ticks,
        score.pieces,
        state_hash(game),
    )
    header += struct.pack("<%dH" % len(arguments), *arguments)
    header += counted("i", game.mechanic.details() if game.mechanic else ())
    recorded = recorder.input()
    return wrap(REPLAY, header, struct.pack("<I", len(recorded)), recorded)


def unpack(data: "Bytes", buffer: "bytearray | None" = None) -> "Replay":
    """Raises Damaged or Newer. Whatever it returns is safe to play.

    Its input is put at the start of `buffer`, if there is one. `data` may lie there too.
    """
    version, payload = unseal(data, REPLAY)
    reader = Reader(payload)
    replay = read_head(version, reader)
    size = len(reader.rest)
    _require(size <= MAX_INPUT and (version < 3 or size == replay.size), "its length is wrong")
    if buffer:
        buffer[:size] = reader.rest
        replay.input = memoryview(buffer)[:size]
        check_input(buffer, size)
    else:
        recorded = replay.input = bytes(reader.rest)
        check_input(recorded, size)
    return replay


def read_head(version: int, reader: Reader) -> "Replay":
    """All but its input."""
    # Imported here, as writing runs beside a whole game and has no room for them.
    from stackwell.formats.arguments import checked_arguments
    from stackwell.replay.replay import Replay

    name = read_mode(reader)
    header = reader.unpack(HEADER)
    for value, limit in zip(header[1:], _LIMITS):
        _require(value <= limit, "a number in its header is out of range")
    arguments = checked_arguments(load(name).MODE, reader.unpack("<%dH" % header[0]))
    replay = Replay(name, arguments, header[2:], b"")
    replay.won, replay.cut = bool(header[1] & WON), bool(header[1] & CUT)
    replay.details = reader.counted("i") if version > 1 else ()
    replay.size = reader.unpack("<I")[0] if version > 2 else 0
    return replay


def state_hash(game: "Game") -> int:
    """A CRC-32 of the well, the phase, the level, the pieces to come and the piece in play."""
    piece = game.piece
    state = [game.phase, game.score.level & 0xFF, game.held.kind if game.held else 0]
    state += [shape.kind for shape in game.queue.coming]
    if game.phase == FALLING:
        state += [piece.shape.kind, piece.state, piece.x & 0xFF, piece.y & 0xFF]
    return int(crc32(bytes(state), crc32(game.grid.cells)))


def check_input(data: "bytes | bytearray | Window", end: int) -> None:
    # Any other byte is good input, so there is no need to walk through it all.
    limits = [field[2:] for field in fields(Handling(), Handling.STATE)]
    at = data.find(b"\xff", 0, end)
    while at >= 0:
        _require(at + 1 < end, "its input stops short")
        code = data[at + 1]
        if code >= PRESS_KEY:
            require_known(code & 0x3F < keys.LIMIT)
            at += 2
        elif code >= SETTING:
            require_known(code - SETTING < len(limits))
            _check_values(data, at + 2, end, [limits[code - SETTING]])
            at += 3
        else:
            _check_values(data, at + 1, end, limits[:4] + [(0, 3)])
            at += VERSION_1_HANDLING_SIZE
        at = data.find(b"\xff", at, end)


def _check_values(
    data: "Bytes | Window", at: int, end: int, limits: "list[tuple[int, int]]"
) -> None:
    _require(at + len(limits) <= end, "its input stops short")
    for i, (least, most) in enumerate(limits, at):
        _require(least <= data[i] <= most, "its handling is out of range")


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise Damaged(problem)
