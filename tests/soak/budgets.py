"""The heaps that the game must fit, and the player's files that strain them most."""

import functools
from pathlib import Path
from typing import NamedTuple

from bench.games import GAMES, stored
from stackwell.replay.recorder import BUFFER_SIZE
from stackwell.replay.session import Session
from stackwell_host.build import layout
from tests.replay.player import Player
from tests.soak.handhelds import BOARD
from tests.soak.tour import NO_ROOM_FOR_A_MATCH

RICHEST_THEME = "lanterns"
THEME_GIVES_WAY = "NO MEMORY FOR THAT THEME"


class Budget(NamedTuple):
    heap: int
    is_pico_w: bool
    is_1_29: bool
    keeps_themes: bool
    keeps_blur: bool
    has_versus: bool = True

    def check(self, tour, theme):
        """Nothing was given up that this heap should hold."""
        allowed = set() if self.keeps_themes else {THEME_GIVES_WAY}
        allowed |= set() if self.has_versus else NO_ROOM_FOR_A_MATCH
        assert tour.notices <= allowed, [look for look in tour.looks if set(look.notices) - {""}]
        assert tour.pauses
        if self.keeps_themes or (self.keeps_blur and not theme):
            assert all(look.blurred for look in tour.pauses)


BUDGETS = {
    "Pico, 1.28": Budget(245_696, False, False, keeps_themes=True, keeps_blur=True),  # native code
    "Pico, 1.29": Budget(233_700, False, True, keeps_themes=True, keeps_blur=True),
    "Pico W, 1.28": Budget(205_440, True, False, keeps_themes=False, keeps_blur=True),
    "Pico W, 1.29": Budget(
        193_400, True, True, keeps_themes=False, keeps_blur=False, has_versus=False
    ),
}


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
