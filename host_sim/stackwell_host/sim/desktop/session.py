"""Runs a device at the pace of the wall clock, wired to the window, keys and loudspeaker."""

import math
import time
from collections.abc import Callable

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from stackwell_host import signals
from stackwell_host.sim.controls import Controls
from stackwell_host.sim.desktop.gamepads import Gamepads
from stackwell_host.sim.desktop.loudspeaker import Loudspeaker
from stackwell_host.sim.desktop.window import Window
from stackwell_host.sim.device import Device

_STEP_MS = 4  # a key ends the wait at once
_MOST_BEHIND_MS = 100  # beyond this the desktop was stalled, and the time is dropped
_MOST_AHEAD_MS = 20  # the device may run this far ahead to finish a picture
_PUT_AWAY_MS = 1500  # of virtual time: the pause screen is painted, and then every file written
_KEY_NAMES = {"return": "enter", "escape": "esc"}


class Session:
    def __init__(self, device: Device, *, scale: int | None = None, mute: bool = False) -> None:
        self._device = device
        self._controls = Controls(device)
        self._window = Window(device, self._controls, scale)
        self._loudspeaker = Loudspeaker(device, mute)
        self._gamepads = Gamepads(self._controls)
        pygame.joystick.init()
        controller.init()
        pygame.key.stop_text_input()  # or holding A opens the accent picker on macOS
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
                self._window.show()
                self._loudspeaker.feed()
                between()

    def stop(self) -> None:
        """End `run` after its current step."""
        self._open = False

    def put_away(self) -> None:
        """Close the lid, which pauses a game, and let the firmware save."""
        if self._device.running:
            self._controls.look_away()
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
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._open = False
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._key(_key_name(event), event.type == pygame.KEYDOWN)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._controls.look_away()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._window.invalidate()
        else:
            self._gamepads.handle(event)

    def _key(self, name: str, down: bool) -> None:
        if down and name == "q":
            self._open = False
        elif down and name == "f11":
            self._window.toggle_full_screen()
        else:
            self._controls.key(name, down)


def _key_name(event: Event) -> str:
    letter = getattr(event, "scancode", 0) - pygame.KSCAN_A
    if event.key > 127 and 0 <= letter < 26:  # a layout without Latin letters: go by position
        return chr(ord("a") + letter)
    name = pygame.key.name(event.key)
    return _KEY_NAMES.get(name, name)


def _wall_ms() -> float:
    return time.perf_counter() * 1000
