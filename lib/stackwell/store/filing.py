"""Enters a finished game among the records, from its ending alone. It needs no engine."""

from stackwell.formats import ending_file, envelope, history_file
from stackwell.formats.envelope import REPLAY, Reader, require, require_kind, unseal
from stackwell.formats.replay_head import MAX_SIZE, REPLAY_HEAD_SIZE, ReplayHead
from stackwell.kernel.files import ENDING, INTERRUPTED_GAME
from stackwell.modes.shared.listing import all_modes
from stackwell.profile import records
from stackwell.profile.counters import MOST_LEVELS
from stackwell.profile.medals import NO_MEDAL, medal_of
from stackwell.profile.profile import GAMES, MAX_TOTAL, PIECES, TOTALS
from stackwell.profile.tables import table_of
from stackwell.profile.wins import count_match
from stackwell.replay.session import SPLITS
from stackwell.store.replays import LAST, head_of
from stackwell.store.store import GAME_FILES, decode_totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.modes.declarations import Mode, Table
    from stackwell.profile.profile import Ending, Parts
    from stackwell.store.store import Store

_FILE = (ENDING, ending_file.MAX_SIZE, "RESULT")
# The least and the most of each fact that `ending_file.pack_notes` names.
_FACTS = ((0, 1), (0, 1), (-1, 127), (0, MOST_LEVELS), (-1, 100), (0, 0x3FFFFFFF))


class Outcome:
    """How a game stands among the records.

    It `ranks` if it can be set beside the results in `table`. Then `place` is its place there or
    0, `medal` is its own, and `old_best` is the table's best result before it, if there was one.
    """

    def __init__(self, mode: "Mode", head: ReplayHead) -> None:
        self.mode = mode
        self.arguments = head.arguments
        self.seed, self.won, self.result = head.seed, head.won, head.result
        self.table = _table_of(mode, head)
        self.ranks = False
        self.place = 0
        self.medal = NO_MEDAL
        self.old_best: records.Result | None = None


def file_ending(store: "Store") -> "Outcome | None":
    profile, files = store.profile, store.files
    ending = profile.ending or files.load(_FILE, _checked_ending)
    if not ending:
        return None
    notes, replay = ending
    head = ReplayHead(b"".join([bytes(part[:REPLAY_HEAD_SIZE]) for part in replay]))
    mode = _mode_of(head)
    if not mode:  # it waits until its mode is installed again, or another game ends
        return None
    store.load_unread()
    spent = [INTERRUPTED_GAME, ENDING]
    if not profile.ending:
        saved = files.load(GAME_FILES[0], decode_totals)
        if not saved or saved[0] != head.seed:  # another game began while this result waited
            spent.remove(INTERRUPTED_GAME)
        if profile.has_finished(head.seed):  # the cut came after the records
            for name in spent:
                files.delete(name)
            return None
    outcome = Outcome(mode, head)
    part = _enter(store, outcome, notes)
    profile.hand_in(None)
    names, table = {LAST: (0, b"")}, outcome.table
    if table and outcome.place == 1:
        names[table.replay_name()] = (table.number, outcome.result.row()[: records.FIGURES_SIZE])
    files.stale.update([name for name in spent if files.has(name) and name not in files.unread])
    _store(store, replay, part, names)
    store.save_learning()
    if files.names(".input") and not profile.replays:
        from stackwell.store.long_replays import delete_unused_parts

        delete_unused_parts(files)
    return outcome


def _store(
    store: "Store", replay: "Parts", part: int, names: "dict[str, tuple[int, bytes]]"
) -> None:
    """The profile has the result. What cannot be stored now is tried again with the profile.

    `names` are those to store the replay under, each with a table and the bytes that it must
    start with: records that cannot be read now may turn out to hold a better result.
    """
    waiting = store.profile.replays
    for name, condition in names.items():
        if not store.files.is_newer(name):
            waiting[name] = (replay, part) + condition
    store.save_profile()
    left = [name for name in names if name in waiting]
    copy = tuple([bytes(each) for each in replay if left])  # the next game reuses its buffer
    for name in left:
        waiting[name] = (copy, part) + names[name]


