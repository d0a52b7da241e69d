"""Notes where a screen paints, in place of its pixels, and finds text that does not fit."""

import itertools
from typing import NamedTuple

from stackwell.gfx.pen import CUT
from tests.device.handheld import Handheld


class Mark(NamedTuple):
    """Something painted: a text, or with none a plain shape."""

    left: int
    top: int
    right: int
    bottom: int
    text: bytes = b""

    def touches(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other):
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def faults_among(marks, width, height):
    """A text must be whole, on the screen, on one ground, and clear of all that follows it."""
    texts = [(at, mark) for at, mark in enumerate(marks) if mark.text.strip()]
    for at, text in texts:
        if any(not later.text and later.holds(text) for later in marks[at + 1 :]):
            continue  # hidden, as a hint is by a notice
        if not Mark(0, 0, width, height).holds(text):
            yield f"{text.text} runs off the screen"
        if text.text.endswith(CUT) and not text.text.endswith(b"..."):
            yield f"{text.text} is cut short"
        beneath = itertools.takewhile(lambda m, t=text: m.text or not m.holds(t), marks[:at][::-1])
        for other in (*beneath, *marks[at + 1 :]):
            is_shadow = other.text and other.top - text.top in (2, -2) and _alike(other, text)
            if other.touches(text) and not is_shadow:
                yield f"{text.text} overlaps {other.text or other[:4]}"


def _alike(one, other):
    return one.text in other.text or other.text in one.text


class Surveyor(Handheld):
    """A handheld of any size that paints no pixels, which makes it quick."""

    def __init__(self, size, board="picopad"):
        super().__init__(board, boot=False)
        self.wait_for(lambda: self.panel.lit)
        self.ready()
        self._marks = []
        canvas = self.shell.display.canvas
        canvas.width, canvas.height = size
        self.shell.display.painter.__init__(canvas, self.shell.ui.sound)  # for the new height
        canvas.pixels = bytearray(2 * canvas.width * canvas.band_height)
        canvas.text, canvas.fill, canvas.panel.send = self._text, self._shape, lambda *_: None
        self.module("stackwell.gfx.pen").Pen._rounded = lambda _, fill, *box: self._shape(*box)
        self.module("stackwell_fw.render.tiles").TileSet.draw = lambda tiles, _, count, __, x, y: (
            self._shape(x, y, count * tiles.size, tiles.size, 0)
        )
        self.shell.hardware.picture_drawer = lambda: self._picture
        self.shell.display.make_blur = lambda *_: None
        self.shell.display.set_theme(self.shell.display.theme)
        self.shell.navigation.switch("home.title.Title")
        self.ticks(2)
        self.ready()

    def _text(self, font, text, count, x, y, colour, scale):
        end = x + self.shell.display.canvas.measure(font, text, count) * scale
        if count:
            self._marks.append(Mark(x, y, end - scale, y + font[0] * scale, bytes(text[:count])))
        return end

    def _shape(self, x, y, width, height, colour):
        self._marks.append(Mark(x, y, x + width, y + height))

    def _picture(self, canvas, picture, palette, x, y, scale):
        """Scenery lies behind words. Nothing may touch a picture that is square."""
        if picture[0] == picture[1]:
            self._shape(x, y, picture[0] * scale, picture[1] * scale, 0)

    def faults(self):
        """Of the screen as it is now."""
        display = self.shell.display
        canvas = display.canvas
        self._marks.clear()
        canvas.open(0, 0, canvas.width, canvas.height)
        self.shell.screen.paint()
        if display.painter._notice:
            display.painter._paint_notice(display.pen)
        assert any(mark.text for mark in self._marks)
        return set(faults_among(self._marks, canvas.width, canvas.height))

    def faults_on_every_line(self):
        """With the cursor on each line of the menu in turn, and each value on that line."""
        menu = getattr(self.shell.screen, "menu", None)
        found = self.faults()
        if menu:
            start = menu.cursor
            for at, item in enumerate(menu.items):
                menu.move_to(at)
                shown = item.value
                values = [item._wording(each) for each in getattr(item, "_values", ())]
                by_length = sorted(values, key=lambda value: (len(value), value.count("M")))
                for item.value in (*by_length[-3:], shown):
                    found |= self.faults()
            menu.move_to(start)
        return found
