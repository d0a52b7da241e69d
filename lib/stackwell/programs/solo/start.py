"""The ways into a game: new, or from a save."""

from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.kernel import memory
from stackwell.modes import load
from stackwell.portable import const
from stackwell.programs.solo.play import Play
from stackwell.replay.session import Session
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.notices import Notices
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store

USES = ("store", "recording", "hardware", "notices")

_RETRY_TICKS = const(45)  # with the loading and the painting, however long those take


def new_game(
    ui: "Ui",
    store: "Store",
    recording: bytearray,
    hardware: "Hardware",
    notices: "Notices",
    mode: str,
) -> "Play | None":
    """It takes the place of any interrupted game, which then counts in the totals."""
    if not _fits(mode, notices):
        return None
    abandoned = _totals_of_interrupted_game(store, recording)
    declared = load(mode).MODE
    ui.profile.set_option("mode", declared.number)
    session = _session(hardware, mode, declared.arguments(ui.profile.mode_options), COUNTDOWN_TICKS)
    play = _begin(Play(ui, store, recording, session), store)
    if abandoned:
        ui.profile.add_to_totals(abandoned)
    return play


def retry(
    ui: "Ui",
    store: "Store",
    recording: bytearray,
    hardware: "Hardware",
    notices: "Notices",
    mode: str,
    arguments: "list[int]",
) -> Play:
    """The same mode and options again, with a short countdown."""
    session = _session(hardware, mode, arguments, _RETRY_TICKS)
    play = Play(ui, store, recording, session)
    play.starts_at = ui.frame.clock + _RETRY_TICKS
    return _begin(play, store)


def _fits(mode: str, notices: "Notices") -> bool:
    fits = mode != "versus" or memory.holds_a_match()
    if not fits:
        notices.tell("VERSUS NEEDS MORE MEMORY")
        notices.tell("USE THE PLAIN PICO'S BUILD")
    else:
        memory.require_room_for_mode(mode)
    return fits


def _session(hardware: "Hardware", mode: str, arguments: "list[int]", countdown: int) -> Session:
    rules = load(mode).rules(*arguments)
    game = Game(rules, Handling(), hardware.new_seed(), countdown=countdown)
    return Session(mode, arguments, game)


def _begin(play: Play, store: "Store") -> Play:
    store.delete_game(0)
    play.ui.profile.set_finished(play.game.seed, False)  # a seed can come twice
    return play


def _totals_of_interrupted_game(store: "Store", recording: bytearray) -> "tuple[int, ...]":
    session = store.load_game(0, recording)
    if session and session.game.ticks:
        with memory.Job():  # if there is no memory for that, the new game matters more
            from stackwell.profile.records import totals_of

            return totals_of(session.game)
    return ()


def resume(
    ui: "Ui",
    store: "Store",
    recording: bytearray,
    _: "Hardware",
    notices: "Notices",
    slot: int,
) -> "Play | None":
    """A game from a save slot sets no record, and becomes the interrupted one."""
    session = store.load_game(slot, recording)
    memory.unload_prefetched(memory.GAME_READER)
    if session is None or not _fits(session.mode, notices):
        return None
    if slot:
        session.ranked = False
        ui.profile.set_finished(session.game.seed, False)
        store.save_profile()
        store.save_game(0, session)
    return Play(ui, store, recording, session)
