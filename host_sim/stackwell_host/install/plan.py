"""Works out what must change on a device. Nothing here touches one."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from stackwell_host.build import layout
from stackwell_host.errors import UserError
from stackwell_host.install.board_files import sha256
from stackwell_host.install.device import Contents
from stackwell_host.themes import library

BLOCK_OVERHEAD = 16  # littlefs keeps its links to earlier blocks inside each block
BLOCKS_PER_FOLDER = 2
SPARE_BLOCKS = 8  # for directories that split, and for saves


@dataclass(frozen=True)
class Plan:
    """Carried out in the order of its fields."""

    remove: list[str] = field(default_factory=list)
    remove_folders: list[str] = field(default_factory=list)
    rename: tuple[str, str] | None = None
    make_folders: list[str] = field(default_factory=list)
    copy: dict[str, bytes] = field(default_factory=dict)


def holds(contents: Contents, path: str, data: bytes) -> bool:
    return path in contents.files and contents.files[path].sha256 == sha256(data)


def plan_install(
    files: Mapping[str, bytes], contents: Contents, unwanted: Iterable[str] = ()
) -> Plan:
    """main.py goes first and comes back last, so a copy that is cut off never boots a mixture."""
    _refuse_hiders(contents)
    copy = {path: data for path, data in files.items() if not holds(contents, path, data)}
    remove = [path for path in sorted({*_ours(contents), *unwanted}) if path not in files]
    if not copy and not remove:
        return Plan()
    main = layout.MENU_MAIN if layout.MENU_MAIN in files else layout.MAIN
    copy.pop(main, None)
    copy[main] = files[main]
    rename = None
    if holds(contents, main, layout.MAIN_SOURCE):
        remove.insert(0, main)
    elif main in contents.top:
        rename = (main, layout.next_backup(contents.top))
    elif main in contents.files:
        raise UserError(f"/{main} on the board is not Stackwell's; rename its folder")
    plan = Plan(
        remove=remove + [path for path in copy if path in contents.files and _is_large(path)],
        remove_folders=_emptied(contents, {*contents.files, *files} - {*remove}),
        rename=rename,
        make_folders=sorted(_folders_of(files) - contents.folders),
        copy=copy,
    )
    _refuse_overflow(plan, contents)
    return plan


def plan_uninstall(contents: Contents, launchers: Iterable[str] = ()) -> Plan:
    """`launchers` are the backups that start the game: those are never put back."""
    remove = _ours(contents)
    entry = [path for path in (layout.MENU_MAIN, layout.MENU_ICON) if path in contents.files]
    if layout.MENU_MAIN not in entry or holds(contents, layout.MENU_MAIN, layout.MAIN_SOURCE):
        remove[:0] = entry
    if holds(contents, layout.MAIN, layout.MAIN_SOURCE):
        remove.insert(0, layout.MAIN)
    backups = layout.backups(contents.top - {*launchers})
    vacant = layout.MAIN in remove or layout.MAIN not in contents.top
    return Plan(
        remove=remove,
        remove_folders=_emptied(contents, {*contents.files} - {*remove}),
        rename=(backups[-1], layout.MAIN) if backups and vacant else None,
    )


def theme_path(slug: str) -> str:
    return library.device_path(slug).lstrip("/")


def user_themes(contents: Contents) -> dict[str, str]:
    """The paths of the user's own themes on a device, by the names that remove them."""
    start, _, end = theme_path(library.USER_PREFIX + "*").partition("*")
    pattern = re.compile(f"{re.escape(start)}([a-z0-9-]+){re.escape(end)}")
    found = filter(None, map(pattern.fullmatch, sorted(contents.files)))
    return {match[1]: match[0] for match in found}


def _ours(contents: Contents) -> list[str]:
    others = {layout.PARTIAL, *map(theme_path, library.built_in_slugs())}
    return sorted(p for p in contents.files if layout.is_our_module(p) or p in others)


def _is_large(path: str) -> bool:
    """Such a file goes before its successor comes: a large screen leaves no room for both."""
    return path.endswith((".pack", ".theme"))


def _folders_of(paths: Iterable[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def _emptied(contents: Contents, remaining: Iterable[str]) -> list[str]:
    """Our folders that will hold nothing, deepest first."""
    emptied = contents.folders - _folders_of(remaining) - {*layout.SHARED_FOLDERS}
    return sorted(emptied, reverse=True)


def _refuse_hiders(contents: Contents) -> None:
    for module in (*layout.PACKAGES, layout.BOARD_MODULE):
        for name in contents.top & {module, f"{module}.py", f"{module}.mpy"}:
            raise UserError(
                f"/{name} on the board would hide the game's own {module}; rename or remove it"
            )


def _refuse_overflow(plan: Plan, contents: Contents) -> None:
    usable = contents.block_size - BLOCK_OVERHEAD

    def freed(path: str) -> int:  # rounded down: a small file may have no block of its own
        return contents.files[path].size // usable if path in contents.files else 0

    new = {path: math.ceil(len(data) / usable) for path, data in plan.copy.items()}
    kept = {path: 0 if path in plan.remove else freed(path) for path in new}
    growth = sum(max(0, blocks - kept[path]) for path, blocks in new.items())
    in_flight = max(kept.values())  # any other old file stays until its successor is whole
    needed = growth + in_flight + BLOCKS_PER_FOLDER * len(plan.make_folders) + SPARE_BLOCKS
    short = needed - contents.free_blocks - sum(map(freed, plan.remove))
    if short > 0:
        raise UserError(
            f"the board's flash is too full, so nothing was changed; free"
            f" {math.ceil(short * contents.block_size / 1024)} KB (`mpremote ls` lists its files)"
        )
