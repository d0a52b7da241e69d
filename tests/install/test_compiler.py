"""A build is refused, before anything is written, when mpy-cross is too old or is not there."""

import subprocess
import sys
import tomllib

import pytest

from stackwell_host.build import compiler
from tests.install.test_build import ROOT

OLD = """\
import subprocess, sys
def run(*arguments, **options):
    says = "MicroPython v1.27.0 on 2025-12-10; mpy-cross emitting mpy v6.3"
    return subprocess.Popen([sys.executable, "-c", f"print({says!r})"], **options)
"""
MISSING = "raise ModuleNotFoundError('mpy_cross')"


def stackwell_with(mpy_cross, folder, *arguments):
    (folder / "mpy_cross.py").write_text(mpy_cross)
    code = "import sys, stackwell_host.cli as cli; sys.exit(cli.main())"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("mpy_cross", "cause"),
    [(OLD, "1.27.0 is too old"), (MISSING, "not installed")],
    ids=["old", "missing"],
)
def test_a_build_is_refused(tmp_path, mpy_cross, cause):
    done = stackwell_with(mpy_cross, tmp_path, "build", "--out", "out")
    assert done.returncode == 1 and cause in done.stderr and "pip install" in done.stderr
    assert not (tmp_path / "out").exists()


def test_the_simulator_needs_no_compiler(tmp_path):
    options = ("--headless", "--ticks", "5", "--screenshot", "title.png")
    done = stackwell_with(MISSING, tmp_path, "play", *options)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "title.png").exists()


def test_pip_is_asked_for_the_versions_that_the_build_takes():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert compiler.REQUIREMENT in [need.partition(";")[0] for need in needs]
    assert ">={}.{},".format(*compiler.OLDEST) in compiler.REQUIREMENT
