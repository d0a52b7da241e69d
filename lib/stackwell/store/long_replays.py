"""Recordings that are longer than the heap holds. All of this works a few bytes at a time."""

from binascii import crc32
from struct import pack, pack_into

from stackwell.formats import envelope, input_file
from stackwell.formats.envelope import HEAD_SIZE, Reader, require, require_kind, version_of
from stackwell.formats.input_file import INPUT_AT, name_of
from stackwell.formats.mode_names import read_any_mode
from stackwell.formats.replay_head import CUT, REPLAY_HEAD_SIZE, ReplayHead
from stackwell.portable import const
from stackwell.replay.recorder import MAX_INPUT, MOST_PARTS, PART_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from stackwell.formats.envelope import Bytes
    from stackwell.kernel.files import Files
    from stackwell.profile.profile import Parts
    from stackwell.replay.replay import Replay

_CHUNK = const(1000)
_EIO = const(5)
_LENGTH_AT = const(8)  # in the header, as `replay_head.HEADER` lays it out


def write_whole(files: "Files", name: str, replay: "Parts", part: int) -> bool:
    """`replay` lacks the input up to the end of that part. If any of that is lost, it is cut."""
    head = bytearray(b"".join([bytes(each[:REPLAY_HEAD_SIZE]) for each in replay]))
    whole = sum([len(each) for each in replay])
    tail = ReplayHead(head).size
    head = head[: whole - 4 - tail]
    names = _chain(files, part)
    if not names:
        reader = Reader(memoryview(head)[HEAD_SIZE:])
        read_any_mode(reader)
        reader.rest[1] |= CUT
        pack_into("<I", reader.rest, _LENGTH_AT, 0)
        tail = 0
    pack_into("<I", head, len(head) - 4, len(names) * PART_SIZE + tail)
    pieces = _joined(files, bytes(head), names, _slice(replay, len(head), tail))
    return files.write(name, more=pieces)


def open_long(files: "Files", name: str) -> "Replay | None":
    def decode(head: "Bytes") -> "Replay":
        from stackwell.formats.replay_file import check_input, read_head
        from stackwell.replay.window import Window

        require_kind(head, envelope.REPLAY)
        reader = Reader(memoryview(head)[HEAD_SIZE:])
        replay = read_head(version_of(head), reader)
        start = len(head) - len(reader.rest)
        require(len(files.head(name, 5, start + replay.size)) == 4)  # only the checksum follows
        window = Window(files.head, name, start, replay.size)
        check_input(window, replay.size)
        replay.input = window
        return replay

    limit = REPLAY_HEAD_SIZE + MAX_INPUT + 4
    return files.load((name, limit, "REPLAY"), decode, head=REPLAY_HEAD_SIZE)


def delete_unused_parts(files: "Files") -> None:
    """Call it only while no game is in the heap. In any doubt, nothing is deleted."""
    used: list[str] = []
    for name in files.names(".sav"):
        if name.startswith("game"):
            head = files.head(name, INPUT_AT)
            if len(head) < INPUT_AT or envelope.is_newer(head):
                return
            part = _number_in(head) if version_of(head) > 2 else 0
            names = _chain(files, part)
            if part and not names and files.unread:
                return
            used += names
    for name in files.names(input_file.SUFFIX):
        if name not in used:
            files.delete(name)


def _chain(files: "Files", part: int) -> "list[str]":
    """The files of that part and of all before it, the first first. None if one is not sound."""
    names: list[str] = []
    for _ in range(part & MOST_PARTS):
        names.insert(0, name_of(part))
        head = files.load((names[0], input_file.MAX_SIZE, "REPLAY"), bytes, head=INPUT_AT)
        if not head:
            return []
        part = _number_in(head)
    return names


def _number_in(head: bytes) -> int:
    """A saved game and a part both begin with the number of the part before them."""
    return int.from_bytes(head[HEAD_SIZE:INPUT_AT], "little")


def _slice(parts: "Parts", start: int, size: int) -> "Iterator[Bytes]":
    for part in parts:
        piece = memoryview(part)[min(start, len(part)) : min(start + size, len(part))]
        start, size = max(0, start - len(part)), size - len(piece)
        yield piece


def _joined(
    files: "Files", head: bytes, names: "list[str]", tail: "Iterator[Bytes]"
) -> "Iterator[Bytes]":
    crc = crc32(head)
    yield head
    for name in names:
        for at in range(INPUT_AT, INPUT_AT + PART_SIZE, _CHUNK):
            chunk = files.head(name, _CHUNK, at)
            if len(chunk) < _CHUNK:
                raise OSError(_EIO)
            crc = crc32(chunk, crc)
            yield chunk
    for piece in tail:
        crc = crc32(piece, crc)
        yield piece
    yield pack("<I", crc)
