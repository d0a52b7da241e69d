"""The title's scene in a theme with no picture: a well of stone, and a town under the moon."""

from array import array

from stackwell.assets.night import FLOOR, LEFT, MOON, RIGHT, STARS, STONES, TOWN
from stackwell.engine.cells import JOINS, KIND
from stackwell.gfx.looks import ON_BACKGROUND, PLAIN, SOLID, SOLID_KINDS
from stackwell.gfx.skins import Skins
from stackwell.gfx.theme import WELL
from stackwell.kernel.memory import Job
from stackwell.menus.pictures import Pictures, mix
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.display import Display

SIDE_COLUMNS = const(3)
FLOOR_ROWS = const(3)
_STACK_ROWS = const(4)
_FLOOR_COLUMNS = const(12)
_GLOW_STEPS = const(6)


class NightScene:
    """The well's shaft lies between margins of `left`, from `top` down.

    Power-on waits for it, so a band does as little as it can for what lies in other bands.
    """

    def __init__(self, display: "Display", cell: int, left: int, top: int) -> None:
        canvas, theme = display.canvas, display.theme
        scale = 2 if cell >= 10 else 1
        street = canvas.height - SIDE_COLUMNS * cell
        self._display = display
        self._places = cell, left, top, street, scale
        self._pictures = Pictures(display)
        self._glow = [mix(theme.background, theme.line, 3 * at) for at in range(_GLOW_STEPS)]
        with Job():
            self._skins = Skins(theme, 0) if theme.textured else None  # which is slow to make
            self._tiles = display.renderer.tile_set(cell, theme)

    def paint(self, menu_bottom: int) -> None:
        canvas, (cell, _, top, _, _) = self._display.canvas, self._places
        if canvas.top < top:
            canvas.fill(0, 0, canvas.width, top, self._display.theme.background)
        if canvas.bottom > top:
            self._paint_town()
            self._paint_shaft()
        if canvas.bottom > canvas.height - _STACK_ROWS * cell:
            self._paint_stack(LEFT, SIDE_COLUMNS, 0, canvas.height, ON_BACKGROUND)
            right = canvas.width - SIDE_COLUMNS * cell
            self._paint_stack(RIGHT, SIDE_COLUMNS, right, canvas.height, ON_BACKGROUND)
            # As much of it as there is room for under the menu.
            floor = max(canvas.height, menu_bottom + FLOOR_ROWS * cell)
            left = canvas.width // 2 - _FLOOR_COLUMNS // 2 * cell
            self._paint_stack(FLOOR, _FLOOR_COLUMNS, left, floor, PLAIN)

    def _paint_town(self) -> None:
        """The sky grows lighter towards it, in steps."""
        canvas, paint = self._display.canvas, self._pictures.paint
        _, left, top, street, scale = self._places
        first, last, right = canvas.top, canvas.bottom, canvas.width - left
        step = (street - top) // _GLOW_STEPS + 1
        y = top
        for colour in self._glow:
            if y < last and y + step > first:
                canvas.fill(0, y, left, step, colour)
                canvas.fill(right, y, left, step, colour)
            y += step
        if first < top + STARS[1]:
            paint(STARS, left - STARS[0], top, 1)
            paint(STARS, right, top, 1)
            paint(MOON, (left - (STONES[0] + MOON[0]) * scale) // 2, top + 4 * scale, scale)
        roofs = street - TOWN[1] * (scale + 1)
        if last > roofs and first < street:
            paint(TOWN, left - TOWN[0] * (scale + 1), roofs, scale + 1)
            paint(TOWN, right, roofs, scale + 1)
        if last > street:
            canvas.fill(0, street, canvas.width, last - street, self._display.theme.panel)

    def _paint_shaft(self) -> None:
        canvas, paint = self._display.canvas, self._pictures.paint
        _, left, top, _, scale = self._places
        right, course = canvas.width - left, STONES[1] * scale
        canvas.fill(left, top, right - left, canvas.height, self._display.theme.colours[WELL])
        y = top if canvas.top < top else canvas.top - (canvas.top - top) % course
        while y < canvas.bottom:
            paint(STONES, left - STONES[0] * scale, y, scale)
            paint(STONES, right, y, scale)
            y += course
        if canvas.top < top + 3 * scale:  # a coping stone on each wall
            for x in (left - (STONES[0] + 1) * scale, right - scale):
                canvas.fill(x, top, (STONES[0] + 2) * scale, 3 * scale, self._display.theme.dim)

    def _paint_stack(self, cells: bytes, columns: int, x: int, floor: int, tone: int) -> None:
        canvas, size, look = self._display.canvas, self._places[0], array("H", [0])
        for row in range(_STACK_ROWS):
            y = floor - (row + 1) * size
            if y >= canvas.bottom or y + size <= canvas.top:
                continue
            for column in range(columns):
                cell = cells[row * columns + column]
                if cell:
                    look[0] = cell & JOINS | self._ink(cell & KIND) | tone
                    self._tiles.draw(0, 1, look, x + column * size, y)

    def _ink(self, kind: int) -> int:
        if self._skins:
            return self._skins.ink(kind, kind)
        return kind | SOLID * (kind in SOLID_KINDS)
