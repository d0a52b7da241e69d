"""The card of keys beside the screen."""

from typing import NamedTuple

import pygame

from stackwell_host.boards import Board
from stackwell_host.sim.desktop import canvas
from stackwell_host.sim.desktop.canvas import ACCENT, CAP, EDGE, FAINT, TEXT, WARNING, Canvas
from stackwell_host.sim.desktop.inputs import Inputs
from stackwell_host.sim.key_codes import EDIT_KEYS, FULL_SCREEN
from stackwell_host.sim.key_presets import Binding

SIZE = _WIDTH, _HEIGHT = 196, 240  # as high as most screens, so that both have one scale
_ROW = 11
_HEADING = 15
_FOOT = _HEIGHT - 3 * _ROW
_KEYS_X = 66
# Two keys that are shown as one when an action has both.
_TWINS = {
    "SHIFT": {"ShiftLeft", "ShiftRight"},
    "CTRL": {"ControlLeft", "ControlRight"},
    "ENTER": {"Enter", "NumpadEnter"},
}


class Row(NamedTuple):
    action: str
    caps: dict[str, bool]  # whether each is lit, by its label
    note: str = ""


class Card(NamedTuple):
    title: str
    rows: list[Row]
    window_keys: list[Row]


def card_for(board: Board, inputs: Inputs) -> Card:
    """It shows the gamepad's buttons while a gamepad is in use."""
    rows = [
        Row(row.label.upper(), _caps(row, inputs), _note(row, board))
        for row in inputs.bindings.rows
    ]
    quit_key = f"CTRL+{inputs.keyboard.label(inputs.keyboard.quit_key)}"
    own = {"CHANGE KEYS": EDIT_KEYS, "FULL SCREEN": FULL_SCREEN, "QUIT": quit_key}
    return Card(board.name.upper(), rows, [Row(does, {key: False}) for does, key in own.items()])


def _caps(row: Binding, inputs: Inputs) -> dict[str, bool]:
    held = inputs.controls.held
    if inputs.pad_in_use is not None:
        lit = any(set(row.buttons) <= set(buttons) for buttons in held.values())
        return {canvas.symbol(name.upper()): lit for name in row.gamepad}
    caps: dict[str, bool] = {}
    for code in row.keys:
        twins = (name for name, pair in _TWINS.items() if code in pair and pair <= set(row.keys))
        label = next(twins, None) or canvas.symbol(inputs.keyboard.label(code))
        caps[label] = caps.get(label, False) or code in held
    return caps


def _note(row: Binding, board: Board) -> str:
    """The board's own button that the keys stand for, if there is one."""
    buttons = row.buttons
    if any(button == "menu" or button.startswith("key_") for button in buttons):
        return ""
    labels = "+".join(canvas.symbol(board.labels.get(button, button)) for button in buttons)
    return (f"{labels}, {row.note}" if row.note else f"button {labels}").upper()


def draw(card: Card, scale: int) -> pygame.Surface:
    page = Canvas(SIZE, scale)
    page.write(card.title, 0, 0, ACCENT)
    for top, rows in (_HEADING, card.rows), (_FOOT, card.window_keys):
        page.fill((0, top - 4, _WIDTH, 1), EDGE)
        for index, row in enumerate(rows):
            _draw_row(page, row, top + index * _ROW)
    return page.surface


def _draw_row(page: Canvas, row: Row, y: int) -> None:
    page.write(row.action, 0, y + 1, TEXT)
    x = _KEYS_X
    for label, lit in row.caps.items():
        width = canvas.cap_width(label)
        page.cap(label, x, y + lit, width, ACCENT if lit else CAP)
        x += width + 2
    if not row.caps:
        page.write("NONE", x, y + 1, WARNING)
    note_x = _WIDTH - canvas.width_of(row.note)
    if note_x > x:
        page.write(row.note, note_x, y + 1, FAINT)
