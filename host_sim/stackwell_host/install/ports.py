"""Finds a Pico's serial port, and says why a port will not open."""

import contextlib
import errno
import re
import sys
import time

import serial
from serial.tools import list_ports

from stackwell_host.errors import UserError

RASPBERRY_PI = 0x2E8A
# Product ids. Windows reports the driver's maker in place of "MicroPython", so there these alone
# tell: the Picos, Pimoroni's Pico LiPo 4 and 16 MB, and Waveshare's Zero, Plus and LCD-0.96.
MICROPYTHON = {0x0005, 0x1002, 0x1003, 0x101F, 0x1020, 0x1021}
PICO_SDK = {0x0009, 0x000A}  # a C program, on an RP2350 and on an RP2040
ENTER_BOOTSEL = "hold BOOTSEL while you plug it in (on a PicoSystem, X while you switch it on)"
BOOTSEL_MEND = f"{ENTER_BOOTSEL}, then run `stackwell flash`"
_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}


def picos() -> list[str]:
    """The ports of RP2 boards that run MicroPython. A vendor's build has its own product id."""
    return sorted(
        port.device
        for port in list_ports.comports()
        if port.vid == RASPBERRY_PI
        and (port.pid in MICROPYTHON or port.manufacturer == "MicroPython")
    )


def choose(given: str | None, option: str = "--port") -> str:
    """The device or URL that `option` means, in any of mpremote's spellings."""
    if given is None or given in ("", "auto"):
        return _only_pico(option)
    if given.startswith("id:"):
        return _with_serial_number(given.removeprefix("id:"), option)
    if shortcut := re.fullmatch(r"([auc])([0-9]+)", given):
        return _SHORTCUTS[shortcut[1]] + shortcut[2]
    return given.removeprefix("port:")


def why_closed(port: str) -> str | None:
    """The cause and the mend if `port` cannot be opened. mpremote gives one message for all."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        return explain(port, error)
    return None


def pester(port: str) -> None:
    """Send a volley of Ctrl-C, for a program that swallows the single one that mpremote sends."""
    with contextlib.suppress(OSError), serial.serial_for_url(port, write_timeout=1) as link:
        for _ in range(50):
            link.write(b"\x03")
            time.sleep(0.005)


def _only_pico(option: str) -> str:
    found = picos()
    if len(found) > 1:
        raise UserError(f"several Picos are plugged in ({', '.join(found)}); choose with {option}")
    if found:
        return found[0]
    for port in list_ports.comports():
        if port.vid == RASPBERRY_PI and port.pid in PICO_SDK:
            raise UserError(f"the Pico on {port.device} does not run MicroPython; {BOOTSEL_MEND}")
    raise UserError(
        "no Pico found; plug it in with a cable that carries data,"
        f" or name its port with {option}."
        f"\nIf it has no MicroPython yet, {BOOTSEL_MEND}"
    )


def _with_serial_number(number: str, option: str) -> str:
    for port in list_ports.comports():
        if port.serial_number == number:
            return port.device
    raise UserError(f"no device has the serial number {number}; plug it in, or check {option}")


def explain(port: str, error: Exception, option: str = "--port") -> str:
    code = getattr(error, "errno", None)
    # pyserial gives no errno on Windows, where "access denied" means that the port is in use.
    if code == errno.ENOENT or "FileNotFoundError" in str(error):
        mend = "leave out --port" if option == "--port" else f"give {option} alone"
        return f"there is no port {port}; plug the board in, or {mend} to have it found"
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{port} is in use by another program; close Thonny or the serial monitor"
    if code in (errno.EACCES, errno.EPERM):
        mend = "join its group (sudo usermod -aG dialout $USER; uucp on Arch) and log in again"
        return f"no permission to use {port}; " + (
            mend if sys.platform == "linux" else "ask an administrator for it"
        )
    return f"cannot use {port} as a serial port ({error}); check {option}"
