"""Keeps the last game's replay under a name that no later game replaces."""

from binascii import crc32

from stackwell.portable import const
from stackwell.store.replays import LAST, head_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from stackwell.kernel.files import Files

_MOST = const(30)  # so that they cannot fill the flash that the saves need
_CHUNK = const(1000)
_EIO = const(5)
_CRC_OF_A_WHOLE_FILE = 0x2144DF1C


def kept_names(files: "Files") -> "list[str]":
    """Those that the player kept or added, and so may delete."""
    names = files.names(".replay")
    return [name for name in names if name != LAST and not name.startswith("best-")]


def keep_last(files: "Files") -> bool:
    """It tells the player how that went, and says whether the replay is now kept."""
    last, kept = head_of(files, LAST), kept_names(files)
    if not last:
        return False
    stem = "kept-" + last.mode.replace("_", "-")
    start = files.head(LAST, _CHUNK)
    for name in kept:
        if name.startswith(stem) and files.head(name, _CHUNK) == start:
            files.tell("ALREADY KEPT")
            return True
    if len(kept) >= _MOST:
        files.tell("DELETE A KEPT REPLAY FIRST")
        return False
    number = 1
    while "%s-%d.replay" % (stem, number) in kept:
        number += 1
    is_kept = files.write("%s-%d.replay" % (stem, number), more=_chunks(files))
    if is_kept:
        files.tell("KEPT IN REPLAYS")
    return is_kept


def _chunks(files: "Files") -> "Iterator[bytes]":
    at = crc = 0
    while chunk := files.head(LAST, _CHUNK, at):
        at, crc = at + len(chunk), crc32(chunk, crc)
        yield chunk
    if crc != _CRC_OF_A_WHOLE_FILE:
        raise OSError(_EIO)
