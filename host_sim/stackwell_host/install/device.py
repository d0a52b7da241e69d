"""What a connected board is and what it holds, and whether the game can run on it."""

from dataclasses import dataclass
from typing import NamedTuple

from stackwell.kernel.memory import LEAST_HEAP
from stackwell_host.boards import Board
from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.install.ports import BOOTSEL_MEND
from stackwell_host.install.session import MESSAGE, DeviceError, Session, agent, call

OLDEST = (1, 24)
# The fields of sys.implementation._mpy that our compiled files need: format 6.3, Arm Thumb code.
MPY_FORMAT = (6, 3)
ARM_ARCHITECTURES = range(4, 9)
RADIO_PINS = {23, 24}  # a Pico 2 W's firmware takes these for itself
CHANGE_FIRMWARE = "run `stackwell flash`, which changes the firmware and keeps your files"
SURVEYED = [*layout.PACKAGE_FOLDERS, *layout.BOARD_FILES, layout.MAIN, layout.PARTIAL]
SURVEYED += [layout.THEME_FOLDER, layout.MENU_FOLDER]

# Asks for nothing that old MicroPython or CircuitPython lacks. It also stops any watchdog that the
# interrupted program started, which would outlive a soft reset and restart the board in mid-copy.
# MicroPython has no call for that, so it clears ENABLE through the CTRL register's atomic alias.
IDENTIFY = f"""\
import binascii, gc, json, sys
i = sys.implementation
model = getattr(i, "_machine", sys.platform)
serial = ""
if sys.platform == "rp2":
    import machine
    serial = binascii.hexlify(machine.unique_id()).decode()
    for chip, watchdog in ("RP2040", 0x40058000), ("RP2350", 0x400D8000):
        if model.endswith(chip):
            machine.mem32[watchdog + 0x3000] = 1 << 30
facts = [i.name, list(i.version[:3]), sys.platform, model, getattr(i, "_mpy", 0)]
facts += [gc.mem_alloc() + gc.mem_free(), serial]
print({MESSAGE!r} + json.dumps(facts))
"""


@dataclass(frozen=True)
class Firmware:
    name: str
    version: tuple[int, ...]
    platform: str
    machine: str
    mpy: int
    heap: int
    serial: str  # the board's own number, the same under any firmware

    @property
    def chip(self) -> str:
        return "RP2350" if "RP2350" in self.machine else "RP2040"

    def __str__(self) -> str:
        name = self.name.title().replace("python", "Python")
        return f"{name} {'.'.join(map(str, self.version))} on {self.machine}"


class Stored(NamedTuple):
    size: int
    sha256: str


@dataclass(frozen=True)
class Contents:
    """`files` and `folders` cover only the places that the game uses; `top` is every name in /."""

    block_size: int
    free_blocks: int
    top: frozenset[str]
    files: dict[str, Stored]
    folders: frozenset[str]


def identify(session: Session) -> Firmware:
    try:
        [(name, version, *rest)] = session.break_in(IDENTIFY)
    except DeviceError as error:
        raise UserError(f"{session.port} runs no usable MicroPython; {BOOTSEL_MEND}") from error
    return Firmware(name, tuple(version), *rest)


def survey(session: Session) -> Contents:
    (block_size, free_blocks, top), *found = session.ask([agent(), call("survey", SURVEYED)])
    files = {path: Stored(size, sha) for path, size, sha in found if sha}
    folders = {path for path, _, sha in found if not sha} | {*layout.SHARED_FOLDERS} & set(top)
    return Contents(block_size, free_blocks, frozenset(top), files, frozenset(folders))


def check_firmware(firmware: Firmware) -> None:
    """Refuse firmware that could not load the game."""
    if firmware.name != "micropython":
        raise UserError(f"the board runs {firmware}, not MicroPython; {BOOTSEL_MEND}")
    if firmware.platform != "rp2":
        raise UserError(f"this is {firmware}, and the game needs an RP2040 or RP2350; check --port")
    if firmware.version < OLDEST:
        raise UserError(f"{firmware} {shortfall(firmware)}; {CHANGE_FIRMWARE}")
    if firmware.mpy >> 10 & 0x3F not in ARM_ARCHITECTURES:
        raise UserError(
            f"{firmware} cannot run Arm code; install the Arm build, not the RISC-V one"
        )
    if (firmware.mpy & 0xFF, firmware.mpy >> 8 & 3) != MPY_FORMAT:
        raise UserError(
            f"{firmware} has a newer .mpy format than this Stackwell builds;"
            " upgrade Stackwell, or install MicroPython 1.24 to 1.29"
        )


def shortfall(firmware: Firmware) -> str | None:
    """Why this MicroPython must make way for the official build, if it must."""
    if (firmware.name, firmware.platform) != ("micropython", "rp2"):
        return None
    if firmware.version < OLDEST:
        return "is too old: the game needs 1.24 or later"
    if firmware.heap < LEAST_HEAP:
        return f"has {firmware.heap:,} bytes of memory, and the game needs {LEAST_HEAP:,}"
    return None


def check_radio(description: str, board: Board) -> None:
    """Refuse firmware for a Pico 2 W, named in `description`, if `board` needs its radio's pins."""
    if "Pico 2 W" in description:
        for use, pin in board.pins():
            if pin in RADIO_PINS:
                raise UserError(
                    f"Pico 2 W firmware takes GP{pin}, which is {use} on {board.name};"
                    " install the build for a plain Pico 2"
                )
