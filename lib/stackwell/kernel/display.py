"""What screens draw with: the canvas, the theme's pen, and the blurred picture of a paused game."""

from stackwell.gfx.pen import Pen
from stackwell.gfx.theme import BACKGROUND, PANEL
from stackwell.kernel.memory import Job
from stackwell.kernel.painter import Painter
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Blur, Renderer, Sketch
    from stackwell.gfx.theme import Theme
    from stackwell.sound.sequencer import Sequencer

_TILE_BYTES = const(21)  # times the screen's shorter side: enough for a match in a textured theme


class Display:
    theme: "Theme"
    pen: Pen

    def __init__(self, renderer: "Renderer", sound: "Sequencer") -> None:
        self.renderer = renderer
        self.canvas = renderer.canvas
        # Now, as a heap with a game in it may have no free block for a view's masks and textures.
        side = min(self.canvas.width, self.canvas.height)
        # A match on a large screen that is not wide has three sizes of large cell.
        factor = _TILE_BYTES + 5 * (240 < side == self.canvas.width)
        self.tile_memory = memoryview(bytearray(factor * side))
        self.painter = Painter(self.canvas, sound)
        self.invalidate = self.painter.invalidate
        self.sketch: Sketch | None = None  # of a paused game
        self.blur: Blur | None = None

    def set_theme(self, theme: "Theme") -> None:
        backdrop = self.renderer.backdrop(theme.file) if theme.has_pictures else None
        self.theme = theme
        self.pen = Pen(self.canvas, theme, backdrop)
        self.pen.use_picture(theme.title_picture)

    def drop_theme(self) -> None:
        self.theme = self.pen = self.blur = None  # type: ignore[assignment]

    def reset(self) -> None:
        """Go back to the theme's first stage and the title's picture."""
        self.drop_blur()
        self.theme.enter_stage(0)
        self.pen.use_picture(self.theme.title_picture)

    def keep_sketch(self, sketch: "Sketch") -> None:
        self.sketch = sketch

    def make_blur(self) -> None:
        """Have menus lie over the sketch, blurred, and over the picture that lay behind it."""
        if self.blur or not self.sketch:
            return
        canvas = self.canvas
        self.blur = self.renderer.blur(self.sketch, self.theme)
        self.pen.use_picture(self.theme.picture)
        with Job():
            for top in range(0, canvas.height, canvas.band_height) if self.pen.has_picture else ():
                canvas.open(0, top, canvas.width, min(canvas.band_height, canvas.height - top))
                self.pen.ground(BACKGROUND)
                self.blur.take()

    def drop_blur(self, with_sketch: bool = True) -> None:
        self.blur = None
        if with_sketch:
            self.sketch = None

    def paint_ground(self, bare: bool = False) -> None:
        """Fill the open patch with what menus lie over."""
        if self.blur:
            self.blur.paint()
        else:
            self.pen.ground(PANEL if self.pen.has_picture and not bare else BACKGROUND)
