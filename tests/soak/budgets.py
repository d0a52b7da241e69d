"""The heap that the game must fit, and the player's files that strain it most."""

import functools
from pathlib import Path

from bench.games import GAMES, stored
from stackwell.replay.recorder import BUFFER_SIZE
from stackwell.replay.session import Session
from stackwell_host.build import layout
from tests.replay.player import Player
from tests.soak.handhelds import BOARD

RICHEST_THEME = "lanterns"
FLOOR = 233_700  # bytes: a plain Pico on MicroPython 1.29
MARGIN = 8000
_HEAP_OF_1_28 = 245_696


def with_a_heap_of(size):
    """A boot.py that holds back the rest of the emulated MicroPython's."""
    return {"boot.py": b"_held_back = bytearray(%d)\n" % (_HEAP_OF_1_28 - size)}


@functools.cache
def _long_game():
    """An endless Marathon whose recording all but fills the recorder."""
    player = Player("marathon", [1, 0]).play(60)
    while len(player.recorder.dump()) < BUFFER_SIZE - 200:
        player.tap(0)
        player.tap(1)
    session = Session("marathon", [1, 0], player.game)
    session.recording = bytes(player.recorder.dump())
    return session


def player_files(theme):
    """Full tables of records, the largest Custom well, and a long game in two slots."""
    files = stored(BOARD.buttons, theme, _long_game())
    return _also_in_a_slot(files)


def match_files(theme):
    """The same records, with a match as the interrupted game, in a slot and as the last replay."""
    files = _also_in_a_slot(stored(BOARD.buttons, theme, GAMES["versus full"]()))
    replay = Path(__file__).parents[1] / "replay" / "samples" / "versus.replay"
    return files | {f"{layout.DATA_FOLDER}/last.replay": replay.read_bytes()}


def _also_in_a_slot(files):
    return files | {f"{layout.DATA_FOLDER}/game1.sav": files[f"{layout.DATA_FOLDER}/game0.sav"]}
