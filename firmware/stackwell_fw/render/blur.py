"""A dimmed, blurred picture of the screen, for menus to lie over.

Each band is sketched at a quarter of the size each way and blown up, so none of it is kept.
A pixel is *spread* to mix it: green moves to the upper half of a word, which leaves room above
each channel, so one addition or multiplication works on all three.
"""

from array import array

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Sketch
    from stackwell.gfx.theme import Theme
    from stackwell_fw.render.canvas import Canvas

_STEP = const(4)
_HALF = const(0x7BEF)  # each channel without its top bit
_SPREAD = const(0x07E0F81F)


class Blur:
    """The theme's background makes up 5/8 of it. `take` each band of a picture to have behind."""

    def __init__(self, canvas: "Canvas", sketch: "Sketch", theme: "Theme") -> None:
        self._canvas = canvas
        self._columns = (canvas.width + _STEP - 1) // _STEP
        rows = (canvas.band_height + 2) // _STEP + 2  # of samples, wherever a band starts
        self._rows = [bytearray(2 * self._columns) for _ in range(rows)]
        self._first = 0  # the row of samples that those start with
        self._picture: list[bytearray] = []  # at half as many samples each way, or a quarter
        self._shift = 1 if canvas.width * canvas.height <= 320 * 240 else 2
        boxes, self._wells = sketch
        self._boxes = array("H")  # x, y, width, height and colour of each
        for x, y, width, height, place, is_thin in boxes:
            colour = theme.colours[place]
            if is_thin:  # text or a line, which covers about half of its box
                colour = (colour >> 1 & _HALF) + (theme.background >> 1 & _HALF)
            for number in (x, y, width + min(x, 0), height + min(y, 0), colour):
                self._boxes.append(max(number, 0))
        self._theme = theme
        self._tint = theme.background & 0xF81F | (theme.background & 0x07E0) << 16

    def take(self) -> None:
        """Sample the open patch, a band of the full width. Take them from the top down."""
        from stackwell_fw.render.sampling import sample_row  # only picture themes need it

        canvas = self._canvas
        step = _STEP << self._shift
        while len(self._picture) * step < canvas.bottom:
            row = bytearray((canvas.width + step - 1) // step * 2)
            sample_row(canvas, len(self._picture) * step, step, row, self._tint)
            self._picture.append(row)

    def paint(self) -> None:
        """Fill the open patch, a band of the full width."""
        canvas, theme = self._canvas, self._theme
        self._first = max(canvas.top - 2, 0) // _STEP
        top, bottom = self._first * _STEP, (self._first + len(self._rows)) * _STEP
        if self._picture:
            self._lay_picture()
        else:
            self._fill(0, top, canvas.width + _STEP, bottom - top, theme.background)
        self._fill_boxes(top, bottom)
        for well in self._wells:
            self._fill_cells(top, bottom, *well)
        self._blow_up()

    @micropython.viper
    def _fill_boxes(self, start: int, end: int) -> object:
        boxes = ptr16(self._boxes)
        for at in range(0, int(len(self._boxes)), 5):  # noqa: RUF046
            y = boxes[at + 1]
            if y < end and y + boxes[at + 3] > start:
                self._fill(boxes[at], y, boxes[at + 2], boxes[at + 3], boxes[at + 4])

    @micropython.viper
    def _lay_picture(self) -> object:
        row = int(self._first)
        shift = int(self._shift)
        last = int(len(self._picture)) - 1  # noqa: RUF046 - to viper, `len` gives an object
        for each in self._rows:
            samples = ptr16(each)
            picture = ptr16(self._picture[row >> shift if row >> shift < last else last])
            for column in range(int(self._columns)):
                samples[column] = picture[column >> shift]
            row += 1

    @micropython.viper
    def _fill(self, x: int, y: int, width: int, height: int, colour: int) -> object:
        """Colour the samples whose middles lie in a rectangle of the screen."""
        colour = ((colour | colour << 16) & _SPREAD) * 3 + int(self._tint) * 5 >> 3 & _SPREAD
        colour = (colour | colour >> 16) & 0xFFFF
        rows = self._rows
        y -= int(self._first) * _STEP
        first = x + 1 >> 2
        end = x + width + 1 >> 2
        end = end if end < int(self._columns) else int(self._columns)
        bottom = y + height + 1 >> 2
        count = int(len(rows))  # noqa: RUF046
        bottom = bottom if bottom < count else count
        row = y + 1 >> 2 if y > 0 else 0
        while row < bottom and first < end:
            samples = ptr16(rows[row])
            x = first
            while end - x:
                samples[x] = colour
                x += 1
            row += 1

    @micropython.viper
    def _fill_cells(
        self, start: int, end: int, cells: object, left: int, y: int, size: int, columns: int,
        rows: int,
    ) -> object:  # fmt: skip
        """Give each filled cell from y `start` to `end` the middle shade of its ink."""
        looks = ptr16(cells)
        shades = ptr16(self._theme.inks)
        count = int(self._theme.shades)
        floor = y + rows * size
        for row in range(rows):
            top = floor - (row + 1) * size
            for column in range(columns if top < end and top + size > start else 0):
                look = looks[row * columns + column]
                if look:
                    face = shades[(look >> 4 & 0x70 | look & 15) * count + (count >> 1)]
                    self._fill(
                        left + column * size, top, size, size, face >> 8 | (face & 0xFF) << 8
                    )

    @micropython.viper
    def _blow_up(self) -> object:
        at = 0
        canvas = self._canvas
        out = ptr16(canvas.pixels)
        width = int(canvas.width)
        samples = self._rows
        top = int(canvas.top) - int(self._first) * _STEP
        for y in range(int(canvas.bottom) - int(canvas.top)):
            # A sample stands for the middle of its square, two pixels in.
            place = top + y - 2 if top + y > 2 else 0
            upper = place >> 2
            lower = upper + 1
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
