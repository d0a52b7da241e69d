"""The ways into play that the title cannot load ahead: each loads a whole program."""

from functools import partial

from bench.player import Player
from bench.rig import LOADED_MS, Figures, Rig, Setup
from bench.waits import WITH_A_MATCH

_ROUTES = {
    "new game": ("MODES", "SPRINT", "START", "NEW GAME"),
    "new match": ("MODES", "VERSUS", "START", "NEW GAME"),
    "practice": ("MODES", "PRACTICE", "START"),
    "lesson": ("LEARN", "NEXT LESSON"),
    "replay": ("REPLAYS", "LAST GAME"),
}
_TO_PRESS_MS = 500


def measure(setup: Setup) -> Figures:
    rig = Rig(setup, "full", extra=WITH_A_MATCH)
    rig.boot()
    rig.run(LOADED_MS)
    return {key: rig.fork(partial(_last_press, route=route)) for key, route in _ROUTES.items()}


def _last_press(rig: Rig, route: tuple[str, ...]) -> float:
    player = Player(rig)
    player.choose(*route[:-1])
    player.point_at(route[-1])
    rig.run(_TO_PRESS_MS)
    return rig.change_screen("a")
