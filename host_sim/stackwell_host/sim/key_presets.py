"""The keys and gamepad buttons that the window and the web page start with, as plain data.

A key is named by its position, with the W3C's `KeyboardEvent.code`: "KeyZ" is the key right of
the left Shift, whatever letter is printed on it.
"""

from typing import Literal, NamedTuple

from stackwell_host.boards import Board

Scope = Literal["play", "menus", "both"]

# In the order of the W3C's standard gamepad. The left stick acts as the last four.
GAMEPAD_BUTTONS = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"),
    *("Up", "Down", "Left", "Right"),
)
PRESET_NAMES = DEFAULT_PRESET, _HANDHELD = "standard", "handheld"
# The menus cannot be worked without these, so each always keeps a key and a gamepad button.
NEEDED = ("pause", "select", "back")


class Binding(NamedTuple):
    """One action. Two may share a key only if one is for play and the other for menus."""

    action: str  # stored with the player's own keys, so never renamed
    label: str
    scope: Scope
    buttons: tuple[str, ...]  # the simulated board's, pressed together
    keys: tuple[str, ...]
    gamepad: tuple[str, ...]
    note: str = ""  # what else the board's own button does: see `Frontend.remapped`


def _row(action: str, label: str, scope: Scope, buttons: str, keys: str, gamepad: str) -> Binding:
    lists = (tuple(names.split()) for names in (buttons, keys, gamepad))
    return Binding(action, label, scope, next(lists), next(lists), next(lists))


_STANDARD = (
    _row("left", "move left", "play", "key_left", "ArrowLeft", "Left"),
    _row("right", "move right", "play", "key_right", "ArrowRight", "Right"),
    _row("soft_drop", "soft drop", "play", "key_soft_drop", "ArrowDown", "Down"),
    _row("hard_drop", "hard drop", "play", "key_hard_drop", "Space", "Up"),
    _row("rotate_right", "rotate right", "play", "key_rotate_right", "ArrowUp KeyX", "A"),
    _row("rotate_left", "rotate left", "play", "key_rotate_left", "KeyZ", "B"),
    _row("rotate_180", "rotate 180", "play", "key_rotate_180", "KeyA", "Y"),
    _row("hold", "hold", "play", "key_hold", "KeyC ShiftLeft ShiftRight", "LB RB"),
    _row("freeze", "freeze", "play", "key_freeze", "KeyV", "X"),
    _row("retry", "retry", "play", "key_retry", "KeyR", "Back"),
    _row("undo", "undo", "play", "key_undo", "KeyU", "LT"),
    _row("redo", "redo", "play", "key_redo", "KeyI", "RT"),
    _row("reset", "reset", "play", "key_reset", "KeyO", "RS"),
    _row("pause", "pause, back", "both", "menu", "Escape", "Start"),
    _row("menu_up", "menu up", "menus", "key_up", "ArrowUp", "Up"),
    _row("select", "select", "menus", "key_select", "Enter NumpadEnter", "A"),
    _row("back", "back", "menus", "key_back", "Backspace", "B"),
)

# The handheld preset presses the board's own buttons, so it follows a remapping made in the game.
_WITH_DPAD = (
    _row("left", "move left", "play", "left", "ArrowLeft", "Left"),
    _row("right", "move right", "play", "right", "ArrowRight", "Right"),
    _row("soft_drop", "soft drop", "play", "down", "ArrowDown", "Down"),
    _row("hard_drop", "hard drop", "play", "up", "ArrowUp", "Up"),
    _row("rotate_right", "rotate right", "play", "a", "KeyS KeyX", "A"),
    _row("rotate_left", "rotate left", "play", "b", "KeyA KeyZ", "B"),
    _row("rotate_180", "rotate 180", "play", "press", "KeyD", "Y"),
    _row("hold", "hold", "play", "x", "Space", "X LB RB"),
    _row("pause_button", "pause", "play", "y", "KeyP", "Start"),
)
_FOUR_BUTTONS = (
    _row("left", "move left", "play", "b", "ArrowLeft KeyA KeyZ", "Left B"),
    _row("right", "move right", "play", "y", "ArrowRight", "Right"),
    _row("soft_drop", "soft drop", "play", "key_soft_drop", "ArrowDown", "Down"),
    _row("hard_drop", "hard drop", "play", "a", "KeyS KeyX", "A"),
    _row("rotate_right", "rotate right", "play", "x", "Space", "X LB RB"),
    _row("rotate_left", "rotate left", "play", "key_rotate_left", "KeyW", ""),
    _row("rotate_180", "rotate 180", "play", "key_rotate_180", "KeyE", ""),
    _row("hold", "hold", "play", "a x", "KeyD", "Y"),
    _row("pause_button", "pause", "play", "menu", "KeyP", "Start"),
)
_EVERY_HANDHELD = (
    _row("freeze", "freeze", "play", "key_freeze", "KeyV", "RS"),
    _row("retry", "retry", "play", "key_retry", "KeyR", ""),
    _row("undo", "undo", "play", "key_undo", "KeyU", "LT"),
    _row("redo", "redo", "play", "key_redo", "KeyI", "RT"),
    _row("reset", "reset", "play", "key_reset", "KeyO", ""),
    _row("pause", "pause, back", "both", "menu", "Escape", "Back"),
    _row("select", "select", "menus", "a", "Enter NumpadEnter", "A"),
    _row("back", "back", "menus", "b", "Backspace", "B"),
)
_IF_MISSING: dict[tuple[str, ...], tuple[str, ...]] = {
    ("x",): ("a", "b"),
    ("y",): ("menu",),
    ("press",): ("key_rotate_180",),
}


def presets(board: Board) -> dict[str, tuple[Binding, ...]]:
    """Each preset by its name, for this board with the window's extra buttons."""

    def fit(binding: Binding) -> Binding:
        if binding.buttons[0] in board.button_names:
            return binding
        return binding._replace(buttons=_IF_MISSING.get(binding.buttons, binding.buttons))

    own = tuple(map(fit, _WITH_DPAD)) if "left" in board.button_names else _FOUR_BUTTONS
    return {DEFAULT_PRESET: _STANDARD, _HANDHELD: own + _EVERY_HANDHELD}


def arrows(board: Board) -> dict[str, dict[str, str]]:
    """For each preset, the buttons that the arrows and the D-pad press in menus, however bound."""
    standard = {"Up": "key_up", "Down": "key_soft_drop", "Left": "key_left", "Right": "key_right"}
    own = {way: way.lower() for way in standard}
    return {
        DEFAULT_PRESET: standard,
        _HANDHELD: own if "left" in board.button_names else {"Up": "x", "Down": "y"},
    }
