"""The ways into a ranked game: new, or from a save. Its program names the screen to play it on."""

from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.formats import envelope
from stackwell.kernel import memory
from stackwell.modes import load
from stackwell.portable import const
from stackwell.replay.session import SPLITS, Session
from stackwell.store.store import game_reader
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.play.ranked import RankedPlay
    from stackwell.profile.profile import Parts, Profile
    from stackwell.store.store import Store

USES = ("store", "recording", "hardware")

_RETRY_TICKS = const(45)  # with the loading and the painting, however long those take


def new_game(
    ui: "Ui",
    store: "Store",
    recording: bytearray,
    hardware: "Hardware",
    mode: str,
    arguments: "list[int] | None",
) -> "RankedPlay":
    """It takes the place of any interrupted game. A retry gives `arguments`, and starts soon."""
    starts_at = 0 if arguments is None else ui.frame.clock + _RETRY_TICKS
    if store.has_game(0) or ui.profile.records_changed:
        _expect_little_room()
    store.need_records()
    store.file_ending()
    if arguments is None:
        store.count_abandoned_game(store.read_totals(recording))
    seed = hardware.new_seed()
    ui.profile.set_finished(seed, False)  # a seed can come twice
    store.delete_game(0)
    if ui.profile.records_changed:  # there is more room for that before the mode is loaded
        store.save_profile()
    mode_file = load(mode)
    if arguments is None:
        arguments = mode_file.MODE.arguments(ui.profile.mode_options)
    ui.profile.set_option("mode", mode_file.MODE.number)
    countdown = _RETRY_TICKS if starts_at else COUNTDOWN_TICKS
    game = Game(mode_file.rules(*arguments), Handling(), seed, countdown=countdown)
    play = _play(ui, store, recording, Session(mode, arguments, game))
    play.starts_at = starts_at
    return play


def resume(
    ui: "Ui", store: "Store", recording: bytearray, _: "Hardware", slot: int
) -> "RankedPlay | None":
    """A game from a save slot sets no record, and becomes the interrupted one."""
    if slot:
        _expect_little_room()
        abandoned = store.read_totals(recording)  # now, as the slot's recording will lie there
    session = store.load_game(slot, recording, ui.navigation.running == "versus")
    if not session:
        return None
    session.paused |= bool(session.game.ticks)
    if slot:
        session.ranked = False
        store.count_abandoned_game(abandoned)
        ui.profile.set_finished(session.game.seed, False)
        store.delete_game(0)  # it is in the totals now, so it must not outlast a power cut
        store.save_profile()
        store.save_game(0, session)
    return _play(ui, store, recording, session)


def go_on(
    ui: "Ui", store: "Store", recording: bytearray, _: "Hardware", parts: "Parts"
) -> "RankedPlay":
    """From a suspended game. Its recording, the last part before the checksum, has not moved."""
    state = b"".join([bytes(part) for part in parts[1:-2]])
    with memory.Job():
        session = game_reader().read_game(envelope.VERSIONS[envelope.GAME], memoryview(state))
    session.recording = parts[-2]
    play = _play(ui, store, recording, session)
    if not ui.profile.options["resume_countdown"]:  # to the player, this was only a pause
        play.resume_countdown = 0
    return play


def _expect_little_room() -> None:
    """Collect often: writing the records or loading a mechanic nearly fills the heap."""
    memory.collect_often(True)
    memory.prepare_to_load()


def _play(ui: "Ui", store: "Store", recording: bytearray, session: Session) -> "RankedPlay":
    if session.game.mechanic:
        _expect_little_room()
    ui.profile.set_option("practised_last", 0)
    if ui.profile.has_records:  # if not, this game was suspended, and its best run is known
        ui.profile.set_best_run(_best_run(session, ui.profile))
    ui.profile.drop_records()
    store.save_profile()  # now, as there is no room for that beside the view
    screen = memory.load("programs." + ui.navigation.running + ".play").Play
    play: RankedPlay = screen(ui, store.files, recording, session)
    return play


def _best_run(session: Session, profile: "Profile") -> "Sequence[int]":
    """The splits that set a race's pace. A best with none has an even pace."""
    is_race = hasattr(session.mode_file, "progress")
    table = session.mode_file.MODE.table_for(session.arguments) if is_race else None
    if not table:
        return ()
    from stackwell.profile.records import results_of

    for best in results_of(profile, table, 1):
        if len(best.details) == SPLITS:
            return best.details
        whole = best.score if session.game.rules.time_limit else best.ticks
        return [whole * (i + 1) // SPLITS for i in range(SPLITS)]
    return ()
