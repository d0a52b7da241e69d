"""Paints whole screens, and parts of menus, a band at a time between looks at the buttons."""

from stackwell.gfx.pen import CENTRE
from stackwell.gfx.timeline import Clip, Timeline
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import Canvas
    from stackwell.gfx.pen import Pen
    from stackwell.kernel.screen import Screen
    from stackwell.sound.sequencer import Sequencer

# A new screen wipes down over the old. The value is how far it has come.
_WHOLE_WAY = const(20)
_WIPE = Clip({0: 6, 2: 16, 3: _WHOLE_WAY})
_WIPE_EDGE = const(2)


class Painter:
    """Rows from `_top` to `bottom` wait to be painted; `bottom` is 0 when none do."""

    def __init__(self, canvas: "Canvas", sound: "Sequencer") -> None:
        self._canvas = canvas
        self._top = self.bottom = 0
        self._notice = b""
        self._notice_height = 20 if canvas.height >= 200 else 12  # it covers only a menu's hint
        self.entering = False
        self.wipe = Timeline(1, sound)

    def enter(self, with_wipe: bool) -> None:
        """Paint the top screen whole, and then tell it that it is shown."""
        self.entering = True
        self.invalidate(0, self._canvas.height)
        if with_wipe:
            self.wipe.play(0, _WIPE)

    def invalidate(self, y: int, height: int) -> None:
        self._top = min(y, self._top) if self.bottom else y
        self.bottom = min(max(y + height, self.bottom), self._canvas.height)

    def set_notice(self, text: str) -> None:
        self.set_foot(text.encode())

    def set_foot(self, line: bytes) -> None:
        """Lay a line over the foot of the screen, or with b"" take it away."""
        self._notice = line
        # In whole bands: in play, a patch of any other size would allocate.
        rows = self._notice_height + -self._notice_height % self._canvas.band_height
        self.invalidate(self._canvas.height - rows, rows)

    def cancel(self) -> None:
        self.bottom = 0

    def draw_band(self, screen: "Screen", pen: "Pen") -> bool:
        canvas = self._canvas
        top, limit = self._top, self.bottom
        if self.wipe.playing:
            wiped = canvas.height * self.wipe.values[0] // _WHOLE_WAY
            limit = wiped if wiped < limit else limit  # `min` takes 50 µs to find from here
            if top >= limit:
                return False
        bottom = top + canvas.band_height
        bottom = self._top = bottom if bottom < limit else limit
        canvas.open(0, top, canvas.width, bottom - top)
        screen.paint()
        if self._notice:
            self._paint_notice(pen)
        canvas.send()
        if bottom == self.bottom:
            self._finish(screen)
        elif bottom == limit:
            canvas.open(0, bottom, canvas.width, _WIPE_EDGE)
            canvas.fill(0, bottom, canvas.width, _WIPE_EDGE, pen.theme.accent)
            canvas.send()
        return True

    def _finish(self, screen: "Screen") -> None:
        self.bottom = 0
        if self.entering:
            self.entering = False
            self.wipe.stop(0)
            screen.shown()

    def _paint_notice(self, pen: "Pen") -> None:
        canvas, theme = self._canvas, pen.theme
        y = canvas.height - self._notice_height
        canvas.fill(0, y, canvas.width, self._notice_height, theme.text)
        y += (self._notice_height - pen.body[0]) // 2
        pen.write(self._notice, canvas.width // 2, y, theme.background, pen.body, CENTRE)
