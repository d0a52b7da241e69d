"""What stands beside the well. Each can `paint` into a band, and `draw` its own change."""

from array import array

from stackwell.engine.cells import JOINS
from stackwell.gfx.looks import DIM_ON_PANEL, ON_PANEL
from stackwell.gfx.theme import BACKGROUND, PANEL
from stackwell.portable import const
from stackwell.view import clips
from stackwell.view.layout import WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.shapes import Shape
    from stackwell.gfx.interfaces import TileSet
    from stackwell.gfx.pen import Pen
    from stackwell.gfx.skins import Skins
    from stackwell.view.layout import Layout

    Box = tuple[int, int, int, int]

_RED = const(0xF986)  # in every theme


class Part:
    """A rectangle that is sent whole, over one of the theme's layers."""

    def __init__(self, pen: "Pen", box: "Box", layer: int) -> None:
        self.pen = pen
        self.x, self.y, self.width, self.height = box
        self.layer = layer
        pen.canvas.reserve(self.width * self.height)

    def catch_up(self) -> None:
        """Take what there is to show without sending it, because a `paint` is to follow."""

    def draw(self) -> None:
        self.send(self.x, self.width)

    def send(self, x: int, width: int) -> None:
        pen = self.pen
        pen.canvas.open(x, self.y, width, self.height)
        pen.lay(x, self.y, width, self.height, self.layer)
        self.paint()
        pen.canvas.send()

    def paint(self) -> None:
        raise NotImplementedError


class Slot(Part):
    """One small piece on a card: a preview, counted from 0, or with index -1 the held piece."""

    def __init__(
        self,
        pen: "Pen",
        box: "Box",
        tiles: "TileSet",
        skins: "Skins",
        game: "Game",
        values: bytearray,
        index: int,
    ) -> None:
        super().__init__(pen, box, PANEL)
        self._tiles = tiles
        self._skins = skins
        self._game = game
        self._values = values
        self._index = index
        self._look = array("H", [0])

    def paint(self) -> None:
        game, index = self._game, self._index
        if index >= 0:
            self._paint_shape(game.queue.coming[index], game.queue.mark + 1 + index, ON_PANEL, 0)
        elif game.held:
            slide = self.width * self._values[clips.HOLD] // clips.HOLD_STEPS
            tone = DIM_ON_PANEL if game.hold_used and not slide else ON_PANEL
            self._paint_shape(game.held, game.held_mark, tone, slide)

    def _paint_shape(self, shape: "Shape", mark: int, tone: int, slide: int) -> None:
        tiles, look = self._tiles, self._look
        size, pose = tiles.size, shape.poses[0]
        ink = self._skins.ink(shape.kind, mark) | tone
        left = self.x + slide + (self.width - shape.size * size + 1) // 2
        top = self.y + (self.height + (shape.top + pose.bottom - 1) * size) // 2
        for cell in pose.cells:
            look[0] = cell & JOINS | ink
            x = left + (cell & 3) * size
            if x + size <= self.x + self.width:  # nothing would erase it outside the slot
                tiles.draw(0, 1, look, x, top - (cell >> 2 & 3) * size)


class Wall(Part):
    """One side of the well. It lights up on a new level, and is red while the stack is high.

    For a quad or a spin a light runs up it, with a tail.
    """

    def __init__(
        self, pen: "Pen", layout: "Layout", x: int, values: bytearray, width: int = WALL
    ) -> None:
        super().__init__(pen, (x, layout.well_y, width, layout.well_height), BACKGROUND)
        self._values = values

    def draw(self) -> None:
        self.pen.canvas.open(self.x, self.y, self.width, self.height)
        self.paint()
        self.pen.canvas.send()

    def paint(self) -> None:
        theme, values = self.pen.theme, self._values
        colour = theme.accent if values[clips.LEVEL] or values[clips.TINT] else theme.line
        if values[clips.DANGER]:
            colour = _RED if values[clips.DANGER] == clips.WARNED else theme.text
        canvas, height = self.pen.canvas, self.height
        canvas.fill(self.x, self.y, WALL, height, colour)
        lit = height * values[clips.SHINE] // clips.TOP
        if lit:
            y = self.y + height - lit
            canvas.fill(self.x, y, WALL, min(lit, height // 2), theme.accent)
            canvas.fill(self.x, y, WALL, min(lit, height // 8), theme.text)
