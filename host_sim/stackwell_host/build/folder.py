"""Writes a build into a folder on the host, sparing whatever else is there."""

import json
import posixpath
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path

from stackwell.gfx import theme_format
from stackwell_host import output
from stackwell_host.build.layout import (
    ADDED_MODES,
    BOARD_FILES,
    COURSE,
    MAIN,
    MAIN_SOURCE,
    MENU_ICON,
    MENU_MAIN,
    PACK,
    THEME_FOLDER,
    UNPACKED,
)
from stackwell_host.errors import UserError
from stackwell_host.themes.library import USER_PREFIX

MIP_PACKAGE = "package.json"
_CODE_FILES = {PACK, BOARD_FILES[0], *(f"lib/{path}" for path in UNPACKED)}


def mip_package(files: Mapping[str, bytes]) -> bytes:
    """The file from which `mpremote mip install` copies a build. Its targets start at /lib."""
    return _mip_package(files, metadata.version("stackwell"))


def _mip_package(paths: Iterable[str], version: str) -> bytes:
    urls = [[posixpath.relpath(f"/{path}", "/lib"), path] for path in paths]
    return json.dumps({"version": version, "urls": urls}, indent=1).encode() + b"\n"


def write_build(files: Mapping[str, bytes], out: Path) -> None:
    """Make `out` hold `files`, and none of ours from an earlier build."""
    try:
        _refuse_clashes(files, out)
        for path, data in files.items():
            output.write(out / path, data)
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
        elif path.startswith(f"{ADDED_MODES}/"):
            continue
        elif path not in (PACK, COURSE, MENU_ICON) and target.exists() and not _we_wrote(target):
            raise UserError(f"{target} is not Stackwell's; {mend}")


def _we_wrote(file: Path) -> bool:
    content = file.read_bytes()
    if file.name == MAIN:
        return content == MAIN_SOURCE
    if file.suffix == theme_format.SUFFIX:
        return content.startswith(theme_format.MAGIC)
    return _is_our_package(content)


def _is_our_package(content: bytes) -> bool:
    """Whether it is just as some release wrote it, with nothing added."""
    try:
        package = json.loads(content)
        paths = [path for _, path in package["urls"]]
        code = {path for path in paths if not path.startswith((f"{THEME_FOLDER}/", ADDED_MODES))}
        code.discard(COURSE)  # which the first releases lacked
        is_whole = code in (_CODE_FILES | {MAIN}, _CODE_FILES | {MENU_MAIN, MENU_ICON})
        return is_whole and content == _mip_package(paths, package["version"])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return False


def _remove_stale(files: Mapping[str, bytes], out: Path) -> None:
    mip = out / MIP_PACKAGE
    if MIP_PACKAGE not in files and mip.is_file() and _we_wrote(mip):
        mip.unlink()
    for mode in list((out / ADDED_MODES).glob("*.py")):
        if mode.relative_to(out).as_posix() not in files:
            mode.unlink()
    for theme in list((out / THEME_FOLDER).glob(f"{USER_PREFIX}*{theme_format.SUFFIX}")):
        if theme.relative_to(out).as_posix() not in files and _we_wrote(theme):
            theme.unlink()
