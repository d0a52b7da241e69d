"""`stackwell restore`: copy the player's files from this computer to a handheld."""

import argparse
from pathlib import Path, PurePosixPath

from stackwell_host.build.layout import CRASH_LOG
from stackwell_host.commands._backup_options import add_options, chosen_folder
from stackwell_host.errors import UserError
from stackwell_host.user_data import lock
from stackwell_host.user_data.archive import is_archive, read_archive
from stackwell_host.user_data.copy import copy
from stackwell_host.user_data.handheld import open_handheld
from stackwell_host.user_data.health import ASIDE, Health, health
from stackwell_host.user_data.names import storable


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)
    parser.epilog = "DIR may also be a .zip of saves, as the web page downloads them."


def run(args: argparse.Namespace) -> None:
    folder = chosen_folder(args)
    if is_archive(folder.root):
        _restore(read_archive(folder.root), folder.root, folder.root.parent, args.port)
        return
    with lock.for_reading(folder.path):
        files = folder.read(folder.names())
        _restore(files, folder.path, folder.root, args.port)


def _restore(files: dict[str, bytes], source: Path, keep_under: Path, port: str | None) -> None:
    files.pop(PurePosixPath(CRASH_LOG).name, None)  # an old fault would only mislead
    set_aside = {name: files.pop(name) for name in list(files) if name.endswith(ASIDE)}
    for name in list(files):
        if storable(name) != name:
            print(f"Left out {name!r}: give it a plainer name")
            del files[name]
        elif health(name, files[name]) is Health.DAMAGED:
            print(f"Left out {name}: it is damaged")
            del files[name]
    if not (files or set_aside):
        raise UserError(
            f"there is nothing to restore in {source}; name a folder that `stackwell backup`"
            " or `stackwell play --data` has used"
        )
    with open_handheld(port) as handheld:
        copy(files, handheld, keep_under, set_aside)
