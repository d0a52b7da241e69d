"""The arguments that `backup` and `restore` share."""

import argparse

from stackwell_host.commands._options import add_port
from stackwell_host.user_data import Folder, data_root


def add_options(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=data_root,
        help="the folder on this computer (default: the simulator's data folder)",
    )
    either.add_argument(
        "--data", metavar="DIR", type=data_root, help="the same, as `play` spells it"
    )
    add_port(parser)


def chosen_folder(args: argparse.Namespace) -> Folder:
    return Folder(args.folder or args.data)
