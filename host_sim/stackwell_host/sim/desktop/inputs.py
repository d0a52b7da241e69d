"""Sends each key and gamepad button to the board, or to the screen for changing keys."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from stackwell_host.sim import key_file, pointer
from stackwell_host.sim.controls import Controls
from stackwell_host.sim.desktop.gamepads import Control, Gamepads
from stackwell_host.sim.desktop.keyboard import Keyboard
from stackwell_host.sim.device import Device
from stackwell_host.sim.key_bindings import KeyBindings, Kind
from stackwell_host.sim.key_codes import CODES, EDIT_KEYS, KEYS
from stackwell_host.sim.key_editor import KeyEditor

if TYPE_CHECKING:
    from stackwell.kernel.shell import Shell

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
        device.frontend.has_editor = True
        self.follow_game()

    def follow_game(self) -> None:
        """Tell the game the keys' names, and hear of its remapping or a call for the editor."""
        frontend = self._device.frontend
        if self.pad_in_use is None:
            frontend.use(self.bindings.controls("keys", self._in_the_games_letters), True)
        else:
            frontend.use(self.bindings.controls("gamepad", str.upper), False)
        self.bindings.relabel(frontend.remapped())
        if frontend.wants_editor:
            frontend.wants_editor = False
            self.open_editor()

    def _in_the_games_letters(self, code: str) -> str:
        label = self.keyboard.label(code)
        return label if label.isascii() else KEYS[code].name

    def click(self, x: int, y: int) -> None:
        """At a pixel of the game's screen."""
        if shell := self._resting_shell():
            self.controls.tap(pointer.click(shell, x, y))

    def _resting_shell(self) -> "Shell | None":
        self._device.settle()
        shell: Shell | None = self._device.shell
        return shell

    def _types(self, code: str) -> bool:
        """Whether the game took that key as a letter."""
        rows = [row for row in self.bindings.rows if code in row.keys and row.scope != "play"]
        letter = "\b" if code == "Backspace" else "" if rows else self.keyboard.label(code)
        if self._device.frontend.place() != "menus" or not (shell := self._resting_shell()):
            return False
        return pointer.type_letter(shell, letter)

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
            if self.editor or not self._types(code):
                self._press(code, "keys", code)
        elif event.type == pygame.MOUSEWHEEL and event.y and not self.editor:
            if shell := self._resting_shell():
                self.controls.tap(pointer.scroll(shell, -event.y))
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
        device = self._device
        # A press waits for the next screen anyway, and only that can say what it means.
        while device.running and device.shell and device.shell.navigation.is_switching():
            device.run(1)
        return self.bindings.buttons(kind, name, device.frontend.place())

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
