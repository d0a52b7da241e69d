"""Writes a build into a folder on the host, sparing whatever else is there."""

import json
import posixpath
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from stackwell.gfx import theme_format
from stackwell_host.errors import UserError
from stackwell_host.install.layout import (
    BOARD_FILES,
    MAIN,
    MAIN_SOURCE,
    PACK,
    PACKAGE_FOLDERS,
    THEME_FOLDER,
)
from stackwell_host.themes.library import USER_PREFIX

MIP_PACKAGE = "package.json"


def mip_package(files: Mapping[str, bytes]) -> bytes:
    """The file from which `mpremote mip install` copies a build. Its targets start at /lib."""
    urls = [[posixpath.relpath(f"/{path}", "/lib"), path] for path in files]
    package = {"version": metadata.version("stackwell"), "urls": urls}
    return json.dumps(package, indent=1).encode() + b"\n"


def write_build(files: Mapping[str, bytes], out: Path) -> None:
    """Make `out` hold `files`, and none of ours from an earlier build."""
    try:
        _refuse_clashes(files, out)
        for path, data in files.items():
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            (out / path).write_bytes(data)
        _remove_stale(files, out)
    except OSError as error:
        raise UserError(
            f"cannot write {error.filename or out} ({error.strerror}); give --out another folder"
        ) from error


def _refuse_clashes(files: Mapping[str, bytes], out: Path) -> None:
    mend = "move it, or give --out another folder"
    for path in files:
        target = out / path
        if path.endswith(".mpy"):
            if (source := target.with_suffix(".py")).exists():
                raise UserError(f"{source} would hide the compiled module; {mend}")
        elif path != PACK and target.exists() and not _we_wrote(target):
            raise UserError(f"{target} is not Stackwell's; {mend}")


def _we_wrote(file: Path) -> bool:
    content = file.read_bytes()
    if file.name == MAIN:
        return content == MAIN_SOURCE
    if file.suffix == theme_format.SUFFIX:
        return content.startswith(theme_format.MAGIC)
    return f'"{BOARD_FILES[0]}"'.encode() in content


def _remove_stale(files: Mapping[str, bytes], out: Path) -> None:
    mip = out / MIP_PACKAGE
    if MIP_PACKAGE not in files and mip.is_file() and _we_wrote(mip):
        mip.unlink()
    for theme in list((out / THEME_FOLDER).glob(f"{USER_PREFIX}*{theme_format.SUFFIX}")):
        if theme.relative_to(out).as_posix() not in files and _we_wrote(theme):
            theme.unlink()
    for package in PACKAGE_FOLDERS:
        for compiled in list((out / package).rglob("*.mpy")):
            if compiled.relative_to(out).as_posix() not in files:
                compiled.unlink()
                _remove_if_empty(compiled.parent, out / package)


def _remove_if_empty(folder: Path, top: Path) -> None:
    while folder != top and not any(folder.iterdir()):
        folder.rmdir()
        folder = folder.parent
