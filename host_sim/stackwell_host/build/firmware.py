"""Reads a MicroPython build from its UF2 file, and checks that the game can run on it."""

import re
from pathlib import Path

from stackwell_host.boards import Board
from stackwell_host.build import uf2
from stackwell_host.errors import UserError
from stackwell_host.install import download
from stackwell_host.install.device import OLDEST, check_radio


def read_firmware(file: Path | None, chip: str, board: Board) -> bytes:
    """The build in `file`, or else the pinned one for `chip`."""
    file = file or download.fetch(download.pinned(chip))
    mend = f"give --uf2 a MicroPython build for your {chip} board"
    data = _read(file, mend)
    blocks = list(uf2.blocks(data, chip))
    if not blocks:
        raise UserError(f"{file} is for another chip; {mend}")
    if len(blocks) < blocks[0].total:
        raise UserError(f"{file} is cut short; download it again")
    text = b"".join(block.payload for block in blocks).decode("latin-1")
    version = re.search(r"MicroPython v([0-9]+)\.([0-9]+)", text)
    if "MicroPython" not in text or "CircuitPython" in text:
        raise UserError(f"{file} is not MicroPython; {mend}")
    if version and (int(version[1]), int(version[2])) < OLDEST:
        raise UserError(f"{file} is {version[0]}, and the game needs 1.24 or later; {mend}")
    if "Pico W" in text:
        raise UserError(
            f"{file} is a build for the Pico W, which leaves the game too little memory;"
            " a Pico W takes the plain Pico's build, so leave out --uf2"
        )
    check_radio(text, board)
    return data


def chip_of(file: Path) -> str:
    mend = "give --uf2 an Arm build of MicroPython for an RP2040 or RP2350"
    data = _read(file, mend)
    for chip in uf2.FAMILIES:
        if any(uf2.blocks(data, chip)):
            return chip
    raise UserError(f"{file} is for another chip; {mend}")


def _read(file: Path, mend: str) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(download.MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {file} ({error.strerror}); {mend}") from error
    if not data or len(data) % uf2.BLOCK_SIZE or not data.startswith(uf2.MAGIC):
        raise UserError(f"{file} is not a whole UF2 file of at most 8 MB; {mend}")
    return data
