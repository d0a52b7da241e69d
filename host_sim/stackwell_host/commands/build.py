"""`stackwell build`: write the files exactly as they lie on the device, or a one-file image."""

import argparse

from stackwell_host import output
from stackwell_host.boards import DEFAULT_BOARD, Board, load_board
from stackwell_host.build import image, uf2
from stackwell_host.build.firmware import chip_of, read_firmware
from stackwell_host.build.folder import MIP_PACKAGE, mip_package, write_build
from stackwell_host.build.game import device_files
from stackwell_host.errors import UserError
from stackwell_host.install import download
from stackwell_host.install.ports import ENTER_BOOTSEL
from stackwell_host.mode_files.screen_trial import play_added_modes
from stackwell_host.paths import user_path

UF2 = output.Kind("a UF2 image", uf2.MAGIC)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        default=DEFAULT_BOARD,
        metavar="B",
        help="a board's name or file (default: %(default)s)",
    )
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("--out", type=user_path, metavar="DIR", help="write the files here")
    target.add_argument(
        "--image",
        type=user_path,
        metavar="FILE",
        help="write MicroPython and the game as one UF2 file. Installing it erases all that is on"
        " the board: see `stackwell backup`",
    )
    parser.add_argument(
        "--theme", action="append", default=[], metavar="DIR", help="add a theme (repeatable)"
    )
    parser.add_argument(
        "--mip", action="store_true", help=f"add a {MIP_PACKAGE} for `mpremote mip install`"
    )
    parser.add_argument(
        "--uf2",
        type=user_path,
        metavar="FILE",
        help="the MicroPython build for --image (default: the official 1.28.0 for the chip)",
    )
    parser.add_argument(
        "--chip",
        type=str.lower,
        choices=[chip.lower() for chip in uf2.FAMILIES],
        help="for --image: rp2040 is a Pico or Pico W, and rp2350 a Pico 2 or Pico 2 W"
        " (default: that of --uf2, else rp2040)",
    )


def run(args: argparse.Namespace) -> None:
    if args.mip and args.image:
        raise UserError("--mip makes a folder, not an image; give it --out")
    if args.uf2 and args.out:
        raise UserError("--uf2 names the firmware of an image; give it --image")
    if args.chip and args.out:
        raise UserError("--chip is for --image; the files of --out run on either chip")
    board = load_board(args.board)
    play_added_modes()
    if args.image:
        _write_image(board, args)
    else:
        _write_folder(board, args)


def _write_folder(board: Board, args: argparse.Namespace) -> None:
    files = device_files(board, args.theme)
    if args.mip:
        files[MIP_PACKAGE] = mip_package(files)
    write_build(files, args.out)
    size = sum(map(len, files.values()))
    print(f"Wrote {len(files)} files, {size / 1024:.0f} KB, to {args.out}")


def _write_image(board: Board, args: argparse.Namespace) -> None:
    if not image.chips_for(board):
        raise UserError(
            f"{board.name} has no image, which would erase its menu, games and saves;"
            " install with `stackwell flash`"
        )
    chip = args.chip.upper() if args.chip else chip_of(args.uf2) if args.uf2 else "RP2040"
    if chip not in image.chips_for(board):
        raise UserError(f"{board.name} has no {chip}; give another --chip")
    output.check(args.image, UF2, inputs=filter(None, [args.uf2, download.pinned(chip).cached]))
    files = device_files(board, args.theme)
    content = image.image(read_firmware(args.uf2, chip, board), files, chip)
    output.write(args.image, content)
    print(
        f"Wrote {args.image}, {len(content) / 2**20:.1f} MB, for {board.name} on an {chip}.\n"
        f"To install it, {ENTER_BOOTSEL},\nthen copy the file to the drive {uf2.DRIVES[chip]}.\n"
        "That ERASES all that is on the board, saves too: run `stackwell backup` first.\n"
        "To upgrade and keep the saves, use `stackwell flash`."
    )
