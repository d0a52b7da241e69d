"""The card of keys beside the screen, lettered in the game's own font."""

from collections.abc import Container

import pygame

from stackwell.assets import font_data
from stackwell_host.assets.font import NAMED_CODES, PLACEHOLDER, unpack_font
from stackwell_host.boards import Board
from stackwell_host.sim.controls import Binding

Colour = tuple[int, int, int]

BACKDROP = (17, 19, 27)
EDGE = (44, 49, 66)
_CAP = (58, 65, 88)
_CAP_SIDE = (33, 37, 52)
_TEXT = (222, 226, 238)
_FAINT = (128, 136, 162)
ACCENT = (255, 190, 84)

_WIDTH = 156
_ROW = 16
_CAP_HEIGHT = 12
_NOTE = 9
_ACTION_X = 48
_HEADING = 26
_GAP = 5
_WINDOW_KEYS = (("f11", "full screen"), ("q", "quit"))
_ARROWS = {name: chr(NAMED_CODES[name]) for name in ("left", "right", "up", "down")}


class Legend:
    def __init__(self, board: Board, bindings: list[Binding]) -> None:
        self._board, self._bindings = board, bindings
        self._font = unpack_font(font_data.SMALL)
        rows = len(bindings) + len(_WINDOW_KEYS)
        notes = sum(len(binding.notes) for binding in bindings)
        self.size = _WIDTH, _HEADING + rows * _ROW + notes * _NOTE + _GAP

    def draw(self, held: Container[str]) -> pygame.Surface:
        """The card at its smallest, with the keys in `held` lit."""
        card = pygame.Surface(self.size)
        card.fill(BACKDROP)
        self._write(card, self._board.name.upper(), 0, 0, ACCENT)
        self._write(card, "KEY", 0, 13, _FAINT)
        self._write(card, "BY DEFAULT", _ACTION_X, 13, _FAINT)
        self._write(card, "BUTTON", _WIDTH - self._width("BUTTON"), 13, _FAINT)
        card.fill(EDGE, (0, _HEADING - 4, _WIDTH, 1))
        y = _HEADING
        for binding in self._bindings:
            self._row(card, y, binding.keys, binding.action, held)
            label = "+".join(self._label(button) for button in binding.buttons)
            self._write(card, label, _WIDTH - self._width(label), y + 3, _FAINT)
            for note in binding.notes:
                y += _NOTE
                self._write(card, note.upper(), _ACTION_X, y + 3, _FAINT)
            y += _ROW
        card.fill(EDGE, (0, y + 1, _WIDTH, 1))
        for row, (key, action) in enumerate(_WINDOW_KEYS):
            self._row(card, y + _GAP + row * _ROW, (key,), action, held)
        return card

    def _label(self, button: str) -> str:
        return self._board.labels.get(button, _ARROWS.get(button, button)).upper()

    def _row(
        self, card: pygame.Surface, y: int, keys: tuple[str, ...], action: str, held: Container[str]
    ) -> None:
        x = 0
        for key in keys:
            x += self._cap(card, _ARROWS.get(key, key.upper()), x, y, key in held) + 2
        self._write(card, action.upper(), _ACTION_X, y + 3, _TEXT)

    def _cap(self, card: pygame.Surface, text: str, x: int, y: int, down: bool) -> int:
        width = max(13, self._width(text) + 8)
        top = y + down
        pygame.draw.rect(card, _CAP_SIDE, (x, y + 2, width, _CAP_HEIGHT), border_radius=2)
        face = ACCENT if down else _CAP
        pygame.draw.rect(card, face, (x, top, width, _CAP_HEIGHT), border_radius=2)
        left = x + (width - self._width(text)) // 2
        self._write(card, text, left, top + 3, BACKDROP if down else _TEXT)
        return width

    def _width(self, text: str) -> int:
        return sum(self._font.get(ord(it), self._font[PLACEHOLDER]).advance for it in text) - 1

    def _write(self, card: pygame.Surface, text: str, x: int, y: int, colour: Colour) -> None:
        for character in text:
            glyph = self._font.get(ord(character), self._font[PLACEHOLDER])
            for row, bits in enumerate(glyph.rows):
                for column in range(bits.bit_length()):
                    if bits >> column & 1:
                        card.set_at((x + column, y + row), colour)
            x += glyph.advance
