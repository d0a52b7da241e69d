"""Fireworks of single cells."""

from stackwell.gfx.theme import PIECES, TEXT
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.pen import Box, Pen

_EVERY = const(13)  # ticks from one rocket to the next
_CLIMB = const(10)
_BURN = const(36)
_COSINES = (16, 14, 8, 0, -8, -14, -16, -14, -8, 0, 8, 14)  # in sixteenths, a twelfth turn apart


class Fireworks:
    """So many rockets go up in a box. From the fifth on they have a second ring."""

    def __init__(self, sky: "Box", rockets: int, cell: int) -> None:
        self.ticks = (rockets - 1) * _EVERY + _CLIMB + _BURN if rockets else 0
        self._sky = sky
        self._rockets = rockets
        self._cell = cell
        self._sparks: list[tuple[int, int, int, int]] = []  # x, y, size and colour

    def go_to(self, tick: int) -> None:
        self._sparks = []
        for rocket in range(self._rockets):
            age = tick - rocket * _EVERY - _CLIMB
            if -_CLIMB <= age < _BURN:
                self._fire(rocket, age)

    def _fire(self, rocket: int, age: int) -> None:
        left, top, width, height = self._sky
        x = left + width * (1 + (rocket * 5 + 8) % 11) // 12
        y = top + height * (3 + rocket * 2 % 3) // 9
        if age < 0:
            self._add(x, y - (top + height - y) * age // _CLIMB, self._cell - 1, TEXT)
            return
        # Sparks slow down, sink and shrink.
        reach = 9 * self._cell * age * (2 * _BURN - age) // (_BURN * _BURN)
        y += self._cell * age * age // 400
        size = self._cell - (age > _BURN * 2 // 3)
        for ring in range(1 + (rocket >= 4)):
            colour = PIECES + (rocket * 3 + ring) % 7
            for turn in range(0, len(_COSINES), 1 + ring):
                across, down = _COSINES[turn] * reach, _COSINES[turn - 3] * reach
                self._add(x + (across >> 4 + ring), y + (down >> 4 + ring), size, colour)

    def _add(self, x: int, y: int, size: int, colour: int) -> None:
        _, top, _, height = self._sky
        if top <= y <= top + height - size:
            self._sparks.append((x, y, size, colour))

    def paint(self, pen: "Pen") -> None:
        canvas, colours = pen.canvas, pen.theme.colours
        top, bottom = canvas.top - self._cell, canvas.bottom
        for x, y, size, colour in self._sparks:
            if top < y < bottom:
                canvas.fill(x, y, size, size, colours[colour])
