"""Copies a player's files from one place to another, losing nothing on either side."""

import itertools
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from stackwell_host.user_data import Folder, Place
from stackwell_host.user_data.health import ASIDE
from stackwell_host.user_data.merge import Merge

REPLACED = "stackwell-replaced"
_OURS = (".sav", ".replay", ASIDE)  # the files that can have a say in a merge


def copy(
    files: Mapping[str, bytes],
    target: Place,
    keep_under: Path,
    set_aside: Mapping[str, bytes] | None = None,
) -> None:
    """Merge `files` into `target`. What they replace is first put in a folder in `keep_under`.

    With `set_aside`, those of them and of the target's own that are sound are taken back.
    """
    old = target.read(name for name in target.names() if name in files or name.endswith(_OURS))
    merge = Merge(old)
    merge.take(files)
    if set_aside is not None:
        merge.take_back(set_aside)
        merge.take_back(old)
    for remark in merge.remarks:
        print(remark)
    if replaced := {name: file for name, file in old.items() if merge.files.get(name) != file}:
        keep = _unused_folder(keep_under)
        keep.write(replaced)
        print(f"Kept {_count(len(replaced))} that this replaces in {keep.root}", flush=True)
    changed = {name: file for name, file in merge.files.items() if old.get(name) != file}
    target.write(changed)
    for name in old.keys() - merge.files.keys():
        target.remove(name)
    unchanged = len(files.keys() & merge.files.keys() - changed.keys())
    rest = f"; {unchanged} already there" if unchanged else ""
    print(f"Copied {_count(len(changed))} to {target}{rest}")


def _unused_folder(root: Path) -> Folder:
    paths = (root / REPLACED / f"{date.today()}-{number}" for number in itertools.count(1))
    return Folder(next(path for path in paths if not path.exists()))


def _count(files: int) -> str:
    return "1 file" if files == 1 else f"{files} files"
