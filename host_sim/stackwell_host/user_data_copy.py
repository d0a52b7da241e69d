"""Copies a player's files from one place to another, losing nothing on either side."""

import argparse
import enum
import itertools
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from stackwell.controls import pad
from stackwell.controls.keymap import LAYOUT_BUTTONS
from stackwell.formats import envelope, replay_file
from stackwell.formats.envelope import Damaged, Newer, unseal
from stackwell.formats.game_reader import read_game
from stackwell.formats.options_file import read_options
from stackwell.formats.records_file import read_records
from stackwell.kernel import store
from stackwell.practice import boards
from stackwell.profile.profile import Profile
from stackwell_host.commands._options import add_port
from stackwell_host.install import layout
from stackwell_host.user_data import Folder, Place

REPLACED = "stackwell-replaced"
ASIDE = ".bad"
_FILES = {file[0]: file for file in (store.OPTIONS_FILE, store.RECORDS_FILE, *store.GAME_FILES)}


class Health(enum.Enum):
    GOOD = enum.auto()
    NEWER = enum.auto()
    DAMAGED = enum.auto()


def add_options(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        help="the folder on this computer (default: the simulator's data folder)",
    )
    either.add_argument("--data", metavar="DIR", type=Path, help="the same, as `play` spells it")
    add_port(parser)


def chosen_folder(args: argparse.Namespace) -> Folder:
    root: Path | None = args.folder or args.data
    if root and root.resolve().name == layout.DATA_FOLDER and not (root / root.name).is_dir():
        root = root.resolve().parent  # they named the folder that holds the files themselves
    return Folder(root)


def health(name: str, content: bytes) -> Health:
    """What the game would make of a file. One of a kind that it does not know is good."""
    try:
        _decode(name, content)
    except Newer:
        return Health.NEWER
    except ValueError:
        return Health.DAMAGED
    return Health.GOOD


def copy(files: Mapping[str, bytes], target: Place, keep_under: Path) -> None:
    """Write `files` to `target`. What they replace is first put in a folder in `keep_under`."""
    old = target.read(name for name in target.names() if name in files)
    changed = {name: content for name, content in files.items() if old.get(name) != content}
    unchanged = len(files) - len(changed)
    for name in sorted(changed.keys() & old.keys()):
        if health(name, old[name]) is Health.NEWER is not health(name, changed[name]):
            print(f"Left {name} as it was: it is from a newer version of Stackwell")
            del changed[name]
    if replaced := {name: old[name] for name in changed if name in old}:
        keep = _unused_folder(keep_under)
        keep.write(replaced)
        print(f"Kept {_count(len(replaced))} that this replaces in {keep.root}", flush=True)
    target.write(changed)
    rest = f"; {unchanged} already there" if unchanged else ""
    print(f"Copied {_count(len(changed))} to {target}{rest}")


def _decode(name: str, content: bytes) -> None:
    if name.endswith(replay_file.SUFFIX):
        replay_file.unpack(content)
    elif name.endswith(boards.SUFFIX):
        boards.unpack(content)
    elif file := _FILES.get(name):
        if len(content) > file[1] and not envelope.is_newer(content):
            raise Damaged("it is too large")
        if file is store.OPTIONS_FILE:
            _decode_options(*unseal(content, envelope.OPTIONS))
        elif file is store.RECORDS_FILE:
            read_records(*unseal(content, envelope.RECORDS), Profile({}))
        else:
            read_game(*unseal(content, envelope.GAME))


def _decode_options(version: int, payload: memoryview) -> None:
    """Only a board with the same buttons checks a mapping, so stand in for each such board."""
    profile = Profile({})
    read_options(version, payload, profile)
    for buttons in profile.mappings:
        lacks = [name for bit, name in enumerate(LAYOUT_BUTTONS) if not buttons >> bit & 1]
        read_options(
            version, payload, Profile({name: name for name in pad.NAMES if name not in lacks})
        )


def _unused_folder(root: Path) -> Folder:
    paths = (root / REPLACED / f"{date.today()}-{number}" for number in itertools.count(1))
    return Folder(next(path for path in paths if not path.exists()))


def _count(files: int) -> str:
    return "1 file" if files == 1 else f"{files} files"
