"""`stackwell build`: write the files exactly as they lie on the device."""

import argparse

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.install.build import device_files
from stackwell_host.install.folder import MIP_PACKAGE, mip_package, write_build
from stackwell_host.paths import user_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        default=DEFAULT_BOARD,
        metavar="B",
        help="a board's name or file (default: %(default)s)",
    )
    parser.add_argument(
        "--out", required=True, type=user_path, metavar="DIR", help="where to write"
    )
    parser.add_argument(
        "--theme", action="append", default=[], metavar="DIR", help="add a theme (repeatable)"
    )
    parser.add_argument(
        "--mip", action="store_true", help=f"add a {MIP_PACKAGE} for `mpremote mip install`"
    )


def run(args: argparse.Namespace) -> None:
    files = device_files(load_board(args.board), args.theme)
    if args.mip:
        files[MIP_PACKAGE] = mip_package(files)
    write_build(files, args.out)
    size = sum(map(len, files.values()))
    print(f"Wrote {len(files)} files, {size / 1024:.0f} KB, to {args.out}")
