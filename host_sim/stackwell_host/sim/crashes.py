"""Brings a crash of the firmware, which its crash screen swallows, to the command line."""

import traceback
from pathlib import Path

from stackwell_host.errors import UserError
from stackwell_host.sim.device import Device


def refuse_crash(device: Device, log: Path | None = None) -> None:
    """Raise a line that names the first crash, if there was one. `log` is where its log stays."""
    if not device.printed_exceptions:
        return
    error = device.printed_exceptions[0]
    what = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(frame.filename).name}, line {frame.lineno}"
    report = log if log and log.is_file() else "this line and the command"
    message = f"the firmware crashed with {what} ({where}); report the bug with {report}"
    raise UserError(message) from error
