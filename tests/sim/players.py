"""Players who press a control by the name that the game gives it, and know nothing else of it."""

import dataclasses
import json
import re

import pygame

from stackwell_host.boards import load_board
from stackwell_host.sim import key_file
from stackwell_host.sim.desktop.inputs import Inputs
from stackwell_host.sim.key_codes import KEYS
from tests.device.handheld import Handheld
from tests.sim import key_events

_LONG_MS = 560
_GAMEPAD = {"LB": "LEFTSHOULDER", "RB": "RIGHTSHOULDER", "LS": "LEFTSTICK", "RS": "RIGHTSTICK"}
_GAMEPAD |= {way: f"DPAD_{way}" for way in ("UP", "DOWN", "LEFT", "RIGHT")}
_TRIGGERS = {"LT": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "RT": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
_ACTIONS = "left right soft_drop hard_drop rotate_right rotate_left rotate_180 hold freeze retry"
# No key has the place that a preset gives it, and the drops are on each other's arrows.
REBOUND = {action: [f"Numpad{at}"] for at, action in enumerate(_ACTIONS.split())}
REBOUND |= {"soft_drop": ["ArrowUp"], "hard_drop": ["ArrowDown"], "undo": ["ShiftLeft"]}
REBOUND |= {"pause": ["Tab"], "select": ["KeyJ"], "back": ["KeyK"]}


class Player:
    """At the handheld itself."""

    def __init__(self, board, **options):
        board = dataclasses.replace(load_board(board), i2s=None)
        self.handheld = Handheld(board, **options)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.handheld.__exit__(*error)

    def press(self, name, pause=""):
        """Such as "A", "LONG A+X" or "PAUSE+LEFT". `pause` is what that word stands for."""
        parts = [pause, name[6:]] if name.startswith("PAUSE+") else [name]
        held = []
        for part in parts:
            for control in re.split(r"(?<=\S)\+", part.removeprefix("LONG ")):
                self.switch(control, True)
                held.append(control)
            self.handheld.run(_LONG_MS if part.startswith("LONG ") else 40)
        for control in reversed(held):
            self.switch(control, False)
            self.handheld.run(20)
        self.handheld.ready()
        self.send()

    def send(self):
        pass

    def switch(self, name, down):
        board = self.handheld.board
        [button] = [it for it in board.button_names if board.labels.get(it, it).upper() == name]
        (self.handheld.press if down else self.handheld.release)(button)


class AtKeyboard(Player):
    def __init__(self, board, preset="standard", keys=None):
        super().__init__(board, extras=True)
        path = self.handheld.data_dir / key_file.NAME
        path.write_text(json.dumps({"preset": preset, "keys": {preset: keys or {}}}))
        self.inputs = Inputs(self.handheld, path)

    def send(self, *events):
        for event in events:
            self.inputs.handle(event)
        self.inputs.follow_game()

    def switch(self, name, down):
        code = next(code for code, key in KEYS.items() if key.name == name)
        self.send((key_events.down if down else key_events.up)(code))


class AtGamepad(AtKeyboard):
    def __init__(self, board, preset="standard"):
        super().__init__(board, preset)
        self.press("LS")

    def switch(self, name, down):
        if name in _TRIGGERS:
            self.send(key_events.axis(_TRIGGERS[name], down))
        else:
            self.send(key_events.pad_button(_GAMEPAD.get(name, name), down))
