"""`stackwell restore`: merge the player's files into a handheld, or into a simulator's folder."""

import argparse
from pathlib import PurePosixPath

from stackwell_host.build.layout import CRASH_LOG
from stackwell_host.commands._options import add_port
from stackwell_host.errors import UserError
from stackwell_host.merge.merge import Merge
from stackwell_host.paths import real_path
from stackwell_host.user_data import Folder, data_root, lock, open_data
from stackwell_host.user_data.archive import is_archive, read_archive
from stackwell_host.user_data.copy import copy
from stackwell_host.user_data.handheld import open_handheld
from stackwell_host.user_data.names import storable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        nargs="?",
        type=data_root,
        help="a folder or a .zip of saves, or one file (default: the simulator's data folder)",
    )
    parser.add_argument(
        "--data",
        metavar="DIR",
        type=data_root,
        help="merge SOURCE into this simulator's folder, and not into a handheld."
        " With no SOURCE, it is the folder to restore from",
    )
    add_port(parser)


def run(args: argparse.Namespace) -> None:
    source = Folder(args.source or args.data)
    target = Folder(args.data) if args.source and args.data else None
    if target and args.port:
        raise UserError("--data and --port both say where SOURCE should go; give one of them")
    if target and real_path(target.path) == real_path(source.path):
        raise UserError(f"{target} is SOURCE itself; name another folder with --data")
    with lock.for_reading(source.path):
        files = _usable(_read(source), source)
        if target:
            with open_data(data=target.root) as place:
                copy(files, place, target.root)
        else:
            with open_handheld(args.port) as handheld:
                copy(files, handheld, source.root.parent if source.root.is_file() else source.root)


def _read(source: Folder) -> dict[str, bytes]:
    if is_archive(source.root):
        return read_archive(source.root)
    if source.root.is_file() or not source.path.exists():
        return source.read_loose()
    return source.read(source.names())


def _usable(files: dict[str, bytes], source: Folder) -> dict[str, bytes]:
    """Refuses a source with nothing in it, before the handheld is stopped."""
    files.pop(PurePosixPath(CRASH_LOG).name, None)  # an old fault would only mislead
    for name in [name for name in files if storable(name) != name]:
        print(f"Left out {name!r}: give it a plainer name")
        del files[name]
    alone = Merge({}, [files])
    if not (alone.files or alone.guests):
        for remark in alone.remarks:
            print(remark)
        raise UserError(
            f"there is nothing to restore in {source.root}; name a folder that `stackwell backup`"
            " or `stackwell play --data` has used"
        )
    return files
