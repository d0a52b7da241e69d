"""Carries bytes between a simulated handheld and a cable. The firmware does the rest."""

import re
import time
from typing import Any, Protocol

from stackwell.versus.link.connection import GOODBYE, STATUS
from stackwell.versus.link.packets import VERSION, ZERO, Writer
from stackwell_host.sim.device import Device

LOBBY = "versus.lobby.Lobby"
_STEP_MS = 4
_MOST_BEHIND_S = 0.1  # beyond this the computer was stalled, and the time is dropped
_SENDER_OF_A_STATUS = re.compile(b"#%c%c([0-o]{4})" % (ZERO + VERSION, ZERO + STATUS))


class Cable(Protocol):
    hints: tuple[str, str]  # for the LINK screen: where the other player is awaited, and how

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
        self._sender = b""  # how the firmware names itself in its latest match
        device.settle()
        self._show_hints(device.shell.hardware)
        device.shell.navigation.switch(LOBBY)

    def _show_hints(self, hardware: Any) -> None:
        """The firmware would name its pins, which here lead to the cable."""
        open_carriers = hardware.open_carriers

        def with_hints() -> Any:
            carriers = open_carriers()
            for carrier, hint in zip(carriers, self._cable.hints, strict=False):
                carrier.hint = hint.upper()
            return carriers

        hardware.open_carriers = with_hints

    def carry(self) -> None:
        outgoing = self._line.collect()
        if status := _SENDER_OF_A_STATUS.search(outgoing):
            self._sender = status[1]
        self._line.deliver(self._cable.exchange(outgoing))

    def close(self) -> None:
        """Say goodbye for the firmware, which like any handheld is switched off without warning."""
        if self._sender:
            packet = Writer()
            packet.put(GOODBYE, 1)
            for symbol in self._sender:
                packet.put(symbol - ZERO, 1)
            packet.finish()
            self._cable.exchange(bytes(packet.text[: packet.length]))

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
