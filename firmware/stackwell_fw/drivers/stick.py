"""An analogue stick as the D-pad. One direction is down at a time, so a shift never drops."""

from time import ticks_diff, ticks_ms

from machine import ADC, Pin
from micropython import const

from stackwell.controls.pad import DOWN, LEFT, NAMES, NOTHING, RIGHT, UP
from stackwell_fw.drivers.polled_buttons import PolledButtons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell_fw.board import Board

_TRAVEL = const(32768)  # of a reading, from the middle to either end
_PRESS = const(_TRAVEL * 50 // 100)
_RELEASE = const(_TRAVEL * 35 // 100)
_HEAD_START = const(_TRAVEL // 4)
_MOST_OFF_CENTRE = const(_TRAVEL // 4)  # any further at power-on, and it is being held
_SPRING_MS = const(40)  # a stick that is let go swings past the centre


class Stick(PolledButtons):
    def __init__(self, board: "Board", pins: "tuple[int, int]") -> None:
        super().__init__(board, NAMES[: RIGHT + 1], self._scan)
        self._adcs = [ADC(Pin(pin)) for pin in pins]
        self._signs = [-1 if inverted else 1 for inverted in board.STICK_INVERT]
        readings = [adc.read_u16() for adc in self._adcs]
        self._centres = [it if abs(it - _TRAVEL) < _MOST_OFF_CENTRE else _TRAVEL for it in readings]
        self._direction = self._latest = NOTHING
        self._scanned_at = self._latest_at = ticks_ms()

    def held(self) -> "str | None":
        self._read(ticks_ms())
        return super().held()

    def _scan(self) -> None:
        now = ticks_ms()
        if now != self._scanned_at:
            self._scanned_at = now
            self._read(now)

    def _read(self, now: int) -> None:
        direction = self._choose(self._tilt(0), self._tilt(1))
        if direction == self._latest ^ 1 and 0 <= ticks_diff(now, self._latest_at) < _SPRING_MS:
            direction = NOTHING
        if self._direction != direction and self._direction != NOTHING:
            self.report(self._direction, False)
        self._direction = direction
        if direction != NOTHING:
            self._latest, self._latest_at = direction, now
            self.report(direction, True)

    def _tilt(self, axis: int) -> int:
        return (self._adcs[axis].read_u16() - self._centres[axis]) * self._signs[axis]

    def _choose(self, right: int, down: int) -> int:
        """The larger axis wins, but the direction that is down has a head start."""
        x, y = RIGHT if right > 0 else LEFT, DOWN if down > 0 else UP
        right, down = self._weigh(x, abs(right)), self._weigh(y, abs(down))
        if max(right, down) < _PRESS:
            return NOTHING
        return x if right >= down else y

    def _weigh(self, direction: int, tilt: int) -> int:
        return tilt + _HEAD_START if direction == self._direction and tilt >= _RELEASE else tilt
