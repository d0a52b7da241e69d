"""Runs a device at the pace of the wall clock, wired to the window, keys and loudspeaker."""

import math
import time
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame.event import Event

from stackwell_host import signals
from stackwell_host.sim import key_file
from stackwell_host.sim.desktop.inputs import Inputs, pressed_key
from stackwell_host.sim.desktop.loudspeaker import Loudspeaker
from stackwell_host.sim.desktop.window import Window, open_display
from stackwell_host.sim.device import Device
from stackwell_host.sim.key_codes import FULL_SCREEN

_STEP_MS = 4  # a key ends the wait at once
_MOST_BEHIND_MS = 100  # beyond this the desktop was stalled, and the time is dropped
_MOST_AHEAD_MS = 20  # the device may run this far ahead to finish a picture
_PUT_AWAY_MS = 1500  # of virtual time: the pause screen is painted, and then every file written


class Session:
    """The player's keys are kept in `keys_dir`, by default the device's data folder."""

    def __init__(
        self,
        device: Device,
        *,
        scale: int | None = None,
        mute: bool = False,
        keys_dir: Path | None = None,
    ) -> None:
        open_display()
        self._device = device
        self._inputs = Inputs(device, (keys_dir or device.data_dir) / key_file.NAME)
        self._window = Window(device, self._inputs, scale)
        self._loudspeaker = Loudspeaker(device, mute)
        self._began_ms = _wall_ms() - device.ms
        self._open = True

    def run(self, until_ms: float = math.inf, between: Callable[[], None] = lambda: None) -> None:
        """Until the window is closed, the device stops or its clock reaches `until_ms`."""
        device = self._device
        # A signal waits for the end of a step. Inside the firmware it would end that, unsaved.
        with signals.deferred(self.stop):
            while self._open and device.running and device.ms < until_ms:
                events = [pygame.event.wait(_STEP_MS), *pygame.event.get()]
                ahead_ms = self._catch_up()
                for event in events:
                    self._handle(event)
                device.settle(_MOST_AHEAD_MS - ahead_ms)
                self._inputs.follow_game()
                self._window.show()
                self._loudspeaker.feed()
                between()

    def stop(self) -> None:
        """End `run` after its current step."""
        self._open = False

    def put_away(self) -> None:
        """Close the lid, which pauses a game, and let the firmware save."""
        if self._device.running:
            self._inputs.controls.look_away()
            self._device.run(_PUT_AWAY_MS)
            self._device.settle()

    def close(self) -> None:
        pygame.quit()

    def _catch_up(self) -> float:
        """Returns how far the device is ahead of the wall clock."""
        behind = _wall_ms() - self._began_ms - self._device.ms
        self._began_ms += max(0, behind - _MOST_BEHIND_MS)
        self._device.run(min(max(0, behind), _MOST_BEHIND_MS))
        return max(0, -behind)

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or self._inputs.is_quit(event):
            self.stop()
        elif pressed_key(event) == FULL_SCREEN:
            self._window.toggle_full_screen()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._window.click(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._inputs.controls.tap("key_back")
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._window.invalidate()
        else:
            self._inputs.handle(event)


def _wall_ms() -> float:
    return time.perf_counter() * 1000
