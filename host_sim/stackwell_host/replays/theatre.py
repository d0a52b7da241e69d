"""A simulated handheld that is showing a replay, with the real firmware."""

import contextlib
import io
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell_host.boards import Board
from stackwell_host.errors import UserError
from stackwell_host.sim.crashes import refuse_crash
from stackwell_host.sim.device import Device
from stackwell_host.user_data import Folder

AUTOPLAY = "autoplay.replay"  # the firmware goes straight to this file at boot
_LONGEST_BOOT_MS = 5000
_STEP_MS = 10


class Showing:
    def __init__(self, device: Device) -> None:
        self.device = device
        while not (device.panel.lit and hasattr(self._screen(), "finished")):
            refuse_crash(device)
            if not device.running or device.ms > _LONGEST_BOOT_MS:
                raise UserError("the simulator did not start the replay; try it with --json")
            device.run(_STEP_MS)

    def skip_to(self, ms: float) -> None:
        """Have the game jump to that time of the replay, by playing it with nothing drawn."""
        if not ms:
            return
        self.device.settle()
        screen: Any = self._screen()
        playback, seeker = screen.playback, screen.seeker
        last = playback.clock + round(ms * TICKS_PER_SECOND / 1000)
        while playback.clock < last and not playback.finished:
            playback.game.events = 0
            seeker.step()
        seeker.marked = False  # or the label would go on naming the latest fault
        seeker.target = seeker.place  # the screen then draws all afresh, as after any seek

    @property
    def over(self) -> bool:
        """Whether the replay has finished by itself, or the viewer has left it for the menus.

        One who pauses, steps or practises is never hurried. A crash is raised.
        """
        refuse_crash(self.device)
        screen = self._screen()
        has_left = type(screen).__name__ in ("Replays", "Title")
        has_finished = getattr(screen, "finished", False) and not getattr(screen, "steered", False)
        return not self.device.running or has_left or has_finished

    def _screen(self) -> object:
        if not self.device.panel.lit:  # the firmware may still be importing itself
            return None
        shell = getattr(self.device.module("stackwell_fw.app"), "shell", None)
        return shell and shell.navigation.screen


@contextlib.contextmanager
def show(content: bytes, board: Board, *, extras: bool = False) -> Iterator[Showing]:
    """The flash is a temporary folder, so the player's own saves are left alone."""
    with tempfile.TemporaryDirectory(prefix="stackwell-") as root:
        Folder(Path(root)).write({AUTOPLAY: content})
        with Device(
            board, extras=extras, data_dir=root, entropy=0, console=io.StringIO()
        ) as device:
            yield Showing(device)
            refuse_crash(device)
