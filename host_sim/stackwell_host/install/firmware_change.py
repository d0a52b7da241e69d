"""Changes a board's MicroPython and keeps its files, which the new firmware would format away.

The board is untouched until a checked copy of its files is on this computer. From then on, any
`flash` that meets the board with fit firmware puts that copy back, so a second run always finishes.
"""

import contextlib
import math
from collections.abc import Mapping
from pathlib import Path

from stackwell_host.boards import Board
from stackwell_host.build import image, layout, uf2
from stackwell_host.build.firmware import read_firmware
from stackwell_host.errors import UserError
from stackwell_host.install import board_copy, board_files, bootsel, device, download, plan, ports
from stackwell_host.install.consent import require_consent
from stackwell_host.install.session import KNOCK_S, LinkError, Session, agent, call
from stackwell_host.install.transfer import Progress, carry_out

_INLINE_BYTES = 256  # littlefs keeps a file this small in its folder's blocks
_RUN_AT_START = ("boot.py", layout.MAIN)


def ask(firmware: device.Firmware, board: Board, file: Path | None, *, agreed: bool) -> bytes:
    """Explain the change, and return the new firmware if the user agrees to it."""
    given = read_firmware(file, firmware.chip, board) if file else None
    print(
        f"This firmware {device.shortfall(firmware)}. To make the game run, this will:\n"
        f"  1. copy every file of the board to {board_copy.folder()}, and check the copy\n"
        f"  2. install {file or download.pinned(firmware.chip).title}\n"
        "  3. put every file back, and install the game.\n"
        "Wi-Fi, Bluetooth, a Pico W's LED and any modules that the board's maker built in\n"
        "will not work until you install the old firmware again."
    )
    require_consent("Change the firmware?", agreed=agreed)
    return given or read_firmware(None, firmware.chip, board)


def copy_files(
    session: Session, firmware: device.Firmware, new: bytes, game: Mapping[str, bytes]
) -> None:
    """Refuses if the files and the `game` would not both fit under the `new` firmware."""
    found = board_files.listing(session)
    room = image.find_partition(image.program_in(new, firmware.chip)).blocks
    _refuse_overflow(found, game, room)
    sizes = {path: size for path, size in found.items() if size is not None}
    print(f"Copying the board's {len(sizes)} files to this computer", flush=True)
    with Progress(sum(sizes.values())) as progress:
        files = board_files.read(session, sizes, progress.advance)
    path = board_copy.store(firmware.serial, {path: files.get(path) for path in found})
    print(f"The copy is checked, and stays in {path}", flush=True)


def write_firmware(session: Session, new: bytes, drive: Path | None, port: str | None) -> str:
    """Returns the board's new port. `drive` and `port` are as the user gave them, if they did."""
    other_drives = bootsel.all_drives()
    print("Waiting for the board's drive; mount it if this computer does not", flush=True)
    with contextlib.suppress(LinkError):  # the port goes away at once
        session.run(["import machine\nmachine.bootloader()"], silence=KNOCK_S)
    if not (found := bootsel.await_drive(drive, other_drives)):
        raise UserError(
            "the board's drive has not appeared; mount it, or"
            f" {ports.ENTER_BOOTSEL}.\nThen run `stackwell flash` again, which puts your files back"
        )
    other_ports = set(ports.picos())
    bootsel.write(new, found)
    return bootsel.port_after_restart(port, other_ports)


def put_back(session: Session, serial: str) -> None:
    """Finish any change of firmware that was begun on this board."""
    for path in board_copy.unfinished(serial):
        tree = board_copy.load(path)
        present = board_files.listing(session)
        print(f"Putting your files back, from {path}", flush=True)
        carry_out(_missing(tree, present), session, "flash", restart=False)
        _check(session, tree, present, path)
        _set_aside_broken_boot(session, {*tree, *present})
        board_copy.finish(path)


def _missing(tree: board_copy.Tree, present: Mapping[str, int | None]) -> plan.Plan:
    """A file that is on the board stays: it is back already, or it is newer than the copy."""
    paths = sorted(tree.keys() - present.keys() - {layout.PARTIAL})
    paths.sort(key=_RUN_AT_START.__contains__)  # last, so that they never run without the rest
    return plan.Plan(
        make_folders=[path for path in paths if tree[path] is None],
        copy={path: content for path in paths if (content := tree[path]) is not None},
    )


def _check(
    session: Session, tree: board_copy.Tree, present: Mapping[str, int | None], copy: Path
) -> None:
    """Name the files that were on the board before the copy's, and differ from them."""
    both = [path for path in tree if tree[path] is not None and present.get(path) is not None]
    both = [path for path in both if path != layout.PARTIAL and not layout.is_our_module(path)]
    for path, content in board_files.read(session, both).items():
        if content != tree[path]:
            print(f"Kept the board's newer {path!r}; the earlier one is in the copy")
            if path.startswith(f"{layout.DATA_FOLDER}/"):
                print(f'  `stackwell restore "{copy}"` merges your saves')


def _set_aside_broken_boot(session: Session, taken: set[str]) -> None:
    names = (f"boot_before_stackwell{'_' * extra}.py" for extra in range(len(taken) + 1))
    name = next(name for name in names if name not in taken)
    for cause in session.ask([agent(), call("set_aside_broken_boot", name)]):
        print(
            f"Your boot.py now fails ({cause!r}) and would stop the game, so it is kept as {name}"
        )


def _refuse_overflow(found: Mapping[str, int | None], game: Mapping[str, bytes], room: int) -> None:
    def blocks(size: int | None) -> float:
        if size is None:
            return plan.BLOCKS_PER_FOLDER
        if size <= _INLINE_BYTES:
            return 0.25
        return math.ceil(size / (uf2.SECTOR_SIZE - plan.BLOCK_OVERHEAD))

    afterwards = {**found, **{path: len(content) for path, content in game.items()}}
    in_flight = max(blocks(found.get(path, 0)) for path in game)
    needed = sum(map(blocks, afterwards.values())) + in_flight + 2 * plan.SPARE_BLOCKS
    if needed > room:
        raise UserError(
            "the board's files and the game would not fit under the new firmware, so nothing was"
            f" changed; free {math.ceil(needed - room) * uf2.SECTOR_SIZE // 1024} KB"
            " (`mpremote ls` lists its files)"
        )
