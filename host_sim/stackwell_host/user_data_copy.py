"""Copies a player's files from one place to another, losing nothing on either side."""

import argparse
import enum
import itertools
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from stackwell.controls import pad
from stackwell.controls.gestures import LONG
from stackwell.controls.keymap import ACTIONS
from stackwell.formats import game_file, profile_files, replay_file
from stackwell.formats.envelope import Damaged, Newer, Reader, unseal
from stackwell.kernel import store
from stackwell.practice import boards
from stackwell.profile.profile import Profile
from stackwell_host.commands._options import add_port
from stackwell_host.install import layout
from stackwell_host.user_data import Folder, Place

REPLACED = "stackwell-replaced"
ASIDE = ".bad"
_KINDS = {kind[0]: kind for kind in (store.OPTIONS_FILE, store.RECORDS_FILE, *store.GAME_FILES)}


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
    if name.endswith(".replay"):
        replay_file.unpack(content)
    elif name.endswith(boards.SUFFIX):
        boards.unpack(content)
    elif kind := _KINDS.get(name):
        payload = unseal(content, kind[1], store.VERSION)[1]
        if len(content) > kind[2]:
            raise Damaged("it is too large")
        if kind is store.OPTIONS_FILE:
            profile_files.read_options(payload, _profile_for(payload))
        elif kind is store.RECORDS_FILE:
            profile_files.read_records(payload, Profile({}))
        else:
            game_file.read_game(payload)


def _profile_for(options: memoryview) -> Profile:
    """One with the buttons of the board that wrote those options, as its defaults name them."""
    reader = Reader(options)
    reader.counted("H")
    used = {gesture & ~LONG for gesture in reader.take(ACTIONS)}
    return Profile({name: name for button, name in enumerate(pad.NAMES) if button in used})


def _unused_folder(root: Path) -> Folder:
    paths = (root / REPLACED / f"{date.today()}-{number}" for number in itertools.count(1))
    return Folder(next(path for path in paths if not path.exists()))


def _count(files: int) -> str:
    return "1 file" if files == 1 else f"{files} files"
