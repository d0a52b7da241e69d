"""The two longest waits in the game: a save in play, and a step back in a match's replay."""

from pathlib import Path
from typing import Any

from bench.flash_time import FlashTime
from bench.player import Player, shell_of
from bench.rig import LOADED_MS, TAP_MS, Figures, Rig, Setup, in_play
from stackwell_host.build import layout

_MATCH = Path(__file__).parents[1] / "tests" / "replay" / "samples" / "versus.replay"
WITH_A_MATCH = {f"{layout.DATA_FOLDER}/last.replay": _MATCH.read_bytes()}
_WATCHED_MS = 15_000
_TICKS_A_MINUTE = 3600


def measure(setup: Setup) -> Figures:
    return {"save": _save(setup), "step back": _step_back(setup)}


def _save(setup: Setup) -> float:
    rig = in_play(setup, "level")
    flash = FlashTime(rig.mcu)
    rig.core.awake.clear()
    rig.tap("up", TAP_MS, 1000)
    if not flash.ms:
        raise RuntimeError("the game was not saved")
    return max(rig.awake_spans()) + flash.ms


def _step_back(setup: Setup) -> float:
    """It is played again from its start, so this is in seconds for each minute of the match."""
    rig = Rig(setup, extra=WITH_A_MATCH)
    rig.boot()
    rig.run(LOADED_MS)
    Player(rig).choose("REPLAYS", "LAST GAME")
    rig.run(_WATCHED_MS)
    rig.tap("a", TAP_MS, 200)
    navigation, start = shell_of(rig).navigation, rig.ms
    rig.tap("left", TAP_MS, 100)
    rig.run_until(lambda: rig.mcu.core.waiting and _is_paused(navigation.screen), 60_000, 20)
    return float((rig.ms - start) / 1000 * _TICKS_A_MINUTE / navigation.screen.game.ticks)


def _is_paused(screen: Any) -> bool:
    return bool(screen.type_name == "Watch" and screen.running and screen.seeker.target < 0)
