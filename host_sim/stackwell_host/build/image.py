"""The one-file image: a MicroPython build and a file system that holds the game, as one UF2."""

import math
import struct
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from stackwell_host.boards import Board
from stackwell_host.build import uf2
from stackwell_host.errors import UserError

# Handhelds whose chip is soldered in. The others take a Pico or a Pico 2.
_FIXED_CHIPS = {"picosystem": ("RP2040",)}
FLASH = range(0x1000_0000, 0x1100_0000)
# Of the Pico SDK's "binary info", in which a program describes itself to picotool.
_INFO_START, _INFO_END = struct.pack("<I", 0x7188EBF2), struct.pack("<I", 0xE71AA390)
_INFO_WITHIN = 512  # bytes of the start of flash
_BLOCK_DEVICE, _BY_MICROPYTHON, _WRITABLE = 7, b"MP", 2

_DISK_VERSION = 0x0002_0000  # littlefs 2.0, which every MicroPython mounts
_GROWTH = 8  # blocks added for each new attempt
FREE_BLOCKS = 8  # must be left for saves


class Partition(NamedTuple):
    address: int
    blocks: int


def chips_for(board: Board) -> tuple[str, ...]:
    """Those for which `board` can have an image. One would erase a launcher and all its games."""
    return () if board.launcher else _FIXED_CHIPS.get(board.id, tuple(uf2.FAMILIES))


def image_name(board: Board, chip: str) -> str:
    """It says the chip, because each ignores the other's image without a word."""
    return f"{board.id}-{chip.lower()}.uf2"


def image(firmware: bytes, files: Mapping[str, bytes], chip: str = "RP2040") -> bytes:
    """`firmware` is a UF2 file for `chip`, and `files` are all that the board will hold."""
    program = program_in(firmware, chip)
    partition = find_partition(program)
    if partition.address < FLASH.start + len(program):
        raise UserError("this firmware already holds files; give --uf2 a plain MicroPython build")
    regions = {FLASH.start: program, partition.address: file_system(files, partition.blocks)}
    return uf2.preamble(firmware) + uf2.encode(regions, chip)


def find_partition(program: bytes) -> Partition:
    """Where a MicroPython build says that it keeps its files.

    It differs by board, and on a file system of any other size MicroPython formats the flash.
    """
    for entry in _binary_info(program):
        kind, owner, _, address, size, _, flags = struct.unpack_from("<H2s4IH", program, entry)
        if (kind, owner) == (_BLOCK_DEVICE, _BY_MICROPYTHON) and flags & _WRITABLE:
            aligned = address % uf2.SECTOR_SIZE == 0
            if aligned and address in FLASH and address + size <= FLASH.stop:
                return Partition(address, size // uf2.SECTOR_SIZE)
    raise UserError(
        "this firmware does not say where it keeps its files; give --uf2 a build from"
        " https://micropython.org/download, or install with `stackwell flash`"
    )


def file_system(files: Mapping[str, bytes], blocks: int) -> bytes:
    """The first blocks of a littlefs volume of `blocks` blocks. The others may hold anything.

    littlefs spreads its data over the whole volume, so this fills a small one and then grows it.
    """
    least = math.ceil(sum(map(len, files.values())) / uf2.SECTOR_SIZE)
    for used in range(least + _GROWTH, blocks - FREE_BLOCKS + 1, _GROWTH):
        if volume := _filled(files, used, blocks):
            return volume
    raise UserError(
        f"the game and its themes do not fit this firmware's {blocks * uf2.SECTOR_SIZE // 1024} KB"
        " of files; leave out a --theme"
    )


def _filled(files: Mapping[str, bytes], used: int, blocks: int) -> bytes | None:
    try:
        from littlefs import LittleFS, LittleFSError, UserContext
    except ImportError:
        raise UserError(
            "an image needs littlefs-python, which is not installed; add it with pip"
            " (on 32-bit Arm that takes a C compiler)"
        ) from None
    flash = UserContext(buffsize=blocks * uf2.SECTOR_SIZE)
    volume = LittleFS(
        context=flash,
        mount=False,
        block_size=uf2.SECTOR_SIZE,
        block_count=used,
        prog_size=uf2.PAGE_SIZE,
        disk_version=_DISK_VERSION,
    )
    volume.format()
    volume.mount()
    try:
        for path, data in files.items():
            for folder in PurePosixPath(path).parents[:-1][:1]:
                volume.makedirs(str(folder), exist_ok=True)
            with volume.open(path, "wb") as file:
                file.write(data)
        volume.fs_grow(blocks)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        return None
    return bytes(flash.buffer[: used * uf2.SECTOR_SIZE])


def program_in(firmware: bytes, chip: str) -> bytes:
    """What a UF2 file writes, from the start of flash."""
    program = bytearray()
    for block in uf2.blocks(firmware, chip):
        if block.address not in FLASH:
            raise UserError("this firmware does not run from flash; give --uf2 a MicroPython build")
        offset = block.address - FLASH.start
        program += uf2.ERASED * (offset - len(program))
        program[offset : offset + len(block.payload)] = block.payload
    return bytes(program)


def _binary_info(program: bytes) -> Iterator[int]:
    """The offset of each entry. The header points at a table of their addresses."""
    header = program.find(_INFO_START, 0, _INFO_WITHIN)
    if header < 0 or program[header + 16 : header + 20] != _INFO_END:
        return
    start, end = struct.unpack_from("<2I", program, header + 4)
    table = program[start - FLASH.start : end - FLASH.start]
    for (address,) in struct.iter_unpack("<I", table[: len(table) & ~3]):
        if 0 <= address - FLASH.start <= len(program) - 22:
            yield address - FLASH.start
