"""Merges a player's files from one place into another, losing nothing on either side."""

import itertools
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from stackwell_host.merge.changes import count, describe
from stackwell_host.merge.kinds import ASIDE, kind_by_name
from stackwell_host.merge.merge import Merge
from stackwell_host.user_data import Folder, Place

REPLACED = "stackwell-replaced"


def copy(
    files: Mapping[str, bytes], target: Place, keep_under: Path, *, is_backup: bool = False
) -> None:
    """Merge `files` into `target`. What they replace is first put in a folder in `keep_under`."""
    old = target.read(name for name in target.names() if name in files or _has_a_say(name))
    merge = Merge(old, [dict(files)], is_backup)
    merge.keep_guests()
    for remark in merge.remarks:
        print(remark)
    if replaced := merge.replaced():
        keep = _unused_folder(keep_under)
        keep.write(replaced)
        print(f"Kept {count(len(replaced), 'file')} that this replaces in {keep.root}", flush=True)
    changed = merge.changed()
    target.write({name: merge.files[name] for name in changed})
    for name in merge.removed():
        target.remove(name)
    what = describe(changed) or "there was nothing new"
    print(f"Copied {count(len(changed), 'file')} to {target}: {what}")


def _has_a_say(name: str) -> bool:
    return bool(kind_by_name(name)) or name.endswith((".sav", ASIDE))


def _unused_folder(root: Path) -> Folder:
    paths = (root / REPLACED / f"{date.today()}-{number}" for number in itertools.count(1))
    return Folder(next(path for path in paths if not path.exists()))
