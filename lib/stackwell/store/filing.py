"""Enters a finished game among the records, from its ending alone. It needs no engine."""

from stackwell.formats import ending_file
from stackwell.formats.envelope import HEAD_SIZE, REPLAY, Reader, require_kind
from stackwell.formats.replay_file import MAX_SIZE, WON
from stackwell.formats.replay_head import HEADER, REPLAY_HEAD_SIZE, result_in
from stackwell.kernel.files import ENDING
from stackwell.modes.shared.listing import all_modes
from stackwell.profile import records
from stackwell.profile.wins import count_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.modes.declarations import Table
    from stackwell.profile.profile import Parts
    from stackwell.store.store import Store


class Outcome:
    """`place` is the result's in `table`, or 0."""

    def __init__(self, replay: "Parts") -> None:
        head = b"".join([bytes(part[:REPLAY_HEAD_SIZE]) for part in replay])
        reader = Reader(memoryview(head)[HEAD_SIZE:])
        number, count, flags, _, self.seed = reader.unpack(HEADER)[:5]
        self.mode = next(mode for mode in all_modes() if mode.number == number)
        self.arguments = list(reader.unpack("<%dH" % count))
        self.won = bool(flags & WON)
        self.result: records.Result = result_in(head)  # type: ignore[assignment]
        self.table = self.mode.table_for(self.arguments)
        self.place = 0


def file_ending(store: "Store") -> "Outcome | None":
    profile, file = store.profile, (ENDING, ending_file.MAX_SIZE, "RESULT")
    ending = profile.ending or store.files.load(file, ending_file.read_ending)
    if not ending:
        return None
    notes, replay = ending
    outcome = Outcome(replay)
    store.load_unread()
    if not profile.ending and profile.has_finished(outcome.seed):  # the cut came after the records
        store.load_game(0)  # which deletes it if it is this game's
        store.files.delete(ENDING)
        return None
    _enter(store, outcome, notes)
    profile.hand_in(None)
    names, table = {"last.replay": (0, b"")}, outcome.table
    if table and outcome.place == 1:
        names[table.replay_name()] = (table.number, outcome.result.row()[: records.FIGURES_SIZE])
    store.finish_game(replay, names)
    return outcome


def _enter(store: "Store", outcome: Outcome, notes: bytes) -> None:
    profile, result, table = store.profile, outcome.result, outcome.table
    (ranked, clear_delay, rival), totals, splits = ending_file.unpack_notes(
        Reader(memoryview(notes))
    )
    result.initials, result.clear_delay = profile.initials, clear_delay
    if table and ranked:
        _recover_best(store, table)
        outcome.place = records.enter(profile, table, result, outcome.won)
        if outcome.place == 1 and any(splits):
            records.set_splits(profile, table, splits)
        if rival:
            count_match(profile, rival, outcome.won)
    profile.add_to_totals(totals)
    profile.set_finished(outcome.seed, True)


def _recover_best(store: "Store", table: "Table") -> None:
    """If the records were lost, the best replay still holds the best result."""
    profile, name = store.profile, table.replay_name()
    best = result_in(store.files.head(name, REPLAY_HEAD_SIZE))
    known = records.results_of(profile, table)
    if best and known and known[0].merit(table) >= best.merit(table):
        return
    # Only now is it worth reading the whole file, for its checksum.
    best = store.files.load((name, MAX_SIZE, "REPLAY"), _checked_result, head=REPLAY_HEAD_SIZE)
    if best and not (known and known[0].merit(table) >= best.merit(table)):
        records.enter(profile, table, best, True)


def _checked_result(head: "Bytes") -> "records.Result | None":
    require_kind(head, REPLAY)
    return result_in(bytes(head))
