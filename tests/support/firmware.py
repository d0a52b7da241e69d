"""The official builds of MicroPython that the emulator runs."""

import os
from pathlib import Path

from stackwell_host.install.download import PICO, Release, cache_folder

PICO_W = Release(
    "MicroPython 1.28.0 for the Raspberry Pi Pico W",
    "https://micropython.org/resources/firmware/RPI_PICO_W-20260406-v1.28.0.uf2",
    "a0210c9c8a085391cb66f530c298a5a4fb804a9d072289254c24df5fdf210f7a",
)
# The releases that are known to run on the emulated RP2350, the latest first.
FOR_RP2350 = (
    Release(
        "MicroPython 1.25.0 for the Raspberry Pi Pico 2",
        "https://micropython.org/resources/firmware/RPI_PICO2-20250415-v1.25.0.uf2",
        "c557a32170bda75404f65a7376d9dce42b74c3c1c847b008065dceb532cd4699",
    ),
    Release(
        "MicroPython 1.24.1 for the Raspberry Pi Pico 2",
        "https://micropython.org/resources/firmware/RPI_PICO2-20241129-v1.24.1.uf2",
        "74c701cf706f5690e9d0ea94c49e124207f7a96faab39d72527bfc4625914f8f",
    ),
)
NO_PICO_2 = "no Pico 2 firmware file: run `make firmware`, or name one in $PICO2_UF2"
NO_THUMBY_COLOR = (
    "no Thumby Color firmware: save its maker's firmware_9bb53f4.uf2 in ~/.cache/stackwell,"
    " or name a build in $THUMBY_COLOR_UF2"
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


def pico_2_file() -> Path | None:
    return _existing("PICO2_UF2", FOR_RP2350[0])


def thumby_color_file() -> Path:
    return Path(os.environ.get("THUMBY_COLOR_UF2") or cache_folder() / "firmware_9bb53f4.uf2")


def _existing(variable: str, release: Release) -> Path | None:
    path = Path(os.environ.get(variable) or release.cached)
    return path if path.is_file() else None
