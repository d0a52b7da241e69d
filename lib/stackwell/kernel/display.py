"""What screens draw with: the canvas, the theme's pen, and the blurred picture of a paused game."""

from stackwell.gfx.pen import Pen
from stackwell.gfx.theme import BACKGROUND, PANEL
from stackwell.kernel.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.gfx.interfaces import Blur, Renderer, Sketch
    from stackwell.gfx.theme import Theme
    from stackwell.sound.sequencer import Sequencer


class Display:
    theme: "Theme"
    pen: Pen

    def __init__(self, renderer: "Renderer", sound: "Sequencer") -> None:
        self.renderer = renderer
        self.canvas = renderer.canvas
        self.painter = Painter(self.canvas, sound)
        self.invalidate = self.painter.invalidate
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
        self.theme.enter_stage(0)
        self.pen.use_picture(self.theme.title_picture)

    def take_blur(self, sketch: "Sketch", paint: "Callable[[], None] | None") -> None:
        """Have menus lie over a blurred sketch. A rich theme has its pictures from `paint`."""
        canvas, theme = self.canvas, self.theme
        self.blur = None
        blur = self.renderer.blur()
        blur.fade_to(theme.background)
        if paint and theme.is_rich():
            for top in range(0, canvas.height, canvas.band_height):
                canvas.open(0, top, canvas.width, min(canvas.band_height, canvas.height - top))
                paint()
                blur.take()
        else:
            blur.draw(sketch, theme.colours, theme.inks)
        self.blur = blur

    def drop_blur(self) -> None:
        self.blur = None

    def give_up_blur(self) -> bool:
        """Drop it and have the menu painted again. Say whether there was one."""
        had_blur = self.blur is not None
        if had_blur:
            self.blur = None
            self.invalidate(0, self.canvas.height)
        return had_blur

    def paint_ground(self, bare: bool = False) -> None:
        """Fill the open patch with what menus lie over."""
        if self.blur:
            self.blur.paint()
        else:
            self.pen.ground(PANEL if self.pen.has_picture and not bare else BACKGROUND)
