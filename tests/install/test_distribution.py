"""Installed from a wheel or a git URL, away from the checkout. These need the package index."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from stackwell_host.boards import load_board
from stackwell_host.build.game import device_files
from tests.install.test_build import ROOT, files_under

pytestmark = pytest.mark.long


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, timeout=600, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the work tree as it is now, less what .gitignore leaves out."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("not a git checkout")
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *arguments, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", repository, cwd=folder)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_our_four_packages_and_no_other_name(wheel):
    with zipfile.ZipFile(wheel) as archive:
        top = {Path(name).parts[0] for name in archive.namelist() if ".dist-info/" not in name}
    assert top == {"stackwell", "stackwell_boards", "stackwell_fw", "stackwell_host"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_builds_and_flashes(source, wheel, repository, plug_in, tmp_path):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    requirement = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    run(scripts / "pip", "install", "--no-compile", requirement, cwd=tmp_path)
    command, game = scripts / "stackwell", device_files(load_board("sprig"))

    run(command, "build", "--board", "sprig", "--out", "out", cwd=tmp_path)
    assert files_under(tmp_path / "out") == game

    pico = plug_in({})
    run(command, "flash", "--board", "sprig", "--port", pico.port, cwd=tmp_path)
    assert pico.files() == game

    run(command, "play", "--headless", "--ticks", "120", "--screenshot", "a.png", cwd=tmp_path)
    with Image.open(tmp_path / "a.png") as screenshot:
        assert len(screenshot.getcolors(1 << 16)) > 2
