"""Puts MicroPython on a Pico that is in BOOTSEL mode, where it shows as a USB drive."""

import contextlib
import ctypes
import os
import re
import string
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from stackwell_host.boards import Board
from stackwell_host.build.firmware import read_firmware
from stackwell_host.errors import UserError
from stackwell_host.install import download

INFO = "INFO_UF2.TXT"
CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}  # by the Board-ID in that file
MOUNT_POINTS = ("media/*", "media/*/*", "run/media/*/*", "mnt/*", "Volumes/*")
UNMOUNT_S = 10.0
_FAIL_CRITICAL_ERRORS = 1


@dataclass(frozen=True)
class Drive:
    path: Path
    chip: str


def drive_at(path: Path) -> Drive | None:
    with contextlib.suppress(OSError), _no_error_dialogs():
        match = re.search(r"Board-ID: *(\S+)", (path / INFO).read_text(errors="replace"))
        if match and match[1] in CHIPS:
            return Drive(path, CHIPS[match[1]])
    return None


def find_drive(root: Path = Path("/")) -> Drive | None:
    if sys.platform == "win32":
        places = [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    else:
        places = [place for pattern in MOUNT_POINTS for place in root.glob(pattern)]
    drives = [drive for place in sorted(places) if (drive := drive_at(place))]
    if len(drives) > 1:
        paths = ", ".join(str(drive.path) for drive in drives)
        raise UserError(f"several Picos are in BOOTSEL mode ({paths}); choose with --drive")
    return drives[0] if drives else None


def install_micropython(drive: Drive, board: Board, file: Path | None, *, agreed: bool) -> None:
    """Write `file`, or else the pinned release, if it fits and once the user has agreed."""
    if file:
        firmware = read_firmware(file, drive.chip, board)
        _ask(str(file), drive, agreed=agreed)
    elif drive.chip == "RP2040":
        _ask(download.PICO.title, drive, agreed=agreed)
        firmware = read_firmware(download.fetch(download.PICO), drive.chip, board)
    else:
        raise UserError(
            f"{drive.path} is an {drive.chip}, and the pinned firmware is for the RP2040; get"
            " your board's Arm build from https://micropython.org/download and give it with --uf2"
        )
    _write(firmware, drive)


def _ask(title: str, drive: Drive, *, agreed: bool) -> None:
    print(f"{drive.path} is an {drive.chip} in BOOTSEL mode.")
    print(f"Installing {title} replaces its firmware, and may erase its files.", flush=True)
    if agreed:
        return
    if not sys.stdin.isatty():
        raise UserError("there is no terminal to ask in, so nothing was changed; agree with --yes")
    with contextlib.suppress(EOFError):
        if input("Install it? [y/N] ").strip().lower() in ("y", "yes"):
            return
    raise UserError("nothing was changed; the game needs MicroPython 1.24 or later")


def _write(firmware: bytes, drive: Drive) -> None:
    try:
        with (drive.path / "micropython.uf2").open("wb") as target:
            target.write(firmware)
            target.flush()
            os.fsync(target.fileno())
    except OSError as error:
        # The Pico restarts on the last block, which some systems report as a failed write.
        if not _goes_away(drive):
            raise UserError(
                f"cannot write to {drive.path} ({error.strerror}); mount it so that you can"
            ) from error


def _goes_away(drive: Drive) -> bool:
    """The mount can outlast the Pico's restart by a few seconds."""
    deadline = time.monotonic() + UNMOUNT_S
    while drive_at(drive.path):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


@contextlib.contextmanager
def _no_error_dialogs() -> Iterator[None]:
    """Windows otherwise asks for a disk when a program looks into an empty card reader."""
    if sys.platform == "win32":
        kernel, before = ctypes.windll.kernel32, ctypes.c_ulong()
        kernel.SetThreadErrorMode(_FAIL_CRITICAL_ERRORS, ctypes.byref(before))
        try:
            yield
        finally:
            kernel.SetThreadErrorMode(before.value, None)
    else:
        yield
