"""A saved game that cannot have its place now waits under a name such as game0.2.sav.

The merge leaves such files too, when every slot is taken.
"""

from stackwell.formats.envelope import HEAD_SIZE, is_newer
from stackwell.store.store import SUMMARY_SIZE, decode_summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files


def put_by(files: "Files", name: str) -> None:
    """For a game with a mode or state that this build lacks. A later version's file stays."""
    number, names = 2, files.names(".sav")
    while "%s%d.sav" % (name[:-3], number) in names:
        number += 1
    waiting = "%s%d.sav" % (name[:-3], number)
    if not is_newer(files.head(name, HEAD_SIZE)) and files.rename(name, waiting):
        files.newer[files.newer.index(name)] = waiting


def bring_back(files: "Files", name: str) -> None:
    """Fill that place, if it is empty, with the first game that waits for it and can be played."""
    names = files.names(".sav")
    for waiting in names if name not in names else ():
        if waiting.startswith(name[:-3]) and files.has(waiting) and _is_playable(files, waiting):
            if files.rename(waiting, name):
                files.tell("A KEPT GAME IS BACK")
            return


def _is_playable(files: "Files", name: str) -> bool:
    try:
        decode_summary(files.head(name, SUMMARY_SIZE))
    except ValueError:
        return False
    return True
