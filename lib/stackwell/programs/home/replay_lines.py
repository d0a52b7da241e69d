"""WATCH and KEEP, for the results of any game that has a replay."""

from stackwell.kernel.memory import Job
from stackwell.menus.menu import Item
from stackwell.store.replays import LAST, head_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.store.filing import Outcome


def replay_lines(ui: "Ui", files: "Files", outcome: "Outcome") -> "list[Item]":
    """None if the replay could not be stored. A best replay is kept anyway."""
    head = head_of(files, LAST)
    if not head or head.seed != outcome.seed:
        return []
    lines = [Item("WATCH", lambda: ui.navigation.switch("watch.start.open_replay", LAST))]
    return lines if outcome.place == 1 else lines + [Item("KEEP", lambda: keep(files))]


def keep(files: "Files") -> None:
    with Job():
        from stackwell.store.kept_replays import keep_last

        keep_last(files)
