"""The ways into a game: new, or from a save."""

from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.modes import load
from stackwell.programs.solo.play import Play
from stackwell.replay.session import Session
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.kernel.themes import Themes

USES = ("store", "themes", "recording", "hardware")


def new_game(
    ui: "Ui",
    store: "Store",
    themes: "Themes",
    recording: bytearray,
    hardware: "Hardware",
    mode: str,
) -> Play:
    """It takes the place of any interrupted game."""
    mode_file = load(mode)
    ui.profile.set_option("mode", mode_file.MODE.number)
    arguments = mode_file.MODE.arguments(ui.profile.mode_options)
    rules = mode_file.rules(*arguments)
    game = Game(rules, Handling(), hardware.new_seed(), countdown=COUNTDOWN_TICKS)
    play = Play(ui, store, themes, recording, Session(mode, arguments, game))
    store.delete_game(0)
    ui.profile.set_finished(game.seed, False)  # a seed can come twice
    return play


def resume(
    ui: "Ui", store: "Store", themes: "Themes", recording: bytearray, _: "Hardware", slot: int
) -> "Play | None":
    """A game from a save slot sets no record, and becomes the interrupted one."""
    session = store.load_game(slot)
    if session is None:
        return None
    if slot:
        session.ranked = False
        ui.profile.set_finished(session.game.seed, False)
        store.save_profile()
        store.save_game(0, session)
    return Play(ui, store, themes, recording, session)
