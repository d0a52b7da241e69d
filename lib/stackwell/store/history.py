"""The histories in flash. Each is read only to draw it or to add a game to it."""

from stackwell.formats import history_file
from stackwell.formats.history_file import MAX_SIZE, ORDER, SUFFIX, History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.profile.profile import Profile


def read_history(files: "Files", mode: str, name: str) -> History:
    stored = files.load((name + SUFFIX, MAX_SIZE, "HISTORY"), history_file.unpack)
    return stored or History(mode, name)


def write_history(files: "Files", profile: "Profile") -> None:
    """Store the games that wait in the profile. Storing one twice, after a power cut, adds none."""
    for game in profile.history[:]:
        mode, name, row = game
        history = read_history(files, mode, name)
        if history.rows:  # with the records lost, the count of games starts again
            row = (max(row[ORDER], history.rows[-1][ORDER] + 1),) + row[ORDER + 1 :]
        history.add([row])
        name += SUFFIX
        if name in files.unread:
            continue
        if files.is_newer(name) or files.write(name, history.pack()):
            profile.history.remove(game)
    del profile.history[: -history_file.KEPT]
