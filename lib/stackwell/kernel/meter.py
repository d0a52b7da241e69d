"""The frame meter: frames finished in time, and the most work that one took, each second."""

from stackwell.portable import const

_TICKS = const(60)


class Meter:
    def __init__(self) -> None:
        self.frames = 0
        self.tenths_of_ms = 0
        self._ticks = self._frames = self._work = self._most_work = 0

    def note_work(self, microseconds: int) -> None:
        """The loop has run out of things to do, after being awake for that long."""
        if not self._work:
            self._frames += 1
        self._work += microseconds + 1
        self._most_work = max(self._most_work, self._work)

    def tick(self) -> bool:
        """Start a frame, and say whether there are new figures."""
        self._work = 0
        self._ticks += 1
        if self._ticks < _TICKS:
            return False
        self.frames = min(self._frames, _TICKS)
        self.tenths_of_ms = min(self._most_work // 100, 999)
        self._ticks = self._frames = self._most_work = 0
        return True
