"""`stackwell restore`: copy the player's files from this computer to a handheld."""

import argparse
from pathlib import Path, PurePosixPath

from stackwell_host import user_data_copy
from stackwell_host.commands._backup_options import add_options, chosen_folder
from stackwell_host.errors import UserError
from stackwell_host.install.layout import CRASH_LOG
from stackwell_host.user_data import lock
from stackwell_host.user_data.archive import is_archive, read_archive
from stackwell_host.user_data.handheld import open_handheld
from stackwell_host.user_data.names import storable
from stackwell_host.user_data_copy import ASIDE, Health, health


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)
    parser.epilog = "DIR may also be a .zip of saves, as the web page downloads them."


def run(args: argparse.Namespace) -> None:
    folder = chosen_folder(args)
    if is_archive(folder.root):
        found = read_archive(folder.root)
        files = {name: content for name, content in found.items() if not _is_evidence(name)}
        _restore(files, folder.root, folder.root.parent, args.port)
        return
    with lock.for_reading(folder.path):
        files = folder.read(name for name in folder.names() if not _is_evidence(name))
        _restore(files, folder.path, folder.root, args.port)


def _restore(files: dict[str, bytes], source: Path, keep_under: Path, port: str | None) -> None:
    for name in list(files):
        if storable(name) != name:
            print(f"Left out {name!r}: give it a plainer name")
            del files[name]
        elif health(name, files[name]) is Health.DAMAGED:
            print(f"Left out {name}: it is damaged")
            del files[name]
    if not files:
        raise UserError(
            f"there is nothing to restore in {source}; name a folder that `stackwell backup`"
            " or `stackwell play --data` has used"
        )
    with open_handheld(port) as handheld:
        user_data_copy.copy(files, handheld, keep_under)


def _is_evidence(name: str) -> bool:
    """Traces of an old fault would only mislead on a handheld."""
    return name.endswith(ASIDE) or name == PurePosixPath(CRASH_LOG).name
