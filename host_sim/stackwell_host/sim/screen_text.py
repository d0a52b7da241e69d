"""Reads the screen: notes each text that the firmware draws, and checks it against the panel."""

import functools
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stackwell_host.sim.panel import Pixels

CANVAS_MODULE = "stackwell_fw.render.canvas"
_FIRST_CODE = 32
_PLACEHOLDER = 127


@functools.lru_cache(maxsize=1024)
def ink(text: bytes, font: bytes, scale: int) -> NDArray[np.bool_]:
    """The pixels that a text sets, by [y, x], without the space that follows it.

    A font is its height, its count, and from the space on each glyph's advance and rows.
    """
    height, count = font[:2]
    columns: list[list[int]] = []
    for code in text:
        glyph = (code if 0 <= code - _FIRST_CODE < count else _PLACEHOLDER) - _FIRST_CODE
        at = 2 + glyph * (height + 1)
        rows = font[at + 1 : at + 1 + height]
        columns += [[row >> x & 1 for row in rows] for x in range(font[at])]
    return np.array(columns[:-1], bool).T.repeat(scale, 0).repeat(scale, 1)


class Drawn(NamedTuple):
    x: int
    y: int
    end: int  # the x of a text that would follow with no space
    text: bytes
    font: bytes
    colour: int
    scale: int

    @property
    def bottom(self) -> int:
        return self.y + self.font[0] * self.scale

    def is_on(self, pixels: Pixels) -> bool:
        """Its letters have their colour, and stand out from what is between them."""
        letters = ink(self.text, bytes(self.font), self.scale)
        box = pixels[self.y : self.bottom, self.x : self.x + letters.shape[1]] == self.colour
        if box.shape != letters.shape or not box[letters].all():
            return False
        return 2 * int(box[~letters].sum()) <= int((~letters).sum())

    def overlaps(self, other: "Drawn") -> bool:
        return self.y == other.y and self.x < other.end and other.x < self.end


class ScreenText:
    def __init__(self) -> None:
        self._drawn: dict[tuple[int, int], Drawn] = {}  # the last at each place, oldest first

    def watch(self, canvas_module: ModuleType) -> None:
        draw = canvas_module.Canvas.text

        def text(
            canvas: object, font: bytes, codes: bytes, count: int, x: int, y: int, *style: int
        ) -> int:
            end: int = draw(canvas, font, codes, count, x, y, *style)
            if words := bytes(codes[:count]).rstrip():
                self._drawn.pop((x, y), None)
                self._drawn[x, y] = Drawn(x, y, end, words, font, *style)
            return end

        canvas_module.Canvas.text = text

    def read(self, pixels: Pixels) -> list[str]:
        """The texts that those pixels show whole, from the top down and from left to right."""
        visible: list[Drawn] = []
        for drawn in reversed(self._drawn.values()):
            if drawn.is_on(pixels) and not any(map(drawn.overlaps, visible)):
                visible.append(drawn)
        texts = [_printable(text) for line in _lines(visible) for text in _joined(line)]
        return [text for text in texts if text]


def _lines(texts: list[Drawn]) -> list[list[Drawn]]:
    """Texts are on one line where their middles are level, whatever their sizes."""
    lines: list[list[Drawn]] = []
    for text in sorted(texts, key=lambda text: text.y + text.bottom):
        if lines and text.y + text.bottom - lines[-1][0].y - lines[-1][0].bottom <= 2:
            lines[-1].append(text)
        else:
            lines.append([text])
    return [sorted(line) for line in lines]


def _joined(line: list[Drawn]) -> list[bytes]:
    """A word in two colours is drawn in two parts."""
    texts: list[bytes] = []
    end = None
    for part in line:
        texts.append((texts.pop() if part.x == end else b"") + part.text)
        end = part.end
    return texts


def _printable(text: bytes) -> str:
    """Without the font's arrows and stars."""
    return text.decode("ascii", "ignore").strip()
