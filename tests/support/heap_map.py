"""MicroPython's heap, read from the emulated chip's memory without disturbing it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

RAM = 0x20000000
BLOCK = 16  # bytes. The allocation table has two bits for each, which are 0 if it is free.
_SMALLEST_HEAP = 100_000
_BITS = np.arange(0, 8, 2, dtype=np.uint8)


class HeapMap:
    """Make it once MicroPython has started. What is in use includes garbage not yet collected."""

    def __init__(self, mcu: Any) -> None:
        start, size, first = _find_table(np.frombuffer(mcu.sram, "<u4").astype(np.int64))
        self._table = np.frombuffer(mcu.sram, np.uint8, size, start - RAM)
        self.size = 4 * size * BLOCK
        self.addresses = range(first, first + self.size)

    def used(self) -> int:
        return BLOCK * int(np.count_nonzero(self._blocks()))

    def is_being_collected(self) -> bool:
        """Both of a block's bits are set from when it is found in use until it is swept."""
        return bool((self._table & self._table >> 1 & 0x55).any())

    def largest_gap(self) -> int:
        return BLOCK * int(self._gaps()[1].max())

    def free_in_gaps_under(self, size: int) -> int:
        _, lengths = self._gaps()
        return BLOCK * int(lengths[lengths < size / BLOCK].sum())

    def search_for(self, size: int) -> int:
        """How many bytes the search for so many has to pass, from the lowest free block."""
        starts, lengths = self._gaps()
        first, fitting = np.argmax(lengths > 0), np.argmax(lengths >= size / BLOCK)
        return BLOCK * int(starts[fitting] - starts[first])

    def _gaps(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """The first block and the length of each, with an empty one between any two in use."""
        taken = np.flatnonzero(np.concatenate([[1], self._blocks(), [1]]))
        return taken[:-1], np.diff(taken) - 1

    def _blocks(self) -> NDArray[Any]:
        return (self._table[:, None] >> _BITS & 3).ravel()


def _find_table(words: NDArray[np.int64]) -> tuple[int, int, int]:
    """The collector's record of an area has its table's start and size, then the start of its
    table of finalisers, then the two ends of a pool that the table just covers."""
    start, size, _, first, last = (words[at : len(words) - 4 + at] for at in range(5))
    fits = (last - first == 4 * BLOCK * size) & (last - first > _SMALLEST_HEAP) & (start >= RAM)
    (found,) = np.flatnonzero(fits & (start < first))
    return int(start[found]), int(size[found]), int(first[found])
