"""No traceback, whatever happens to the terminal, and the game is saved."""

import os
import signal
from pathlib import Path

import pygame
import pytest

from stackwell_host.cli import main
from stackwell_host.sim.desktop.session import Session
from stackwell_host.sim.device import Device
from stackwell_host.user_data import Folder
from tests.cli.conftest import posix_only

_CTRL_C_IN_IMPORT = """\
import signal, sys
sys.addaudithook(
    lambda event, args: event == "import" and args[0] == {!r} and signal.raise_signal(signal.SIGINT)
)
"""


@pytest.mark.parametrize("arguments", ["boards", "--help"])
@posix_only
def test_a_closed_pipe_is_silent(spawn, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(arguments, stdout=writer)
    os.close(writer)
    assert process.communicate()[1] == b""
    assert process.returncode == (141 if arguments == "boards" else 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_under_the_output_is_one_line(spawn):
    with Path("/dev/full").open("wb") as full:
        process = spawn("boards", stdout=full)
    [line] = process.communicate()[1].splitlines()
    assert process.returncode == 1 and b"No space left" in line


@pytest.mark.parametrize("module", ["argparse", "importlib.metadata", "stackwell_host.boards"])
def test_an_early_ctrl_c_is_silent(spawn, module):
    process = spawn("boards", before=_CTRL_C_IN_IMPORT.format(module))
    assert (*process.communicate(), process.returncode) == (b"", b"", 130)


def test_a_path_that_the_encoding_lacks_is_escaped(spawn):
    process = spawn("practice", "list", "--data", "\u4e16", env={"PYTHONIOENCODING": "ascii"})
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"") and rb"\u4e16" in out


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@posix_only
def test_a_signal_saves_the_game_however_often_it_comes(name, monkeypatch):
    number = getattr(signal, name)
    begin, run, wait = Session.__init__, Device.run, pygame.event.wait

    def signalled(call):
        return lambda *arguments: (signal.raise_signal(number), call(*arguments))[1]

    def begin_in_play(session, device, **options):
        device.tap("a", 40, 2500)
        device.tap("up")
        begin(session, device, **options)
        monkeypatch.setattr(pygame.event, "wait", signalled(wait))
        monkeypatch.setattr(Device, "run", signalled(run))

    monkeypatch.setattr(Session, "__init__", begin_in_play)
    before = signal.signal(number, signal.default_int_handler)  # the runner may ignore it
    try:
        assert main(["play", "--mute", "--data", "d"]) == (0 if name == "SIGTERM" else 128 + number)
    finally:
        signal.signal(number, before)
    assert "game0.sav" in Folder(Path("d")).names()
