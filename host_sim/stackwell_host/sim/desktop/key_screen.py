"""How the screen for changing keys looks, and which cell of it lies under the mouse."""

import textwrap
from typing import NamedTuple

import pygame

from stackwell_host.sim.desktop import canvas
from stackwell_host.sim.desktop.canvas import ACCENT, CAP, EDGE, FAINT, SHADE, TEXT, WARNING, Canvas
from stackwell_host.sim.desktop.keyboard import Keyboard
from stackwell_host.sim.key_bindings import names_of
from stackwell_host.sim.key_editor import COLUMNS, DONE, RESTORE, TOP_ROW, KeyEditor, slot_at
from stackwell_host.sim.key_presets import PRESET_NAMES

_SIZE = _WIDTH, _HEIGHT = 344, 258
_MARGIN = 8
_TOP_Y, _HEADING_Y, _ROWS_Y, _FOOT_Y = 8, 26, 37, 231
_ROW = 11
_COLUMNS = ((78, 44), (124, 44), (170, 44), (226, 35), (263, 35), (300, 35))  # x and width
_TOP_COLUMNS = ((78, 67), (147, 67), (226, 72), (300, 35))
_LINE, _LINE_LETTERS, _MOST_LINES = 9, 62, 3

Cell = tuple[int, int]  # row and column


class Page(NamedTuple):
    actions: list[tuple[str, canvas.Colour]]
    caps: dict[Cell, tuple[str, canvas.Colour]]
    cursor: Cell
    footer: tuple[str, canvas.Colour]


def page_for(editor: KeyEditor, keyboard: Keyboard) -> Page:
    rows, cursor = editor.bindings.rows, (editor.row, editor.column)
    caps = {(TOP_ROW, RESTORE): ("DEFAULTS", CAP), (TOP_ROW, DONE): ("DONE", CAP)}
    for column, name in enumerate(PRESET_NAMES):
        in_use = name == editor.bindings.choices.preset
        caps[TOP_ROW, column] = name.upper(), ACCENT if in_use else CAP
    for index, row in enumerate(rows):
        for column in range(COLUMNS):
            kind, slot = slot_at(column)
            label = keyboard.label if kind == "keys" else str.upper
            text = "".join(map(label, names_of(row, kind)[slot : slot + 1]))
            caps[index, column] = canvas.symbol(text), CAP if text else SHADE
    if editor.waiting:
        caps[cursor] = "SURE?" if editor.row == TOP_ROW else "...", ACCENT
    actions = [(row.label.upper(), TEXT if row.keys else WARNING) for row in rows]
    footer = (editor.message, WARNING) if editor.message else _hint(editor)
    return Page(actions, caps, cursor, footer)


def _hint(editor: KeyEditor) -> tuple[str, canvas.Colour]:
    if editor.row == TOP_ROW and editor.waiting:
        return "choose it again to undo your changes to this preset", ACCENT
    if editor.row == TOP_ROW:
        return "arrows: move   enter: choose   esc: done", FAINT
    if not editor.waiting:
        return "arrows: move   enter: change   del: clear   esc: done", FAINT
    what = "key" if slot_at(editor.column)[0] == "keys" else "gamepad button"
    cancel = "esc" if editor.escape_cancels else "f1"
    return f"press a {what} for {editor.bindings.rows[editor.row].label}   {cancel}: cancel", ACCENT


def draw(page: Page, surface: pygame.Surface) -> None:
    area = _area(surface.get_size())
    sheet = Canvas(_SIZE, max(1, area.width // _WIDTH))
    sheet.write("PRESET", _MARGIN, _TOP_Y + 1, TEXT)
    for column, heading in (0, "KEYBOARD"), (COLUMNS // 2, "GAMEPAD"):
        sheet.write(heading, _COLUMNS[column][0], _HEADING_Y, FAINT)
    for y in _HEADING_Y - 4, _FOOT_Y - 4:
        sheet.fill((_MARGIN, y, _WIDTH - 2 * _MARGIN, 1), EDGE)
    for index, (label, colour) in enumerate(page.actions):
        ink = ACCENT if index == page.cursor[0] else colour
        sheet.write(label, _MARGIN, _ROWS_Y + index * _ROW + 1, ink)
    cursor = _box(page.cursor).inflate(2, 2)
    sheet.fill((cursor.x, cursor.y, cursor.width, cursor.height), TEXT, radius=3)
    for cell, (text, face) in page.caps.items():
        box = _box(cell)
        sheet.cap(text, box.x, box.y, box.width, face)
    text, colour = page.footer
    for index, line in enumerate(textwrap.wrap(text.upper(), _LINE_LETTERS, max_lines=_MOST_LINES)):
        sheet.write(line, _MARGIN, _FOOT_Y + index * _LINE, colour)
    surface.fill(canvas.BACKDROP)
    surface.blit(pygame.transform.smoothscale(sheet.surface, area.size), area)


def cell_at(page: Page, window: tuple[int, int], point: tuple[int, int]) -> Cell | None:
    area = _area(window)
    x, y = (point[0] - area.x) * _WIDTH / area.width, (point[1] - area.y) * _HEIGHT / area.height
    return next((cell for cell in page.caps if _box(cell).inflate(2, 2).collidepoint(x, y)), None)


def _area(window: tuple[int, int]) -> pygame.Rect:
    """At a whole scale, or shrunk in a window that is too small for that."""
    fit = min(window[0] / _WIDTH, window[1] / _HEIGHT)
    scale = int(fit) or fit
    area = pygame.Rect(0, 0, _WIDTH * scale, _HEIGHT * scale)
    return area.move((window[0] - area.width) // 2, (window[1] - area.height) // 2)


def _box(cell: Cell) -> pygame.Rect:
    row, column = cell
    x, width = (_TOP_COLUMNS if row == TOP_ROW else _COLUMNS)[column]
    y = _TOP_Y if row == TOP_ROW else _ROWS_Y + row * _ROW
    return pygame.Rect(x, y, width, canvas.CAP_HEIGHT + 1)
