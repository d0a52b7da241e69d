"""Seeded random numbers that never leave MicroPython's small integers, so never allocate."""

from stackwell.portable import const

# L'Ecuyer's combined generator for 16-bit machines. Its period is about 8 * 10**12.
_M1 = const(32363)
_M2 = const(31727)
_M3 = const(31657)

MAX_SEED = const(0x3FFFFFFF)


class Random:
    STATE = (("a b c", 1, _M1 - 1),)

    def __init__(self, seed: int) -> None:
        self.reseed(seed)

    def reseed(self, seed: int) -> None:
        self.a = seed % (_M1 - 1) + 1
        self.b = seed % (_M2 - 1) + 1
        self.c = seed % (_M3 - 1) + 1
        for _ in range(3):  # carry neighbouring seeds apart
            self.below(1)

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1."""
        a = self.a = self.a * 157 % _M1
        b = self.b = self.b * 146 % _M2
        c = self.c = self.c * 142 % _M3
        return (a - b + c) % (_M1 - 1) % limit
