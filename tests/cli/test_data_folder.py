"""One command at a time writes a data folder, and one that cannot be written is refused."""

import os
import tempfile
from pathlib import Path

import pytest

from tests.cli.conftest import EMPTY_FUMEN, posix_only

WRITERS = [
    "play --headless --data {}",
    "backup {}",
    f"practice add mine {EMPTY_FUMEN} --data {{}}",
    "practice remove mine --data {}",
]
_SAY_WHEN_OPEN = """\
from stackwell_host.sim.desktop.session import Session
run = Session.run
Session.run = lambda *arguments: (print("open", flush=True), run(*arguments))
"""
_NOBODY = 65534


def test_an_open_simulator_keeps_others_out_until_it_is_killed(spawn, stackwell):
    stackwell("practice", "add", "mine", EMPTY_FUMEN, "--data", "d")
    game = spawn("play", "--mute", "--data", "d", before=_SAY_WHEN_OPEN)
    assert game.stdout.readline().strip() == b"open"
    for command in [*WRITERS, "restore {}"]:
        for folder in ("d", "../here/d/stackwell-data"):
            [line] = stackwell.fails(*command.format(folder).split()).splitlines()
            assert "in use by another" in line
    assert "MINE" in stackwell("practice", "list", "--data", "d")
    game.kill()
    game.wait()
    stackwell("practice", "remove", "mine", "--data", "d")


@pytest.mark.parametrize("command", WRITERS)
@posix_only
def test_a_read_only_folder_is_refused_at_the_start(stackwell, command):
    stackwell.fails(*command.format("loop" * 99).split())  # imports it, which nobody may not
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as root:
        Path(root).chmod(0o777)
        Path(root, "stackwell-data").mkdir(0o555)
        os.seteuid(user or _NOBODY)  # root may write anywhere
        try:
            complaint = stackwell.fails(*command.format(root).split())
        finally:
            os.seteuid(user)
    assert "stackwell-data: Permission denied" in complaint
