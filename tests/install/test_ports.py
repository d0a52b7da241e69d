"""Finding the board, and each way in which its port can fail."""

import errno
import os
import socket
from types import SimpleNamespace

import pytest
import serial

from stackwell_host.install import ports, session


def device(path, vid=0x2E8A, pid=0x0005, manufacturer=None, serial_number=None):
    return SimpleNamespace(
        device=path, vid=vid, pid=pid, manufacturer=manufacturer, serial_number=serial_number
    )


@pytest.fixture
def silent_port():
    master, slave = pytest.importorskip("pty").openpty()
    yield os.ttyname(slave)
    os.close(master)
    os.close(slave)


def test_the_pico_is_chosen_from_among_other_serial_devices(usb):
    usb += [device("arduino", 0x2341), device("probe", pid=0x000C), device("uart", None, None)]
    usb.append(device("pico", serial_number="e66"))
    assert ports.choose(None) == ports.choose("auto") == ports.choose("id:e66") == "pico"


def test_a_vendors_build_is_known_by_its_name(usb):
    usb.append(device("vendor", pid=0x10EC, manufacturer="MicroPython"))
    assert ports.choose(None) == "vendor"


@pytest.mark.parametrize("pid", [0x0005, 0x1002, 0x1020])
def test_on_windows_it_is_known_by_its_id(usb, pid):
    usb.append(device("COM7", pid=pid, manufacturer="Microsoft"))
    assert ports.choose(None) == "COM7"


@pytest.mark.parametrize(("given", "meant"), [("a1", "/dev/ttyACM1"), ("c12", "COM12")])
def test_mpremotes_shortcuts(given, meant):
    assert ports.choose(given) == meant


@pytest.mark.parametrize("command", ["flash", "uninstall", "doctor"])
def test_no_device(stackwell, command):
    assert "no Pico found" in stackwell.fails(command)


def test_several_picos_are_listed(stackwell, usb):
    usb += [device("one"), device("two")]
    assert "(one, two); choose with --port" in stackwell.fails("flash")


@pytest.mark.parametrize("pid", [0x000A, 0x0009])
def test_a_pico_that_runs_a_c_program(stackwell, usb, pid):
    usb.append(device("sdk", pid=pid))
    assert "sdk does not run MicroPython; hold BOOTSEL" in stackwell.fails("flash")


def test_an_unknown_serial_number(stackwell):
    assert "serial number 123" in stackwell.fails("flash", "--port", "id:123")


def test_a_missing_port(stackwell, tmp_path):
    assert "there is no port" in stackwell.fails("flash", "--port", tmp_path / "ttyACM0")


def test_a_file_that_is_no_port_is_not_written_to(stackwell, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "as a serial port" in stackwell.fails("flash", "--port", tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_socket_that_refuses(stackwell):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        port = f"socket://127.0.0.1:{bound.getsockname()[1]}"
        assert "refused" in stackwell.fails("flash", "--port", port)


def test_a_port_held_by_an_editor(stackwell, silent_port):
    with serial.Serial(silent_port, exclusive=True):
        assert "in use by another program" in stackwell.fails("flash", "--port", silent_port)


def test_no_permission(stackwell, tmp_path, monkeypatch):
    def refuse(*_, **__):  # a real file would not refuse root
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert "no permission" in stackwell.fails("flash", "--port", tmp_path / "ttyACM0")


def test_a_port_that_never_answers(stackwell, silent_port, monkeypatch):
    monkeypatch.setattr(session, "KNOCK_S", 0.3)
    assert "answers as MicroPython" in stackwell.fails("flash", "--port", silent_port)
