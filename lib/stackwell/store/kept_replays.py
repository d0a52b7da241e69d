"""Keeps the last game's replay under a name that no later game replaces."""

from stackwell.portable import const
from stackwell.store.chunks import CHUNK, chunks_of
from stackwell.store.replays import LAST, head_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files

_MOST = const(30)  # so that they cannot fill the flash that the saves need


def is_kept(name: str) -> bool:
    """Whether the player kept or added that replay, and so may delete it."""
    return name != LAST and not name.startswith("best-")


def kept_names(files: "Files") -> "list[str]":
    return list(filter(is_kept, files.names(".replay")))


def keep_last(files: "Files") -> bool:
    """It tells the player how that went, and says whether the replay is now kept."""
    last, kept = head_of(files, LAST), kept_names(files)
    if not last:
        return False
    stem = "kept-" + last.mode.replace("_", "-")
    start = files.head(LAST, CHUNK)
    for name in kept:
        if name.startswith(stem) and files.head(name, CHUNK) == start:
            files.tell("ALREADY KEPT")
            return True
    if len(kept) >= _MOST:
        files.tell("DELETE A KEPT REPLAY FIRST")
        return False
    number = 1
    while "%s-%d.replay" % (stem, number) in kept:
        number += 1
    written = files.write("%s-%d.replay" % (stem, number), more=chunks_of(files, LAST, start))
    if written:
        files.tell("KEPT IN REPLAYS")
    return written
