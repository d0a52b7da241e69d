"""Enters a finished game among the records, from its ending alone. It needs no engine."""

from stackwell.formats import ending_file, history_file
from stackwell.formats.envelope import REPLAY, Reader, require_kind
from stackwell.formats.replay_head import MAX_SIZE, REPLAY_HEAD_SIZE, ReplayHead
from stackwell.kernel.files import ENDING
from stackwell.modes.shared.listing import all_modes
from stackwell.profile import records
from stackwell.profile.medals import NO_MEDAL, medal_of
from stackwell.profile.profile import GAMES, PIECES
from stackwell.profile.tables import table_of
from stackwell.profile.wins import count_match
from stackwell.store.replays import LAST, head_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.modes.declarations import Mode, Table
    from stackwell.store.store import Store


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
    profile, file = store.profile, (ENDING, ending_file.MAX_SIZE, "RESULT")
    ending = profile.ending or store.files.load(file, ending_file.read_ending)
    if not ending:
        return None
    notes, replay = ending
    head = ReplayHead(b"".join([bytes(part[:REPLAY_HEAD_SIZE]) for part in replay]))
    mode = _mode_of(head)
    if not mode:  # it waits until its mode is installed again, or another game ends
        return None
    store.load_unread()
    if not profile.ending and profile.has_finished(head.seed):  # the cut came after the records
        store.load_game(0)  # which deletes it if it is this game's
        store.files.delete(ENDING)
        return None
    outcome = Outcome(mode, head)
    part = _enter(store, outcome, notes)
    profile.hand_in(None)
    names, table = {LAST: (0, b"")}, outcome.table
    if table and outcome.place == 1:
        names[table.replay_name()] = (table.number, outcome.result.row()[: records.FIGURES_SIZE])
    store.finish_game(replay, part, names)
    store.save_learning()
    if store.files.names(".input") and not profile.replays:
        from stackwell.store.long_replays import delete_unused_parts

        delete_unused_parts(store.files)
    return outcome


def _enter(store: "Store", outcome: Outcome, notes: bytes) -> int:
    """Returns the latest part of its input that lies in flash."""
    profile, result, table = store.profile, outcome.result, outcome.table
    facts, totals, splits = ending_file.unpack_notes(Reader(memoryview(notes)))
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
