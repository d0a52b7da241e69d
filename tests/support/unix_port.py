"""MicroPython's unix port. Run as a script, this installs it from conda-forge into the venv."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

SPEC = "micropython 1.29.*"
PREFIX = Path(sys.prefix, "micropython")
BINARY = PREFIX / "bin" / "micropython"
WHY_MISSING = Path(sys.prefix, "micropython-missing.txt")
LIB = Path(__file__).parents[2] / "lib"
INSTALL_TIMEOUT_S = 120


def why_missing() -> str | None:
    """Why there is no interpreter to test with, or None if there is one."""
    if BINARY.exists():
        return None
    cause = WHY_MISSING.read_text() if WHY_MISSING.exists() else "`make test` installs it"
    return f"no MicroPython unix port: {cause}"


def run(script: str | Path, *arguments: str, heap: str = "2M", timeout: float = 120) -> str:
    """Run source text, or a file, with lib/ on the module path, and return what it printed."""
    program = [str(script), *arguments] if isinstance(script, Path) else ["-c", script, *arguments]
    done = subprocess.run(
        [BINARY, "-X", f"heapsize={heap}", *program],
        env=os.environ | {"MICROPYPATH": f".frozen:{LIB}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=timeout,
        check=False,
    )
    if done.returncode:
        raise AssertionError(f"MicroPython exited {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


async def _install() -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"], [SPEC], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, PREFIX, show_progress=False)


def _install_and_exit() -> None:
    """For a process of its own: rattler's threads can crash the interpreter as it shuts down."""
    try:
        asyncio.run(_install())
    except Exception as error:  # noqa: BLE001 - rattler's errors have no common base
        print(error, file=sys.stderr, flush=True)
    os._exit(0)


def main(installer: Sequence[str] = (sys.executable, __file__, "--child")) -> None:
    """Never fails: without the port, the tests that need it are skipped, and say why."""
    if BINARY.exists():
        return
    print(f"Installing {SPEC}", flush=True)
    try:
        done = subprocess.run(
            installer, capture_output=True, text=True, timeout=INSTALL_TIMEOUT_S, check=False
        )
        cause = " ".join(done.stderr.split()) or f"its installer exited {done.returncode}"
    except subprocess.TimeoutExpired:
        cause = "conda-forge did not answer in time"
    if not BINARY.exists():
        WHY_MISSING.write_text(f"it could not be installed ({cause[:200]})")
        print(f"Skipping some tests, for there is {why_missing()}")


if __name__ == "__main__":
    if "--child" in sys.argv:
        _install_and_exit()
    main()
