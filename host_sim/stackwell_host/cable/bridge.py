"""Carries bytes between a simulated handheld and a cable. The firmware does the rest."""

import time
from typing import Protocol

from stackwell_host.sim.device import Device

LOBBY = "versus.lobby.Lobby"
_STEP_MS = 4
_MOST_BEHIND_S = 0.1  # beyond this the computer was stalled, and the time is dropped


class Cable(Protocol):
    def exchange(self, outgoing: bytes) -> bytes:
        """Send bytes and return those that have come, without waiting. A cable that has come
        loose drops them, and keeps trying to connect again."""

    def close(self) -> None: ...


class Bridge:
    """Make it once the firmware has started. It opens the LINK screen."""

    def __init__(self, device: Device, cable: Cable) -> None:
        self._device = device
        self._cable = cable
        self._line = device.circuit.wires if device.board.link else device.circuit.usb
        device.settle()
        device.module("stackwell_fw.app").shell.navigation.switch(LOBBY)

    def carry(self) -> None:
        self._line.deliver(self._cable.exchange(self._line.collect()))

    def run(self, ms: float) -> None:
        """With no window: let that time pass by the wall clock, as it does for the other side."""
        device, due = self._device, time.perf_counter()
        end = device.ms + ms
        while device.running and device.ms < end:
            device.run(_STEP_MS)
            self.carry()
            now = time.perf_counter()
            due = max(due + _STEP_MS / 1000, now - _MOST_BEHIND_S)
            time.sleep(max(0, due - now))
