"""What a finished game leaves behind. It runs while the game is still in memory, so it is small."""

from stackwell.profile.records import TABLES, Result, table_of
from stackwell.ui.loading import forget_idle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.replay.recorder import Recorder
    from stackwell.replay.session import Session
    from stackwell.ui.shell import Shell


class Outcome:
    """`place` is the result's among the records, or 0."""

    def __init__(self, session: "Session", result: Result, place: int) -> None:
        self.session = session
        self.result = result
        self.place = place
        self.shows_faults = False


def conclude(shell: "Shell", session: "Session", recorder: "Recorder") -> Outcome:
    """Store all that a finished game leaves, the most precious first."""
    game, profile, store = session.game, shell.profile, shell.store
    result = Result(game.score.total, game.ticks, game.score.lines, profile.initials)
    table = table_of(session.mode, session.arguments) if session.ranked else None
    place = 0 if table is None else profile.records.enter(table, result, game.won)
    profile.add_to_totals(game)
    shell.unsaved = True
    shell.save_profile()
    store.delete_game(0)
    forget_idle()
    from stackwell.formats.replay_file import parts_of

    replay = parts_of(session.mode, session.arguments, game, recorder)
    store.write_blob("last.replay", *replay)
    if table is not None and place == 1:
        store.write_blob("best-" + TABLES[table][2].lower().replace(" ", "-") + ".replay", *replay)
    return Outcome(session, result, place)
