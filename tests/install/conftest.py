import time

import pytest
from serial.tools import list_ports

from stackwell_host import cli
from stackwell_host.install import board_copy, bootsel
from tests.support import flash_image


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """What is plugged in. No test may find a real board or drive on the machine that runs it."""
    plugged = []
    monkeypatch.setattr(list_ports, "comports", lambda: plugged)
    monkeypatch.setattr(bootsel, "MOUNT_POINTS", ())
    return plugged


@pytest.fixture(autouse=True)
def copies(monkeypatch, tmp_path):
    """Where copies of boards go, so that no test meets the user's own."""
    monkeypatch.setattr(board_copy, "folder", lambda: tmp_path / "copies")
    return tmp_path / "copies"


@pytest.fixture
def stackwell(capsys):
    """Runs a command. `stackwell(...)` returns its output; `stackwell.fails(...)` its complaint."""

    def succeeds(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    def fails(*arguments):
        assert cli.main([str(argument) for argument in arguments]) == 1
        err = capsys.readouterr().err
        assert err.startswith("stackwell: ") and err.count("\n") <= 2
        return err

    succeeds.fails = fails
    return succeeds


@pytest.fixture
def plug_in(micropython, tmp_path):
    """`plug_in(files)` gives a new stand-in Pico; `plug_in()` powers the last one on again."""
    from tests.install.pty_pico import PtyPico

    flash, picos = tmp_path / "flash.bin", []

    def plug(files=None, **options):
        if picos:
            picos.pop().unplug()
        if files is not None:
            flash.write_bytes(flash_image.image_of(files))
        pico = PtyPico(flash, **options)
        picos.append(pico)
        wait_for(lambda: pico.said)  # a prompt, or main.py's first words
        return pico

    yield plug
    for pico in picos:
        pico.unplug()


def wait_for(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
