"""A command that shows no picture does not load the libraries for one."""

import subprocess
import sys

import pytest

PROBE = "import sys, stackwell_host.commands.{}; print(*sys.modules)"


@pytest.mark.parametrize("command", ["backup", "bot", "practice", "records", "restore", "try_keys"])
def test_it_starts_without_numpy_or_pillow(command):
    loaded = subprocess.check_output([sys.executable, "-c", PROBE.format(command)], text=True)
    assert {"numpy", "PIL"}.isdisjoint(loaded.split())
