"""Keeps a handheld's added modes through a later `flash`, which has to build them in again.

The handheld holds each mode's file, but code from a handheld is never run on this computer. So
`flash` keeps a copy of each file that it installs, and uses the copy that has the same hash.
"""

from collections.abc import Collection
from pathlib import Path, PurePosixPath

from stackwell_host import mode_files, output
from stackwell_host.build.layout import ADDED_MODES
from stackwell_host.errors import UserError
from stackwell_host.install.board_files import sha256
from stackwell_host.install.device import Contents
from stackwell_host.user_data import simulator_root


def installed(contents: Contents) -> dict[str, str]:
    """The hash of each added mode's file, by the mode's name."""
    paths = {PurePosixPath(path): stored for path, stored in sorted(contents.files.items())}
    return {
        path.stem: stored.sha256
        for path, stored in paths.items()
        if str(path.parent) == ADDED_MODES and path.suffix == ".py"
    }


def to_keep(contents: Contents, unwanted: Collection[str]) -> list[Path]:
    """This computer's copies of the modes that are neither given again nor unwanted."""
    modes = installed(contents)
    for name in unwanted:
        if name in mode_files.ADDED:
            raise UserError(f"{name} is both added and removed; leave one out")
        if name not in modes:
            yours = f"yours are {', '.join(modes)}" if modes else "it has only the built-in ones"
            raise UserError(f"the handheld has no mode of yours named {name!r}; {yours}")
    kept = [name for name in modes if name not in unwanted and name not in mode_files.ADDED]
    copies = _copies()
    if missing := [name for name in kept if modes[name] not in copies]:
        raise UserError(
            f"the handheld has modes whose files this computer lacks: {', '.join(missing)}."
            f" Nothing was changed; give --mode-file {missing[0]}.py to keep one (the handheld has"
            f" it in /{ADDED_MODES}), or --remove-mode {missing[0]}"
        )
    return [copies[modes[name]] for name in kept]


def remember() -> None:
    """Call it before the added modes are installed."""
    for name, file in mode_files.ADDED.items():
        content = file.source.text.encode()
        output.write(_folder() / f"{name}-{sha256(content)[:12]}.py", content)


def _folder() -> Path:
    return simulator_root() / "flashed-modes"


def _copies() -> dict[str, Path]:
    return {sha256(path.read_bytes()): path for path in _folder().glob("*.py")}
