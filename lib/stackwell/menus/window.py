"""A part of a menu's screen that changes by itself, and is sent without the rows beside it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.gfx.interfaces import Canvas
    from stackwell.gfx.pen import Box


class Window:
    """`paint` must cover all of `box`. The screen's own `draw` calls this one's."""

    def __init__(self, canvas: "Canvas", box: "Box", paint: "Callable[[], None]") -> None:
        self.box = box
        self._canvas = canvas
        self._paint = paint
        self._unsent = 0  # rows, at its foot

    def refresh(self) -> None:
        self._unsent = self.box[3]

    def is_sent(self) -> bool:
        return not self._unsent

    def draw(self) -> bool:
        """Send as many rows as a patch holds, and say whether there were any."""
        if not self._unsent:
            return False
        canvas, (x, y, width, height) = self._canvas, self.box
        rows = min(self._unsent, canvas.width * canvas.band_height // width)
        canvas.open(x, y + height - self._unsent, width, rows)
        self._unsent -= rows
        self._paint()
        canvas.send()
        return True

    def paint(self) -> None:
        """As a part of the whole screen."""
        _, y, _, height = self.box
        if y < self._canvas.bottom and y + height > self._canvas.top:
            self._paint()
