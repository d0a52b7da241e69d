"""Plays each added mode on a simulated handheld, before it goes onto a real one."""

import io

from stackwell_host.mode_files import ADDED
from stackwell_host.sim import starting
from stackwell_host.sim.crashes import refuse_crash
from stackwell_host.sim.device import Device

_BOARD = "sprig"  # the smallest screen is the quickest
_COUNTDOWN_MS = 2000
_DROPS = 16
_ENDING_MS = 3000


def play_added_modes() -> None:
    """This reaches what the engine alone does not: the menus, the cards and `Mechanic.show`."""
    for name in ADDED:
        with Device(_BOARD, entropy=0, console=io.StringIO()) as device:
            try:
                _play(device, name)
            finally:
                refuse_crash(device)


def _play(device: Device, name: str) -> None:
    starting.start(device, name)
    device.run(_COUNTDOWN_MS)
    for _ in range(_DROPS):
        device.tap("up")
    device.run(_ENDING_MS)
