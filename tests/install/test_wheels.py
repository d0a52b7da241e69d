"""pip can install Stackwell on each system with no compiler. These need the package index."""

import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.install.test_build import ROOT

MANYLINUX = "manylinux_2_28_{0} manylinux_2_17_{0} manylinux2014_{0}"
# pip's platform tags, and what `platform.machine()` says there.
SYSTEMS = {
    "windows": ("win_amd64", "AMD64"),
    "windows-arm": ("win_arm64", "ARM64"),
    "macos-intel": ("macosx_14_0_x86_64", "x86_64"),
    "macos-arm": ("macosx_14_0_arm64", "arm64"),
    "linux": (MANYLINUX.format("x86_64"), "x86_64"),
    "linux-arm": (MANYLINUX.format("aarch64"), "aarch64"),
}


def needs(system):
    """pip would judge the markers by this machine, whatever `--platform` says."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    environment = {"platform_machine": SYSTEMS[system][1]}
    every = map(Requirement, project["dependencies"])
    return [need for need in every if not need.marker or need.marker.evaluate(environment)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_windows_on_arm_goes_without_the_compiler(system):
    assert ("mpy-cross" in [need.name for need in needs(system)]) == (system != "windows-arm")


@pytest.mark.long
@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_has_a_wheel(system, python, tmp_path):
    command = [sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--dest", tmp_path]
    command += [f"--python-version={python}"]
    command += [f"--platform={tag}" for tag in SYSTEMS[system][0].split()]
    command += [f"{need.name}{need.specifier}" for need in needs(system)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stderr