def _checked_ending(data: "Bytes") -> "Ending":
    """The title files it at each start, and records.sav must be able to hold what it says."""
    from stackwell.formats.arguments import checked_arguments
    from stackwell.formats.records_file import checked_rows

    payload = unseal(data, envelope.ENDING)[1]
    reader = Reader(payload)
    facts, totals, splits = _read_notes(reader)
    require(len(facts) == len(_FACTS) and len(totals) == TOTALS and len(splits) <= SPLITS)
    require(all([least <= fact <= most for fact, (least, most) in zip(facts, _FACTS)]))
    require(max(totals + splits) <= MAX_TOTAL)
    unseal(reader.rest, REPLAY)
    head = ReplayHead(reader.rest)
    require(head.size <= len(reader.rest) and len(head.result.details) < records.PAUSED)
    checked_rows(head.result.row())
    if mode := _mode_of(head):
        checked_arguments(mode, head.arguments)
    return bytes(payload[: len(payload) - len(reader.rest)]), (reader.rest,)


def _read_notes(reader: Reader) -> "list[tuple[int, ...]]":
    return [reader.counted(code) for code in "iII"]


def _enter(store: "Store", outcome: Outcome, notes: bytes) -> int:
    """Returns the latest part of its input that lies in flash."""
    profile, result, table = store.profile, outcome.result, outcome.table
    facts, totals, splits = _read_notes(Reader(memoryview(notes)))
    ranked, paused, clear_delay, rival, finesse, part = facts
    result.initials, result.clear_delay, result.paused = profile.initials, clear_delay, bool(paused)
    value = result.value(table.rank[0]) if table else result.score
    outcome.ranks = bool(ranked and (not table or records.ranks(table, result, outcome.won)))
    if table:
        profile.set_last_table(table.number)
    if table and ranked:
        _rank(store, outcome, table, splits)
        if rival:
            count_match(profile, rival, outcome.won)
    profile.add_to_totals(totals)
    profile.set_finished(outcome.seed, True)
    flags = history_file.WON * outcome.won + history_file.RANKS * outcome.ranks
    row: tuple[int, ...]
    row = (profile.totals[GAMES], outcome.seed, result.score, result.ticks, result.lines)
    row += (totals[PIECES], value, finesse, flags + history_file.PAUSED * paused)
    profile.history.append((outcome.mode.name, history_file.name_of(outcome.mode, table), row))
    return part


def _rank(store: "Store", outcome: Outcome, table: "Table", splits: "tuple[int, ...]") -> None:
    profile = store.profile
    _recover_best(store, table)
    for best in records.results_of(profile, table, 1):
        outcome.old_best = best
    outcome.place = records.enter(profile, table, outcome.result, outcome.won)
    outcome.medal = medal_of(table, outcome.result) if outcome.ranks else NO_MEDAL
    if outcome.place == 1 and any(splits):
        records.set_splits(profile, table, splits)


def _recover_best(store: "Store", table: "Table") -> None:
    """If the records were lost, the best replay still holds the best result."""
    profile, files, name = store.profile, store.files, table.replay_name()
    head = head_of(files, name)
    mode = _mode_of(head) if head else None
    own = _table_of(mode, head) if head and mode else None
    if own and own.number != table.number:  # version 2 had one table for matches of any length
        if not files.has(own.replay_name()):
            files.rename(name, own.replay_name())
        return
    known = [result.merit(table) for result in records.results_of(profile, table, 1)]
    if head and known and known[0] >= head.result.merit(table):
        return
    # Only now is it worth reading the whole file, for its checksum.
    head = files.load((name, MAX_SIZE, "REPLAY"), _checked_head, head=REPLAY_HEAD_SIZE)
    if head and not (known and known[0] >= head.result.merit(table)):
        records.enter(profile, table, head.result, True)


def _checked_head(head: "Bytes") -> ReplayHead:
    require_kind(head, REPLAY)
    return ReplayHead(head)


def _mode_of(head: ReplayHead) -> "Mode | None":
    modes = [mode for mode in all_modes() if mode.name == head.mode]
    return modes[0] if modes else None


def _table_of(mode: "Mode", head: ReplayHead) -> "Table | None":
    """Options that the mode has gained since the replay was written have their defaults."""
    return table_of(mode, head.arguments + mode.arguments({})[len(head.arguments) :])
