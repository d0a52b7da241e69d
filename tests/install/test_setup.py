"""What a fresh machine meets: the Makefile's checks, and tests whose tools are missing."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.install.test_build import ROOT
from tests.support import unix_port


@pytest.fixture
def make(tmp_path):
    if not shutil.which("make"):
        pytest.skip("make is not installed")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)

    def run(*arguments, **environment):
        environment["PATH"] = os.environ["PATH"]
        options = {"capture_output": True, "text": True, "cwd": tmp_path, "env": environment}
        return subprocess.run(["make", *arguments], check=False, **options)

    return run


@pytest.mark.parametrize(
    ("flaw", "complaint"),
    [("sys.version_info = (3, 10)", "3.11 or later"), ("sys.modules['ensurepip'] = None", "-venv")],
)
def test_an_unfit_python_gets_a_clear_line(make, tmp_path, flaw, complaint):
    (tmp_path / "sitecustomize.py").write_text(f"import sys\n{flaw}\n")
    done = make("play", f"PYTHON={sys.executable}", PYTHONPATH=str(tmp_path))
    assert done.returncode and complaint in done.stderr.splitlines()[0]
    assert not (tmp_path / ".venv").exists()


def test_playing_installs_no_test_tools(make):
    assert "[dev]" in make("-n", "test").stdout
    assert "[dev]" not in make("-n", "play").stdout


def test_a_changed_pyproject_is_installed_again(make, tmp_path):
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/pip").touch()
    (tmp_path / ".venv/player.stamp").touch()
    assert "pip install" not in make("-n", "play").stdout
    os.utime(tmp_path / ".venv/player.stamp", (0, 1))
    assert "pip install" in make("-n", "play").stdout


def test_a_port_in_the_environment_is_not_taken_for_the_boards(make):
    assert "8080" not in make("-n", "flash", PORT="8080").stdout
    assert '--board "sprig" --port "COM3"' in make("-n", "flash", "BOARD=sprig", "PORT=COM3").stdout
    assert '--uf2 "my build.uf2"' in make("-n", "flash", "UF2=my build.uf2").stdout


def test_a_unix_port_that_cannot_be_installed_becomes_a_reason_to_skip(tmp_path, monkeypatch):
    no_build = r"raise SystemExit('No candidates were found\nfor micropython')"
    monkeypatch.setattr(unix_port, "BINARY", tmp_path / "micropython")
    monkeypatch.setattr(unix_port, "WHY_MISSING", tmp_path / "why.txt")
    unix_port.main([sys.executable, "-c", no_build])
    assert "No candidates were found for micropython" in unix_port.why_missing()
