"""--record, --screenshot and --gif replace only a file of their own kind, and only when done."""

import errno
import os
from pathlib import Path

import pytest

from stackwell_host.cli import main
from tests.cli.conftest import posix_only

WRITERS = {
    "out.replay": "bot --pieces 2 --record out.replay",
    "out.png": "play --headless --ticks 0 --screenshot out.png",
    "out.gif": "replay ../in.replay --seconds 1 --speed 16 --gif out.gif",
}


@pytest.fixture(autouse=True)
def _replay(stackwell, home):
    stackwell("bot", "--pieces=1", "--record=../in.replay")


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_of_another_kind_is_kept(stackwell, name):
    Path(name).write_text("my notes")
    assert "the file there is not" in stackwell.fails(*WRITERS[name].split())
    assert Path(name).read_text() == "my notes"


@pytest.mark.parametrize("name", WRITERS)
def test_a_failed_write_keeps_the_old_file(name, monkeypatch, capsys):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path(name).touch()
    assert main(WRITERS[name].split()) == 0
    old = Path(name).read_bytes() + b"old"
    Path(name).write_bytes(old)
    monkeypatch.setattr(os, "fsync", full)
    assert main(WRITERS[name].split()) == 1
    assert "No space left" in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {name: old}


@posix_only
def test_the_input_is_kept_under_any_name(stackwell):
    Path("out.gif").symlink_to("../in.replay")
    assert "this command reads it" in stackwell.fails(*WRITERS["out.gif"].split())


@posix_only
def test_a_link_and_a_mode_are_kept(stackwell):
    target = Path("../in.replay")
    target.chmod(0o600)
    Path("out.replay").symlink_to(target)
    stackwell(*WRITERS["out.replay"].split())
    assert '"pieces": 2' in stackwell("replay", target, "--json")
    assert Path("out.replay").is_symlink() and target.stat().st_mode & 0o777 == 0o600


@posix_only
def test_a_pipe_is_written_and_not_replaced(stackwell):
    os.mkfifo("out.replay")
    reader = os.open("out.replay", os.O_RDONLY | os.O_NONBLOCK)
    stackwell(*WRITERS["out.replay"].split())
    assert os.read(reader, 4) == b"SWRP" and Path("out.replay").is_fifo()
    os.close(reader)
