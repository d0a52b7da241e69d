"""What a finished game leaves behind. It runs while the game is still in memory, so it is small."""

from stackwell.profile import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.store import Store
    from stackwell.profile.profile import Profile
    from stackwell.replay.recorder import Recorder
    from stackwell.replay.session import Session


class Outcome:
    """Enters a game among the records. `place` is its place in `table`, or 0."""

    def __init__(self, profile: "Profile", session: "Session", shows_finesse: bool) -> None:
        game = session.game
        details = game.mechanic.details() if game.mechanic else ()
        score = game.score
        self.session = session
        self.shows_finesse = shows_finesse
        self.result = records.Result(
            score.total, game.ticks, score.lines, profile.initials, details
        )
        self.table = session.mode_file.MODE.table_for(session.arguments)
        self.place = 0
        if self.table and session.ranked:
            self.place = records.enter(profile, self.table, self.result, game.won)
        profile.add_to_totals(records.totals_of(game))


def store_outcome(store: "Store", outcome: Outcome, recorder: "Recorder") -> None:
    """Store all that a finished game leaves, the most precious first."""
    store.save_profile()
    store.delete_game(0)
    from stackwell.formats.replay_file import parts_of

    session = outcome.session
    replay = parts_of(session.mode, session.arguments, session.game, recorder)
    store.write("last.replay", *replay)
    if outcome.table and outcome.place == 1:
        store.write(outcome.table.replay_name(), *replay)
