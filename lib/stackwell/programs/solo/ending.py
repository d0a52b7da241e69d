"""What a finished game leaves behind. It runs while the game is still in memory, so it is small."""

from stackwell.formats.envelope import REPLAY, unseal
from stackwell.formats.replay_head import REPLAY_HEAD_SIZE, result_in
from stackwell.profile import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.kernel.store import Store
    from stackwell.modes.declarations import Table
    from stackwell.profile.profile import Profile
    from stackwell.replay.recorder import Recorder
    from stackwell.replay.session import Session


class Outcome:
    """Enters a game among the records. `place` is its place in `table`, or 0."""

    def __init__(
        self, store: "Store", profile: "Profile", session: "Session", shows_finesse: bool
    ) -> None:
        game = session.game
        details = game.mechanic.details() if game.mechanic else ()
        score = game.score
        self.session = session
        self.shows_finesse = shows_finesse
        self.result = records.Result(
            score.total, game.ticks, score.lines, profile.initials, details
        )
        if game.rules.clear_delay is None:
            self.result.clear_delay = game.clear_delay()
        self.table = session.mode_file.MODE.table_for(session.arguments)
        self.place = 0
        store.load_unread()
        if self.table and session.ranked:
            _recover_best(store, profile, self.table)
            self.place = records.enter(profile, self.table, self.result, game.won)
            if self.place == 1 and any(session.splits):
                records.set_splits(profile, self.table, session.splits)
            if game.mechanic and game.mechanic.opponent:
                from stackwell.profile.wins import count_match

                count_match(profile, session.arguments[0], game.won)
        profile.add_to_totals(records.totals_of(game))
        profile.set_finished(game.seed, True)


def store_outcome(
    store: "Store", profile: "Profile", outcome: Outcome, recorder: "Recorder"
) -> None:
    from stackwell.formats.replay_file import parts_of

    session, table = outcome.session, outcome.table
    names = {"last.replay": lambda: True}
    if table and outcome.place == 1:
        # Records that cannot be read now may turn out to hold a better result.
        number, figures = table.number, outcome.result.row()[: records.FIGURES_SIZE]
        names[table.replay_name()] = lambda: profile.tables[number].startswith(figures)
    store.finish_game(parts_of(session.mode, session.arguments, session.game, recorder), names)


def _recover_best(store: "Store", profile: "Profile", table: "Table") -> None:
    """If the records were lost, the best replay still holds the best result."""
    from stackwell.formats.replay_file import MAX_SIZE

    name = table.replay_name()
    best = result_in(store.head(name, REPLAY_HEAD_SIZE))
    known = records.results_of(profile, table)
    if best and known and known[0].merit(table) >= best.merit(table):
        return
    # Only now is it worth reading the whole file, for its checksum.
    best = store.load((name, MAX_SIZE, "REPLAY"), _checked_result)
    if best and not (known and known[0].merit(table) >= best.merit(table)):
        records.enter(profile, table, best, True)


def _checked_result(replay: "Bytes") -> "records.Result | None":
    unseal(replay, REPLAY)
    return result_in(bytes(replay[:REPLAY_HEAD_SIZE]))
