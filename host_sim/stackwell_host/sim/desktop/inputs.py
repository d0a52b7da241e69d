"""Sends each key and gamepad button to the board, or to the screen for changing keys."""

from pathlib import Path

import pygame
from pygame.event import Event

from stackwell_host.sim import frontend, key_file
from stackwell_host.sim.controls import Controls
from stackwell_host.sim.desktop.gamepads import Control, Gamepads
from stackwell_host.sim.desktop.keyboard import Keyboard
from stackwell_host.sim.device import Device
from stackwell_host.sim.key_bindings import KeyBindings, Kind
from stackwell_host.sim.key_codes import CODES, EDIT_KEYS
from stackwell_host.sim.key_editor import KeyEditor

_CTRL_KEYS = {"ControlLeft", "ControlRight"}


class Inputs:
    """The player's keys are read from `keys_path`, and written there when they change."""

    def __init__(self, device: Device, keys_path: Path) -> None:
        self._device, self._keys_path = device, keys_path
        self.bindings = KeyBindings(device.board, key_file.load(keys_path))
        self.controls = Controls(device)
        self.keyboard = Keyboard()
        self.pad_in_use: int | None = None  # the gamepad that made the latest press, if one did
        self._editor: KeyEditor | None = None
        self._gamepads = Gamepads(self._gamepad, self._unplugged)
        pygame.key.stop_text_input()  # or holding A opens the accent picker on macOS

    @property
    def editor(self) -> KeyEditor | None:
        """The screen for changing keys, while it is open."""
        return self._editor if self._editor and self._editor.open else None

    def open_editor(self) -> None:
        self.controls.look_away()
        self._editor = KeyEditor(
            self.bindings, lambda: key_file.save(self._keys_path, self.bindings.choices)
        )

    def is_quit(self, event: Event) -> bool:
        """Ctrl+Q, unless the player has made both of them keys of the game."""
        code = self.keyboard.quit_key
        if pressed_key(event) != code or not event.mod & pygame.KMOD_CTRL:
            return False
        return not (_CTRL_KEYS & self.controls.held.keys() and self._buttons("keys", code))

    def handle(self, event: Event) -> None:
        code = pressed_key(event)
        if code == EDIT_KEYS and self.editor:
            self._editor = None
        elif code == EDIT_KEYS:
            self.open_editor()
        elif code:
            self.pad_in_use = None
            self._press(code, "keys", code)
        elif event.type == pygame.KEYUP:
            self.controls.hold(CODES.get(event.scancode), ())
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.controls.look_away()
        elif event.type in (pygame.KEYMAPCHANGED, pygame.WINDOWFOCUSGAINED):
            self.keyboard.read_layout()
        else:
            self._gamepads.handle(event)

    def _press(self, source: str | Control, kind: Kind, name: str) -> None:
        if self.editor:
            self.editor.press(kind, name)
        else:
            self.controls.hold(source, self._buttons(kind, name))

    def _buttons(self, kind: Kind, name: str) -> tuple[str, ...]:
        shell = self._device.module("stackwell_fw.app").shell
        return self.bindings.buttons(kind, name, frontend.place(shell) if shell else "menus")

    def _gamepad(self, control: Control, name: str | None) -> None:
        if name is None:
            self.controls.hold(control, ())
        else:
            self.pad_in_use = control[0]
            self._press(control, "gamepad", name)

    def _unplugged(self, pad: int) -> None:
        if pad == self.pad_in_use:
            self.pad_in_use = None
            self.controls.look_away()


def pressed_key(event: Event) -> str | None:
    """The position of the key that went down, if that is what the event tells."""
    return CODES.get(event.scancode) if event.type == pygame.KEYDOWN else None
