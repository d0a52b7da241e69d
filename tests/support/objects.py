"""MicroPython's objects, read from the emulated chip's memory without disturbing it."""

import struct
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tests.support.heap_map import RAM, HeapMap

_FLASH = 0x10000000
_CONSTANTS = {6: None, 14: False, 30: True}
_TYPE_NAME = 6  # offsets: in mp_obj_type_t,
_POOL_FIRST, _POOL_ROOM, _POOL_COUNT, _POOL_LENGTHS, _POOL_TEXTS = 4, 8, 12, 20, 24  # qstr_pool_t


class Objects:
    """`names` says what the build calls each attribute. Make it once the game has started."""

    def __init__(self, mcu: Any, names: Mapping[str, str]) -> None:
        self._mcu, self._names = mcu, names
        self._heap = HeapMap(mcu).addresses
        self._texts: dict[int, str] = {}
        self._last_pool = next(at for at in range(RAM, self._heap.start, 4) if self._is_pool(at))

    def name_count(self) -> int:
        """How many names MicroPython has had to keep in the heap."""
        pools = (pool for pool in self._pools() if pool in self._heap)
        return sum(self._word(pool + _POOL_COUNT) for pool in pools)

    def value(self, word: int) -> Any:
        """Numbers, text and lists as Python's own, and anything else as an `Instance`."""
        if word & 1:
            return struct.unpack("<i", struct.pack("<I", word))[0] >> 1
        if word & 7 == 2:
            return self._name(word >> 3)
        if word in _CONSTANTS:
            return _CONSTANTS[word]
        kind = self.type_name(word)
        if kind in ("str", "bytes"):
            data = self._read(self._word(word + 12), self._word(word + 8))
            return data.decode() if kind == "str" else data
        if kind in ("list", "tuple"):
            size = self._word(word + (8 if kind == "list" else 4))
            items = self._word(word + 12) if kind == "list" else word + 8
            return [self.value(self._word(items + 4 * at)) for at in range(size)]
        return Instance(self, word)

    def type_name(self, address: int) -> str:
        return self._name(self._word(self._word(address) + _TYPE_NAME & ~3) >> 16)

    def member(self, address: int, name: str) -> Any:
        return self.value(self._word(self.slot(address, name)))

    def slot(self, address: int, name: str) -> int:
        """Where an instance keeps an attribute of its own."""
        table = self._word(address + 12)
        for entry in range(table, table + 8 * self._word(address + 8), 8):
            key = self._word(entry)
            if key & 7 == 2 and self._name(key >> 3) == self._names.get(name, name):
                return entry + 4
        raise AttributeError(name)

    def _name(self, number: int) -> str:
        if number not in self._texts:
            pool = next(pool for pool in self._pools() if self._first(pool) <= number)
            at = number - self._first(pool)
            size = self._read(self._word(pool + _POOL_LENGTHS) + at, 1)[0]
            self._texts[number] = self._read(self._word(pool + _POOL_TEXTS + 4 * at), size).decode()
        return self._texts[number]

    def _pools(self) -> Iterator[int]:
        pool = self._word(self._last_pool)
        while pool:
            yield pool
            pool = self._word(pool)

    def _first(self, pool: int) -> int:
        return self._word(pool + _POOL_FIRST) & 0x7FFFFFFF

    def _is_pool(self, pointer: int) -> bool:
        """A pool's first name follows the last of the pool before it."""
        pool = self._word(pointer)
        before = self._word(pool) if pool in self._heap else 0
        if before not in self._heap:
            return False
        count = self._word(before + _POOL_COUNT)
        is_full = 0 < count == self._word(before + _POOL_ROOM)
        return is_full and self._first(pool) == self._first(before) + count

    def _word(self, address: int) -> int:
        return int.from_bytes(self._read(address, 4), "little")

    def _read(self, address: int, size: int) -> bytes:
        memory, start = (self._mcu.sram, RAM) if address >= RAM else (self._mcu.flash, _FLASH)
        return bytes(memory[address - start : address - start + size])


class Instance:
    def __init__(self, objects: Objects, address: int) -> None:
        self._objects, self._address = objects, address
        self.type_name = objects.type_name(address)

    def watch(self, name: str) -> Callable[[], int]:
        """A quick way to read a number, for as long as the instance gains no attribute."""
        objects, slot = self._objects, self._objects.slot(self._address, name)
        return lambda: objects._word(slot) >> 1

    def __getattr__(self, name: str) -> Any:
        return self._objects.member(self._address, name)
