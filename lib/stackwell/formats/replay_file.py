"""The replay file. docs/replays.md has its layout."""

import struct
from binascii import crc32

from stackwell.engine.game import FALLING, MAX_TICKS
from stackwell.engine.rng import MAX_SEED
from stackwell.engine.scoring import MAX_COUNT, MAX_SCORE
from stackwell.formats.envelope import Damaged, unseal, wrap
from stackwell.portable import const
from stackwell.profile.options import MODE_NAMES, allowed, defaults, keys_of
from stackwell.replay.recorder import CAPACITY, HANDLING_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.formats.envelope import Bytes
    from stackwell.replay.recorder import Recorder

MAGIC = b"SWRP"
VERSION = const(1)
MAX_SIZE = const(8184)  # what two blocks of the flash hold

_HEADER = "<BBBHIIIIIII"
_HEADER_SIZE = const(33)
_WON = const(1)
_CUT = const(2)
_MAX_COUNTDOWN = const(600)
# The most that each field may be, from the flags to the pieces.
_LIMITS = (
    _WON | _CUT, _MAX_COUNTDOWN, MAX_SEED, MAX_TICKS + _MAX_COUNTDOWN,
    MAX_SCORE, MAX_COUNT, MAX_TICKS, MAX_COUNT,
)  # fmt: skip


class Replay:
    """`length` is the number of ticks to play, the countdown included.

    `score`, `lines`, `ticks`, `pieces`, `state` and `won` say how the game ended. If the replay
    is `cut`, its input stops short of that. The handling is the first thing in `input`.
    """

    def __init__(self, header: "tuple[int, ...]", arguments: "list[int]", keys: bytes) -> None:
        self.mode = MODE_NAMES[header[0]]
        self.arguments = arguments
        self.won = bool(header[2] & _WON)
        self.cut = bool(header[2] & _CUT)
        self.countdown, self.seed, self.length = header[3:6]
        self.score, self.lines, self.ticks, self.pieces, self.state = header[6:]
        self.input = keys


def pack(mode: str, arguments: "list[int]", game: "Game", recorder: "Recorder") -> bytes:
    """The file for a game, ended or not, whose rules are `MODES[mode](*arguments)`."""
    return b"".join([bytes(part) for part in parts_of(mode, arguments, game, recorder)])


def parts_of(
    mode: str, arguments: "list[int]", game: "Game", recorder: "Recorder"
) -> "tuple[Bytes, ...]":
    """The same file in pieces, with no copy of the recording."""
    score = game.score
    header = struct.pack(
        _HEADER,
        MODE_NAMES.index(mode),
        len(arguments),
        game.won * _WON | recorder.cut * _CUT,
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
    return wrap(MAGIC, VERSION, header, recorder.input())


def unpack(data: bytes) -> Replay:
    """Raises Damaged or Newer. Whatever it returns is safe to play."""
    payload = unseal(data, MAGIC, VERSION)[1]
    _require(len(payload) >= _HEADER_SIZE, "it is too short")
    header = struct.unpack_from(_HEADER, payload)
    _require(header[0] < len(MODE_NAMES), "its mode is unknown")
    for value, limit in zip(header[2:], _LIMITS):
        _require(value <= limit, "a number in its header is out of range")
    start = _HEADER_SIZE + 2 * header[1]
    _require(0 <= len(payload) - start <= CAPACITY, "its length is wrong")
    given = struct.unpack_from("<%dH" % header[1], payload, _HEADER_SIZE)
    keys = bytes(payload[start:])
    _check_handling(keys)
    return Replay(header, _arguments(MODE_NAMES[header[0]], given), keys)


def state_hash(game: "Game") -> int:
    """A CRC-32 of the well, the phase, the level, the pieces to come and the piece in play."""
    piece = game.piece
    state = [game.phase, game.score.level, game.held.kind if game.held else 0]
    state += [shape.kind for shape in game.queue.coming]
    if game.phase == FALLING:
        state += [piece.shape.kind, piece.state, piece.x & 0xFF, piece.y & 0xFF]
    return int(crc32(bytes(state), crc32(game.grid.cells)))


def _arguments(mode: str, given: "tuple[int, ...]") -> "list[int]":
    keys, usual = keys_of(mode), defaults()
    _require(len(given) <= len(keys), "it has too many options")
    for key, value in zip(keys, given):
        _require(value in allowed(key), "an option of its mode is out of range")
    return list(given) + [usual[key] for key in keys[len(given) :]]


def _check_handling(keys: bytes) -> None:
    # Any other byte is good input, so there is no need to walk through it all.
    ranges = [allowed(key) for key in ("das", "arr", "soft_drop", "drop_guard")] + [range(4)]
    at = keys.find(b"\xff")
    while at >= 0:
        _require(at + HANDLING_SIZE <= len(keys), "its input stops short")
        for i, values in enumerate(ranges, at + 1):
            _require(keys[i] in values, "its handling is out of range")
        at = keys.find(b"\xff", at + 1)


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise Damaged(problem)
