"""Keeps the last game's replay under a name that no later game replaces."""

from stackwell.portable import const
from stackwell.store.chunks import CHUNK, chunks_of
from stackwell.store.replays import LAST, head_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files

_MOST = const(30)  # so that they cannot fill the flash that the saves need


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
    is_kept = files.write("%s-%d.replay" % (stem, number), more=chunks_of(files, LAST, start))
    if is_kept:
        files.tell("KEPT IN REPLAYS")
    return is_kept
