"""Finds mpy-cross, which the simulator does without, and refuses one that miscompiles the game."""

import functools
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from stackwell_host.errors import UserError

# In 1.26 and 1.27, viper's ptr16 and ptr32 overwrite their index. The game builds, and cannot draw.
OLDEST = (1, 28)
REQUIREMENT = "mpy-cross>=1.28,<1.30"


class Refused(Exception):  # noqa: N818
    """What mpy-cross says of a text that it cannot compile."""

    def __init__(self, output: str) -> None:
        super().__init__(output)
        found = re.search(r'", line (\d+)', output)
        self.line = int(found[1]) if found else 1
        self.reason = output.strip().rpartition("\n")[2]


@functools.cache
def compile_text(text: bytes) -> bytes:
    """A module as it is written, for a check. The game's own are compiled by `game`."""
    with tempfile.TemporaryDirectory() as scratch:
        given, compiled = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(text)
        status, output = _run("-march=armv6m", "-O2", "-s", "module", "-o", compiled, given)
        if status:
            raise Refused(output)
        return compiled.read_bytes()


def run(*arguments: object) -> tuple[int, str]:
    """Run mpy-cross, and return its exit status and all that it printed."""
    require()
    return _run(*arguments)


@functools.cache
def require() -> None:
    found = version()
    if found is None:
        raise UserError(
            f"building the game needs mpy-cross, which is not installed; {_how_to_install()}."
            "\nIt has no build for an Arm Python on Windows: use an x64 Python there"
        )
    if found[:2] < OLDEST:
        raise UserError(
            f"mpy-cross {'.'.join(map(str, found))} is too old: before 1.28 it can build a game"
            f" that does not play; {_how_to_install()}"
        )


def version() -> tuple[int, ...] | None:
    """What the compiler itself says that it is, or None if there is none."""
    try:
        found = re.search(r"MicroPython v(\d+)\.(\d+)\.?(\d*)", _run("--version")[1])
    except ImportError:
        return None
    return tuple(int(part or 0) for part in found.groups()) if found else None


def _run(*arguments: object) -> tuple[int, str]:
    import mpy_cross

    process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    output = process.communicate()[0]
    return process.returncode, output.decode(errors="replace")


def _how_to_install() -> str:
    return f'run {sys.executable} -m pip install "{REQUIREMENT}"'
