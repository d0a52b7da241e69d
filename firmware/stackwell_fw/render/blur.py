"""A dimmed, blurred picture of the screen, for menus to lie over.

It is kept at a quarter of the size each way (7 KB for 240x240) and blown up as it is drawn.
A pixel is *spread* to mix it: green moves to the upper half of a word, which leaves room above
each channel, so one addition or multiplication works on all three.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Sketch
    from stackwell_fw.render.canvas import Canvas

_STEP = const(4)
_ROWS_IN_A_PART = const(4)
_HALF = const(0x7BEF)  # each channel without its top bit
_INKS = const(128)
_SPREAD = const(0x07E0F81F)


class Blur:
    """Either `take` each band of a screen or, much sooner, `draw` a sketch of it."""

    def __init__(self, canvas: "Canvas") -> None:
        self._canvas = canvas
        self._columns = (canvas.width + _STEP - 1) // _STEP
        self._rows = (canvas.height + _STEP - 1) // _STEP
        # In parts, since a heap that has been played in may have no gap of 7 KB.
        size = 2 * self._columns
        self.samples: list[memoryview] = []  # by row
        while len(self.samples) < self._rows:
            part = memoryview(bytearray(_ROWS_IN_A_PART * size))
            self.samples += [part[at : at + size] for at in range(0, len(part), size)]
        self._ground = self._tint = 0

    def fade_to(self, colour: int) -> None:
        """Choose the colour that makes up 5/8 of the picture."""
        self._ground = colour
        self._tint = colour & 0xF81F | (colour & 0x07E0) << 16

    def draw(self, sketch: "Sketch", colours: "list[int]", inks: bytearray) -> None:
        boxes, wells = sketch
        self._shades = len(inks) // (2 * _INKS)  # in each ink
        self._fill(0, 0, self._columns * _STEP, self._rows * _STEP, self._ground)
        for x, y, width, height, place, is_thin in boxes:
            colour = colours[place]
            if is_thin:  # text or a line, which covers about half of its box
                colour = (colour >> 1 & _HALF) + (self._ground >> 1 & _HALF)
            self._fill(x, y, width, height, colour)
        for well in wells:
            self._fill_cells(inks, *well)

    @micropython.viper
    def _fill(self, x: int, y: int, width: int, height: int, colour: int) -> object:
        """Colour the samples whose middles lie in a rectangle of the screen."""
        colour = ((colour | colour << 16) & _SPREAD) * 3 + int(self._tint) * 5 >> 3 & _SPREAD
        colour = (colour | colour >> 16) & 0xFFFF
        rows = self.samples
        first = x + 1 >> 2 if x > 0 else 0
        end = x + width + 1 >> 2
        end = end if end < int(self._columns) else int(self._columns)
        bottom = y + height + 1 >> 2
        bottom = bottom if bottom < int(self._rows) else int(self._rows)
        for row in range(y + 1 >> 2 if y > 0 else 0, bottom):
            samples = ptr16(rows[row])
            for column in range(first, end):
                samples[column] = colour

    @micropython.viper
    def _fill_cells(
        self, inks: object, cells: object, left: int, y: int, size: int, columns: int, rows: int
    ) -> object:
        """Give each filled cell the middle shade of its ink."""
        looks = ptr16(cells)
        shades = ptr16(inks)
        count = int(self._shades)
        floor = y + rows * size
        for row in range(rows):
            top = floor - (row + 1) * size
            for column in range(columns):
                look = looks[row * columns + column]
                if look:
                    face = shades[(look >> 4 & 0x70 | look & 15) * count + (count >> 1)]
                    self._fill(
                        left + column * size, top, size, size, face >> 8 | (face & 0xFF) << 8
                    )

    def take(self) -> None:
        """Sample the open patch, a band of the full width."""
        from stackwell_fw.render.sampling import sample_band  # most themes keep the memory

        sample_band(self._canvas, self.samples, self._columns, self._tint)

    @micropython.viper
    def paint(self) -> object:
        """Fill the open patch, a band of the full width."""
        at = 0
        canvas = self._canvas
        out = ptr16(canvas.pixels)
        width = int(canvas.width)
        samples = self.samples
        last_row = int(self._rows) - 1
        top = int(canvas.top)
        for y in range(int(canvas.bottom) - top):
            # A sample stands for the middle of its square, two pixels in.
            place = top + y - 2 if top + y > 2 else 0
            upper = place >> 2
            lower = upper + 1 if upper < last_row else upper
            at = y * width
            if y and (
                not place or samples[place - 1 >> 2] == samples[lower if place & 3 else upper]
            ):
                end = at + width  # the picture is even here, so this row is the same as the last
                while end - at:
                    out[at] = out[at - width]
                    at += 1
            else:
                _blow_up_row(at, 0, samples[upper], samples[lower], place & 3, width, canvas.pixels)


@micropython.viper
def _blow_up_row(
    at: int, mixed: int, upper: object, lower: object, weight: int, width: int, pixels: object
) -> object:
    # `mixed` is an argument only so that viper keeps it in a register.
    upper_row = ptr16(upper)
    lower_row = ptr16(lower)
    column = 0
    out = ptr16(pixels)
    row_end = at + width
    end = at + 2
    previous = -1
    while at < row_end:
        above = upper_row[column]
        below = lower_row[column]
        current = ((above | above << 16) & _SPREAD) * (_STEP - weight)
        current += ((below | below << 16) & _SPREAD) * weight
        previous = current if previous < 0 else previous
        mixed = previous << 2
        slope = current - previous
        while at < end:
            pixel = mixed >> 4 & _SPREAD
            pixel |= pixel >> 16
            out[at] = pixel = pixel >> 8 & 0xFF | (pixel & 0xFF) << 8
            mixed += slope
            at += 1
            if not slope:
                while end - at:
                    out[at] = pixel
                    at += 1
        previous = current
        if end + _STEP < row_end:
            end += _STEP
            column += 1
        else:
            end = row_end
