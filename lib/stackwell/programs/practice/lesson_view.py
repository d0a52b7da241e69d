"""The view of a lesson: three lines of words over a short well, with two figures beside it."""

from stackwell.gfx.pen import CENTRE
from stackwell.gfx.theme import PANEL
from stackwell.programs.practice.outlines import OutlinedView
from stackwell.view.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.pen import Pen
    from stackwell.view.layout import Box


class LessonLayout(Layout):
    def _place_figures(self, pen: "Pen", bottom: int, large_clock: bool) -> None:
        """There are only two, one to a side, which leaves room for large type."""
        self.has_right_figures = False
        if pen.tall and pen.wide:
            self.caption_font, self.pad = pen.theme.large, 4
            self.caption_height = self.caption_font[0] + 2 * self.pad
        super()._place_figures(pen, bottom, large_clock)
        self.figures[1] = self.figures[3] = self.figures[0]


class LessonView(OutlinedView):
    _heading = _first = _second = b""

    def lay_out(self, box: "Box | None") -> Layout:
        pen = self._display.pen
        self._pitch = pen.note[0] + (4 if pen.tall else 1)
        top = self._top = 3 * self._pitch + (4 if pen.tall else 1)
        return LessonLayout(
            pen, self._game.rules, (0, top, pen.canvas.width, pen.canvas.height - top)
        )

    def prepare(self) -> None:
        """A puzzle needs all its pieces in sight, whatever the options say."""
        super().prepare()
        self._sides.configure(self._layout.previews, False)
        self._frame.use_meter(None)
        self.catch_up()

    def say(self, heading: bytes, first: bytes, second: bytes) -> None:
        if heading is not self._heading or first is not self._first or second is not self._second:
            self._heading, self._first, self._second = heading, first, second
            # In whole bands: in play, a patch of any other size would allocate.
            self._display.invalidate(0, self._top + -self._top % self._display.canvas.band_height)

    def paint(self) -> None:
        super().paint()
        pen, theme, pitch = self._display.pen, self._display.theme, self._pitch
        if pen.canvas.top < self._top:
            x, y = pen.canvas.width // 2, (self._top - 2 * pitch - pen.note[0]) // 2
            pen.lay(0, 0, pen.canvas.width, self._top, PANEL)
            pen.write(self._heading, x, y, theme.accent, pen.note, CENTRE)
            pen.write(self._first, x, y + pitch, theme.text, pen.note, CENTRE)
            pen.write(self._second, x, y + 2 * pitch, theme.text, pen.note, CENTRE)
