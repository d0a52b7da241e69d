"""A small well under OPTIONS, in which a piece moves as the player's handling would move it."""

from stackwell.engine.handling import AutoShift, Handling
from stackwell.gfx.pen import ARROW_LEFT, ARROW_RIGHT, CENTRE
from stackwell.gfx.theme import PIECES, WELL
from stackwell.menus.window import Window
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui

# What the piece does.
RESTS = const(0)
SLIDES = const(1)  # from wall to wall, as if a direction were held
TURNS = const(2)  # the same, with a turn half way, for DAS CUT
DROPS = const(3)  # by a soft drop, at level 1
FOLLOWS = const(4)  # the player's own presses

ROWS = const(4)
_COLUMNS = const(10)
_LAST_COLUMN = const(_COLUMNS - 3)
_REST_TICKS = const(30)
_ROW_TICKS = const(60)
_POSES = (((0, 1), (1, 1), (2, 1), (1, 0)), ((0, 0), (1, 0), (2, 0), (1, 1)))  # a T, y down


class HandlingWell(Window):
    """Beside it are the direction that is held, and the time that the last whole move took."""

    def __init__(self, ui: "Ui", top: int, cell: int) -> None:
        canvas = ui.display.canvas
        width = _COLUMNS * cell + 4
        box = ((canvas.width - width) // 2, top, width, ROWS * cell + 2)
        super().__init__(canvas, box, self._paint_well)
        self._ui = ui
        self._cell = cell
        self._show = RESTS
        self._x, self._y, self._pose = 0, ROWS - 2, 0
        self._ticks = self._rest = 0
        self._time = b""
        self.take_options()

    def take_options(self) -> None:
        options, handling = self._ui.profile.options, Handling()
        handling.das, handling.arr = options["das"], options["arr"]
        handling.das_cut, handling.keep_charge = options["das_cut"], bool(options["keep_charge"])
        self._shift = AutoShift(handling)
        self._start()

    def show(self, show: int) -> None:
        if show != self._show:
            self._show = show
            self._start()

    def _start(self) -> None:
        self._shift.direction, self._shift.both_held = 0, False
        self._x = _LAST_COLUMN // 2 if self._show in (RESTS, DROPS, FOLLOWS) else 0
        self._y, self._pose, self._ticks = 0 if self._show == DROPS else ROWS - 2, 0, 0
        self._rest = _REST_TICKS // 3
        self._set_time(0)
        self.refresh()

    def press(self, direction: int = 0) -> None:
        """With no direction, towards the further wall."""
        direction = direction or (1 if 2 * self._x < _LAST_COLUMN else -1)
        self._ticks = 0
        self._shift.press(direction, True)
        self._move(1)
        self.refresh()

    def release(self, direction: int = 0) -> None:
        self._shift.release(direction or self._shift.direction)
        self.refresh()

    def tick(self) -> None:
        self._ticks += 1
        if self._shift.direction:
            self._move(self._shift.tick(True))
        elif self._show in (RESTS, FOLLOWS):
            return
        elif self._rest:
            self._rest, self._ticks = self._rest - 1, 0
        elif self._show == DROPS:
            self._drop()
        else:
            self.press()

    def _move(self, steps: int) -> None:
        x = min(max(self._x + steps * self._shift.direction, 0), _LAST_COLUMN)
        if x == self._x:
            return
        if self._show == TURNS and (2 * x < _LAST_COLUMN) != (2 * self._x < _LAST_COLUMN):
            self._pose ^= 1
            if self._ui.profile.options["das_cut"]:
                self._shift.cut()
        self._x = x
        self.refresh()
        if x in (0, _LAST_COLUMN):
            self._set_time(self._ticks)
            if self._show != FOLLOWS:
                self.release()
                self._rest = _REST_TICKS

    def _drop(self) -> None:
        factor, floor = self._ui.profile.options["soft_drop"], ROWS - 2
        y = min(self._ticks * factor // _ROW_TICKS, floor) if factor else floor
        if self._y == floor:
            y, self._rest = 0, _REST_TICKS
        elif y == floor:
            self._rest = _REST_TICKS
        if y != self._y:
            self._y = y
            self.refresh()

    def _set_time(self, ticks: int) -> None:
        time = b"%d.%02d S" % divmod(ticks * 100 // 60, 100) if ticks else b""
        if time != self._time:
            self._time = time
            self._ui.display.invalidate(self.box[1], self.box[3])

    def paint(self) -> None:
        super().paint()
        pen, (x, y, width, height) = self._ui.display.pen, self.box
        y += (height - pen.note[0]) // 2
        pen.write(self._time, x + width + x // 2, y, pen.theme.dim, pen.note, CENTRE, 1, x - 4)

    def _paint_well(self) -> None:
        pen, cell, (left, top, width, height) = self._ui.display.pen, self._cell, self.box
        canvas, theme = pen.canvas, pen.theme
        canvas.fill(left, top, width, height, theme.line)
        left += 2
        pen.lay(left, top, width - 4, height - 2, WELL)
        if self._shift.direction and cell > theme.small[0]:
            arrow = ARROW_LEFT if self._shift.direction < 0 else ARROW_RIGHT
            pen.write(arrow, canvas.width // 2, top + 3, theme.dim, theme.large, CENTRE)
        for column, row in _POSES[self._pose]:
            x, y = left + (self._x + column) * cell, top + (self._y + row) * cell
            canvas.fill(x, y, cell - 1, cell - 1, theme.colours[PIECES + 5])
