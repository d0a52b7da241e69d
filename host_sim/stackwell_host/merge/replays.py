"""Where a replay belongs: with a table as its best, or among those that are only kept to watch."""

from stackwell.formats.replay_file import SUFFIX
from stackwell.formats.replay_head import ReplayHead
from stackwell.modes.shared.listing import all_modes
from stackwell.profile.merge import standing
from stackwell.profile.records import results_of
from stackwell.profile.tables import all_tables, table_of
from stackwell_host.merge.names import stem_of, unused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.modes.declarations import Table
    from stackwell.profile.profile import Profile

LAST = "last" + SUFFIX
BEST = "best-"


def table_played(content: bytes) -> "Table | None":
    head = ReplayHead(content)
    for mode in all_modes():
        if mode.name == head.mode:
            return table_of(mode, head.arguments + mode.arguments({})[len(head.arguments) :])
    return None


def table_named(records: "Profile", name: str) -> "Table | None":
    """For the best replay of a mode that is not installed."""
    tables = [each for each in all_tables(records.labels) if each.replay_name() == name]
    return tables[0] if tables else None


def is_listed(records: "Profile", table: "Table | None", content: bytes) -> bool:
    """Whether the records know its game: as one of the latest, or as one of the best."""
    head = ReplayHead(content)
    return records.has_finished(head.seed) or bool(
        table
        and standing(table, head.result)
        in [standing(table, each) for each in results_of(records, table)]
    )


def is_better(table: "Table", new: bytes, old: bytes) -> bool:
    return standing(table, ReplayHead(new).result) > standing(table, ReplayHead(old).result)


def keep(files: "dict[str, bytes]", name: str, content: bytes) -> str:
    """Add a replay under a name that the game never replaces, nor takes a record from.

    Returns the name that it has there, which is an old one if it was there already.
    """
    for there in sorted(files):
        if files[there] == content and there.endswith(SUFFIX) and there != LAST:
            return there
    stem = stem_of(name[: -len(SUFFIX)] if name.lower().endswith(SUFFIX) else name)
    if not stem or stem.split("-")[0] in ("best", "last"):
        table = table_played(content)
        stem = "added-" + stem_of(table.name if table else ReplayHead(content).mode)
    name = unused(files, stem, SUFFIX)
    files[name] = content
    return name
