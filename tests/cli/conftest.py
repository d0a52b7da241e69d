import os
import subprocess
import sys

import pytest

from tests.install.conftest import plug_in, stackwell, usb  # noqa: F401

COMMAND = "import sys; from stackwell_host.__main__ import main; sys.exit(main())"
EMPTY_FUMEN = "v115@vhAAgH"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, modes or signals")


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    """Each test runs in an empty folder, with an empty home."""
    for name in ("home", "here"):
        (tmp_path / name).mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "home"


@pytest.fixture
def spawn():
    """Starts the command as a process of its own, after the Python in `before`."""
    started = []

    def start(*arguments, before="", env=None, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        command = [sys.executable, "-c", f"{before}\n{COMMAND}", *map(str, arguments)]
        started.append(subprocess.Popen(command, env=os.environ | (env or {}), **streams))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
