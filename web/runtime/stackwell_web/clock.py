"""The firmware's `time`: a virtual clock that follows the page's, so a stall loses no tick."""

_PERIOD_MASK = 0x3FFFFFFF
_HALF_PERIOD = 0x20000000


class _Clock:
    def __init__(self) -> None:
        self.us = 0
        self.ms = 0
        self.behind_us = 0  # how far the page's clock is ahead of this one
        self._spare_us = 0

    def advance(self, us: int) -> None:
        self.us = self.us + us & _PERIOD_MASK
        ms, self._spare_us = divmod(self._spare_us + us, 1000)
        self.ms = self.ms + ms & _PERIOD_MASK

    def catch_up(self, us: int) -> None:
        self.advance(us)
        self.behind_us -= us


CLOCK = _Clock()


def ticks_us() -> int:
    return CLOCK.us


def ticks_ms() -> int:
    return CLOCK.ms


def ticks_add(ticks: int, delta: int) -> int:
    return ticks + delta & _PERIOD_MASK


def ticks_diff(end: int, start: int) -> int:
    return (end - start + _HALF_PERIOD & _PERIOD_MASK) - _HALF_PERIOD


def sleep_us(us: int) -> None:
    """A page may not block, and its panel needs no time to settle: the wait is skipped."""
    CLOCK.advance(us)


def sleep_ms(ms: int) -> None:
    CLOCK.advance(1000 * ms)
