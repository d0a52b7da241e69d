"""Where a replay belongs: with a table as its best, or among those that are only kept to watch."""

from stackwell.formats import replay_file
from stackwell.formats.replay_file import SUFFIX
from stackwell.formats.replay_head import result_in
from stackwell.modes import load
from stackwell.profile.records import results_in
from stackwell_host.merge.names import stem_of, unused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.modes.declarations import Table
    from stackwell.profile.profile import Profile

LAST = "last" + SUFFIX
BEST = "best-"


def table_of(content: bytes) -> "Table | None":
    replay = replay_file.unpack(content)
    return load(replay.mode).MODE.table_for(replay.arguments)


def is_listed(records: "Profile", content: bytes) -> bool:
    """Whether the records know its game: as one of the latest, or as one of the best."""
    replay, table = replay_file.unpack(content), table_of(content)
    results = results_in(records.tables.get(table.number, b"")) if table else []
    figures = [(result.score, result.ticks, result.lines) for result in results]
    return (
        records.has_finished(replay.seed) or (replay.score, replay.ticks, replay.lines) in figures
    )


def is_better(table: "Table", new: bytes, old: bytes) -> bool:
    merits = [result.merit(table) for result in (result_in(new), result_in(old)) if result]
    return merits[0] > merits[1]


def keep(files: "dict[str, bytes]", name: str, content: bytes) -> str:
    """Add a replay under a name that the game never replaces, nor takes a record from.

    Returns the name that it has there, which is an old one if it was there already.
    """
    for there in sorted(files):
        if files[there] == content and there.endswith(SUFFIX) and there != LAST:
            return there
    stem = stem_of(name[: -len(SUFFIX)] if name.lower().endswith(SUFFIX) else name)
    if not stem or stem.split("-")[0] in ("best", "last"):
        table = table_of(content)
        stem = "added-" + stem_of(table.name if table else replay_file.unpack(content).mode)
    name = unused(files, stem, SUFFIX)
    files[name] = content
    return name
