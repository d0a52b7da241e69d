"""The official builds of MicroPython that the emulator runs."""

import os
from pathlib import Path

from stackwell_host.install.download import PICO, Release

PICO_W = Release(
    "MicroPython 1.28.0 for the Raspberry Pi Pico W",
    "https://micropython.org/resources/firmware/RPI_PICO_W-20260406-v1.28.0.uf2",
    "a0210c9c8a085391cb66f530c298a5a4fb804a9d072289254c24df5fdf210f7a",
)
NO_FIRMWARE = "no RP2040 firmware file: run `make firmware`, or name one in $PICO_UF2"
NO_PICO_W = "no Pico W firmware file: run `make firmware`, or name one in $PICO_W_UF2"

# MicroPython 1.29 runs its interpreter from RAM, which leaves a heap about 12 KB smaller.
# With this among its files, 1.28 stands in for it.
HEAP_OF_1_29 = {"boot.py": b"_taken_by_1_29 = bytearray(12_048)\n"}


def firmware_file() -> Path | None:
    """The Pico's build, if this machine has it. It is never downloaded from here."""
    return _existing("PICO_UF2", PICO)


def pico_w_file() -> Path | None:
    return _existing("PICO_W_UF2", PICO_W)


def _existing(variable: str, release: Release) -> Path | None:
    path = Path(os.environ.get(variable) or release.cached)
    return path if path.is_file() else None
