"""The ways into a game."""

import gc

from stackwell.kernel.store import GAME_FILES
from stackwell.profile.options import MODE_NAMES, keys_of
from stackwell.ui.loading import FOR_PLAY, forget, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.shell import Shell


def ask_to_start(shell: "Shell", mode: str) -> None:
    if shell.store.has_game(0):
        shell.open("confirm", "NEW GAME?", "START ANEW", lambda: start(shell, mode))
    else:
        start(shell, mode)


def start(shell: "Shell", mode: str) -> None:
    """Start a new game. It takes the place of any interrupted one."""
    shell.leave(_start, shell, mode)


def _start(shell: "Shell", mode: str) -> None:
    load(FOR_PLAY)
    from stackwell.engine.game import Game
    from stackwell.engine.handling import Handling
    from stackwell.engine.modes import MODES
    from stackwell.replay.session import Session
    from stackwell.view.clips import COUNTDOWN_TICKS

    if shell.options["mode"] != MODE_NAMES.index(mode):
        shell.options["mode"] = MODE_NAMES.index(mode)
        shell.unsaved = True
    arguments = [shell.options[key] for key in keys_of(mode)]
    rules = MODES[mode](*arguments)
    game = Game(rules, Handling(), shell.hardware.new_seed(), countdown=COUNTDOWN_TICKS)
    shell.store.delete_game(0)
    shell.open("play", Session(mode, arguments, game))


def resume(shell: "Shell", slot: int) -> None:
    """Go on with a stored game. One from a save slot sets no record."""
    shell.leave(_resume, shell, slot)


def _resume(shell: "Shell", slot: int) -> None:
    load(FOR_PLAY)
    shell.suspects = (GAME_FILES[slot][0],)
    session = shell.store.load_game(slot)
    if session is None:
        shell.suspects = ()
        shell.open("title")
        return
    if slot:
        session.ranked = False
        shell.store.save_game(0, session)
        shell.suspects += (GAME_FILES[0][0],)
    forget("stackwell.formats", "game_file summary")  # or the game may find no room
    gc.collect()
    shell.open("play", session)


def watch(shell: "Shell", name: str) -> bool:
    """Show a stored replay, and say whether it could be read."""
    load(FOR_PLAY)
    from stackwell.formats import replay_file

    data = shell.store.read_blob(name, replay_file.MAX_SIZE, replay_file.VERSION)
    if data is None:
        return False
    try:
        replay = replay_file.unpack(data)
    except ValueError as error:
        shell.store.reject(name, error, "REPLAY")
        return False
    shell.restart("watch", replay)
    return True
