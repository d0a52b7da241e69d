"""Gamepads, which may come and go while the game runs."""

from collections.abc import Callable

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from stackwell_host.sim.key_presets import GAMEPAD_BUTTONS

Control = tuple[int, str]  # a gamepad, and one of its buttons, triggers, hat axes or its stick

_NAMES = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
# A pad whose layout SDL does not know is taken to number its buttons in the standard order.
_PLAIN_NAMES = dict(enumerate(GAMEPAD_BUTTONS[: GAMEPAD_BUTTONS.index("Up")]))
_PUSHED, _LET_GO = 0.6, 0.4  # of an axis's travel; the gap keeps it from chattering
_AXIS_RANGE = 32768


class Gamepads:
    """`on_change` hears the name of what a control now presses, or None when it is let go."""

    def __init__(
        self, on_change: Callable[[Control, str | None], None], on_unplug: Callable[[int], None]
    ) -> None:
        self._on_change, self._on_unplug = on_change, on_unplug
        self._known: dict[int, controller.Controller] = {}
        self._plain: dict[int, pygame.joystick.JoystickType] = {}
        self._sticks: dict[int, list[float]] = {}
        self._pressing: dict[Control, str | None] = {}
        pygame.joystick.init()
        controller.init()

    def handle(self, event: Event) -> None:
        pad = getattr(event, "instance_id", -1)
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._unplug(pad)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._button(pad, _NAMES, event.button, event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _TRIGGERS:
            self._squeeze(pad, _TRIGGERS[event.axis], event.value / _AXIS_RANGE)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._tilt(pad, event.axis, event.value / _AXIS_RANGE)
        elif pad not in self._known:  # a known pad reports each move in both forms
            self._handle_plain(pad, event)

    def _handle_plain(self, pad: int, event: Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._button(pad, _PLAIN_NAMES, event.button, event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION:
            self._tilt(pad, event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            x, y = event.value
            self._set((pad, "hat x"), {-1: "Left", 1: "Right"}.get(x))
            self._set((pad, "hat y"), {-1: "Down", 1: "Up"}.get(y))

    def _plug(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
            if controller.is_controller(index):
                self._known[joystick.get_instance_id()] = controller.Controller(index)
        except pygame.error:  # pulled out again already, or not ours to open
            return
        self._plain[joystick.get_instance_id()] = joystick

    def _unplug(self, pad: int) -> None:
        for by_pad in (self._known, self._plain, self._sticks):
            by_pad.pop(pad, None)
        for control in [it for it in self._pressing if it[0] == pad]:
            self._set(control, None)
            del self._pressing[control]
        self._on_unplug(pad)

    def _set(self, control: Control, name: str | None) -> None:
        if name != self._pressing.get(control):
            self._pressing[control] = name
            self._on_change(control, name)

    def _button(self, pad: int, names: dict[int, str], number: int, down: bool) -> None:
        name = names.get(number, f"#{number}")
        self._set((pad, name), name if down else None)

    def _squeeze(self, pad: int, trigger: str, travel: float) -> None:
        needed = _LET_GO if self._pressing.get((pad, trigger)) else _PUSHED
        self._set((pad, trigger), trigger if travel >= needed else None)

    def _tilt(self, pad: int, axis: int, value: float) -> None:
        """The stick points one way at a time, so that a slanting shift is never a hard drop."""
        if axis > 1:
            return
        stick = self._sticks.setdefault(pad, [0.0, 0.0])
        stick[axis] = value
        travel = {"Left": -stick[0], "Right": stick[0], "Up": -stick[1], "Down": stick[1]}
        way = self._pressing.get((pad, "stick"))
        if way is None or travel[way] < _LET_GO:
            furthest = max(travel, key=travel.__getitem__)
            way = furthest if travel[furthest] >= _PUSHED else None
        self._set((pad, "stick"), way)
