"""Shows a theme's folder on a simulated handheld, and again whenever it is saved."""

import sys
from pathlib import Path
from typing import Any

from stackwell_host.errors import UserError
from stackwell_host.sim.device import Device
from stackwell_host.themes import library
from stackwell_host.themes.compiler import compile_theme
from stackwell_host.themes.folder import find_ini
from stackwell_host.themes.watcher import Watcher

_LOOK_EVERY_MS = 150
_PAINTING_MS = 200


class Preview:
    """The theme lies over the flash, so nothing is left in the data folder."""

    def __init__(self, device: Device, theme: str | Path) -> None:
        self._device = device
        self._ini = find_ini(theme)
        self._slug = library.slug_of(self._ini)
        self._watcher = Watcher(self._ini.parent)
        self._looked_ms = device.ms
        self._compile()

    def show(self) -> None:
        """Call this once the firmware has started."""
        self._ask_for_it()
        self._device.run(_PAINTING_MS)

    def poll(self) -> None:
        if self._device.ms - self._looked_ms < _LOOK_EVERY_MS:
            return
        self._looked_ms = self._device.ms
        if self._watcher.changed():
            try:
                self._compile()
            except UserError as error:
                print(f"stackwell: {error}", file=sys.stderr, flush=True)
            else:
                self._ask_for_it()
                print("Reloaded the theme", flush=True)

    @property
    def _shell(self) -> Any:
        return self._device.module("stackwell_fw.app").shell

    def _ask_for_it(self) -> None:
        """The firmware loads it on its next tick, and leaves the player's own choice as it is."""
        self._shell.wanted_theme = self._slug

    def _compile(self) -> None:
        file = compile_theme(self._ini, self._device.board)
        self._device.overlay[library.device_path(self._slug)] = lambda: file
