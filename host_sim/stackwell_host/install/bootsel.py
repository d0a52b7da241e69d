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
from stackwell_host.build import uf2
from stackwell_host.build.firmware import read_firmware
from stackwell_host.errors import UserError
from stackwell_host.install import download, ports
from stackwell_host.install.consent import require_consent

INFO = "INFO_UF2.TXT"
CHIPS = {name: chip for chip, name in uf2.DRIVES.items()}  # by the Board-ID in that file
MOUNT_POINTS = ("media/*", "media/*/*", "run/media/*/*", "mnt/*", "Volumes/*")
MOUNT_S = 60.0  # time enough to click on a drive that does not mount by itself
UNMOUNT_S = 10.0
RESTART_S = 20.0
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


def all_drives(root: Path = Path("/")) -> list[Drive]:
    if sys.platform == "win32":
        places = [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    else:
        places = [place for pattern in MOUNT_POINTS for place in root.glob(pattern)]
    return [drive for place in sorted(places) if (drive := drive_at(place))]


def find_drive(root: Path = Path("/")) -> Drive | None:
    drives = all_drives(root)
    if len(drives) > 1:
        paths = ", ".join(str(drive.path) for drive in drives)
        raise UserError(f"several Picos are in BOOTSEL mode ({paths}); choose with --drive")
    return drives[0] if drives else None


def await_drive(given: Path | None, others: list[Drive]) -> Drive | None:
    """The drive of a Pico that was just sent to BOOTSEL mode. `others` were there before."""
    deadline = time.monotonic() + MOUNT_S
    while time.monotonic() < deadline:
        for drive in [drive_at(given)] if given else all_drives():
            if drive and drive not in others:
                return drive
        time.sleep(0.1)
    return None


def install_micropython(drive: Drive, board: Board, file: Path | None, *, agreed: bool) -> None:
    """Write `file`, or else the pinned release, if it fits and once the user has agreed."""
    given = read_firmware(file, drive.chip, board) if file else None
    print(f"{drive.path} is an {drive.chip} in BOOTSEL mode.")
    title = file or download.pinned(drive.chip).title
    print(f"Installing {title} replaces its firmware, and may erase its files.")
    print("If it has MicroPython already, plug it in without BOOTSEL: that way its files are kept.")
    require_consent("Install it?", agreed=agreed)
    write(given or read_firmware(None, drive.chip, board), drive)


def port_after_restart(given: str | None, others: set[str]) -> str:
    """The port of a Pico whose firmware was just written. `others` were there before."""
    print("Waiting for MicroPython to start", flush=True)
    deadline = time.monotonic() + RESTART_S
    while time.monotonic() < deadline:
        new = set(ports.picos()) - others
        if new or (given and ("://" in given or Path(given).exists())):
            time.sleep(min(1, RESTART_S))  # a new port's permissions are set a moment later
            return ports.choose(given) if given else min(new)
        time.sleep(0.1)
    raise UserError(
        "MicroPython was written but its port has not appeared;"
        " plug the board in again without BOOTSEL and run `stackwell flash`"
    )


def write(firmware: bytes, drive: Drive) -> None:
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
