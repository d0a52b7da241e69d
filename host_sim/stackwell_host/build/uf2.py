"""The UF2 format, in which a Pico's boot ROM takes a program: 512-byte blocks, a page in each."""

import struct
from collections.abc import Iterator, Mapping
from typing import NamedTuple

FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}  # the RP2350's is its Arm one
DRIVES = {"RP2040": "RPI-RP2", "RP2350": "RP2350"}  # the name, and the Board-ID, in BOOTSEL mode
_ABSOLUTE = 0xE48BFF57  # the family of a block that goes to its address whatever the partitions
BLOCK_SIZE = 512
PAGE_SIZE = 256
SECTOR_SIZE = 4096  # the least that flash can erase
ERASED = b"\xff"
MAGIC = b"UF2\nWQ]\x9e"
_END_MAGIC = b"0o\xb1\n"
_HAS_FAMILY = 0x2000
# Magic, flags, address, size, number, count, family, payload, magic.
_BLOCK = struct.Struct("<8s6I476s4s")


class Block(NamedTuple):
    address: int
    payload: bytes
    total: int  # how many blocks the file says that it has


def blocks(data: bytes, chip: str) -> Iterator[Block]:
    """The blocks that are meant for `chip`."""
    for magic, _, address, size, _, total, family, payload, _ in _BLOCK.iter_unpack(data):
        if (magic, family) == (MAGIC, FAMILIES[chip]):
            yield Block(address, payload[:size], total)


def preamble(data: bytes) -> bytes:
    """The block that picotool puts in front of an RP2350's program, for erratum E10, if any."""
    first = data[:BLOCK_SIZE]
    return first if _BLOCK.unpack(first)[6] == _ABSOLUTE else b""


def encode(regions: Mapping[int, bytes], chip: str) -> bytes:
    """A file that writes each region at its address, which must be the start of a sector.

    The RP2040's ROM erases a sector at every 16th block, whatever its address (erratum E14), so
    regions are padded to whole sectors. It restarts once it has as many blocks as they announce,
    so all are numbered in one run. Blank pages are written too, or old data would stay there.
    """
    pages = [
        (address + offset, data[offset : offset + PAGE_SIZE].ljust(PAGE_SIZE, ERASED))
        for address, data in sorted(regions.items())
        for offset in range(0, len(data) + -len(data) % SECTOR_SIZE, PAGE_SIZE)
    ]
    family, total = FAMILIES[chip], len(pages)
    return b"".join(
        _BLOCK.pack(MAGIC, _HAS_FAMILY, address, PAGE_SIZE, number, total, family, page, _END_MAGIC)
        for number, (address, page) in enumerate(pages)
    )
