"""`stackwell backup`: copy the player's files from a handheld to this computer."""

import argparse

from stackwell_host.commands._options import add_port
from stackwell_host.merge.kinds import ASIDE, DAMAGED, health, kind_of
from stackwell_host.user_data import Folder, data_root, lock
from stackwell_host.user_data.copy import copy
from stackwell_host.user_data.handheld import open_handheld
from stackwell_host.user_data.names import storable


def configure(parser: argparse.ArgumentParser) -> None:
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


def run(args: argparse.Namespace) -> None:
    folder = Folder(args.folder or args.data)
    with lock.for_writing(folder.path):
        _back_up(args.port, folder)


def _back_up(port: str | None, folder: Folder) -> None:
    folder.names()  # a folder that cannot be used is better found before the game is stopped
    with open_handheld(port) as handheld:
        files = handheld.read(handheld.names())
    if not files:
        print(f"Nothing is saved on {handheld} yet")
        return
    for name in [name for name in files if storable(name) != name]:
        renamed = _rename(files, name, storable(name), "_")
        print(f"{name!r} cannot be a name here, so its copy is named {renamed}")
    for name in list(files):
        if health(kind_of(name, files[name]), files[name]) == DAMAGED:
            aside = _rename(files, name, name + ASIDE, ASIDE)
            print(f"{name} is damaged, so its copy is named {aside}")
    copy(files, folder, folder.root, is_backup=True)


def _rename(files: dict[str, bytes], old: str, new: str, suffix_if_taken: str) -> str:
    while new in files:
        new += suffix_if_taken
    files[new] = files.pop(old)
    return new
