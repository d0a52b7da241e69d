"""npm's rp2350js, which is installed into the firmware's cache the first time that it is needed."""

import functools
import shutil
import subprocess

from filelock import FileLock

from stackwell_host.install.download import cache_folder

VERSION = "2.0.1"  # fixes.cjs reaches into this release
FOLDER = cache_folder() / f"rp2350js-{VERSION}"
MODULES = FOLDER / "node_modules"
_INSTALLED = FOLDER / "installed"
_TIMEOUT_S = 180


@functools.cache
def why_missing() -> str | None:
    """Why the emulator cannot run here, or None once it can."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        return "no Node.js with npm, which the emulated RP2350 runs on"
    FOLDER.mkdir(parents=True, exist_ok=True)
    with FileLock(FOLDER / "lock"):
        if not _INSTALLED.exists():
            options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
            command = [npm, "install", "--prefix", str(FOLDER), *options, f"rp2350js@{VERSION}"]
            try:
                subprocess.run(command, capture_output=True, timeout=_TIMEOUT_S, check=True)
            except subprocess.SubprocessError as error:
                return f"npm could not install rp2350js: {error}"
            _INSTALLED.touch()
    return None
