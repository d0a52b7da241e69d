"""The computer's end of the link: TCP on loopback, and a serial port that is a pty."""

import argparse
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from stackwell.engine.game import OVER
from stackwell_host.boards import board_names, load_board
from stackwell_host.cable import tcp, usb
from stackwell_host.cable.bridge import Bridge
from stackwell_host.errors import UserError
from tests.device.handheld import SMALL, Handheld
from tests.device.tour import name_of
from tests.link.kit import packet_of
from tests.link.test_screens import lose_round, send_a_quad

needs_a_pty = pytest.mark.skipif(not hasattr(os, "openpty"), reason="no pty on this system")


def free_address():
    with socket.create_server((tcp.LOOPBACK, 0)) as probe:
        return tcp.Address(*probe.getsockname())


def until(done):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("localhost", ("localhost", 7415)),
        ("192.168.1.20:99", ("192.168.1.20", 99)),
        ("[::1]:99", ("::1", 99)),
        ("9000", ("127.0.0.1", 9000)),
        (":9000", ("127.0.0.1", 9000)),
    ],
)
def test_an_address_is_read(text, expected):
    assert tcp.address(text) == expected


@pytest.mark.parametrize("text", ["", "a:b", "a:70000", "a:0", "http://a/", "me@a", "a..b", "[::1"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(argparse.ArgumentTypeError, match="is not an address"):
        tcp.address(text)


def test_a_missing_host_a_taken_port_and_a_missing_serial_port_are_named(tmp_path):
    where = free_address()
    with pytest.raises(UserError, match=f"cannot reach {where}.*--host"):
        tcp.Guest(where)
    with closing(tcp.Host(where)), pytest.raises(UserError, match=f"cannot listen on {where}"):
        tcp.Host(where)
    with pytest.raises(UserError, match=r"there is no port .*--link"):
        usb.UsbCable(str(tmp_path / "gone"))


def test_a_guest_finds_a_host_that_has_come_back():
    where = free_address()
    with closing(tcp.Host(where)) as host, closing(tcp.Guest(where)) as guest:
        until(lambda: guest.exchange(b"a") == b"" and host.exchange(b""))
        host.close()
        with closing(tcp.Host(where)) as again:
            until(lambda: guest.exchange(b"b") == b"" and b"b" in again.exchange(b""))


@contextmanager
def two_simulators():
    """In a match on loopback. Also gives a function that closes the first one's window."""
    where = free_address()
    with (
        closing(tcp.Host(where)) as host,
        closing(tcp.Guest(where)) as guest,
        Handheld(SMALL, entropy=1) as a,
        Handheld(SMALL, entropy=2) as b,
    ):
        ends = [(a.run, Bridge(a, host)), (b.run, Bridge(b, guest))]

        def run_both(ms):
            for step in [8] * int(ms // 8) + [ms % 8]:
                for run, bridge in ends:
                    run(step)
                    bridge.carry()

        def close_the_first():
            ends.pop(0)[1].close()
            host.close()

        a.run = b.run = run_both
        a.wait_for(lambda: name_of(a) == name_of(b) == "Play")
        a.await_play()
        yield a, b, close_the_first


def test_two_simulators_play_a_round_on_loopback():
    with two_simulators() as (a, b, _):
        send_a_quad(a)
        b.wait_for(lambda: b.game.mechanic.incoming == 4)
        lose_round(b)
        a.wait_for(lambda: a.game.phase == b.game.phase == OVER)
        assert a.game.won and not b.game.won


def test_a_window_that_closes_says_goodbye():
    with two_simulators() as (_, b, close_the_first):
        close_the_first()
        b.wait_for(lambda: name_of(b) == "Lobby")


@pytest.mark.parametrize("board", [SMALL, "waveshare_lcd_1_44"])
def test_a_host_shows_its_address_and_no_wiring(board):
    where = free_address()
    with closing(tcp.Host(where)) as host, Handheld(board) as device:
        Bridge(device, host).run(400)
        assert f"AT {where}" in device.text() and "GND" not in " ".join(device.text())


def test_a_host_on_every_address_is_joined_by_name():
    assert tcp.to_join_by(tcp.address("0.0.0.0:99")) == (socket.gethostname(), 99)


@pytest.mark.long
def test_two_commands_meet_on_loopback(tmp_path):
    port = str(free_address().port)
    command = [sys.executable, "-m", "stackwell_host", "play", "--headless", "--board", "sprig"]

    def start(*words):
        return subprocess.Popen([*command, *words], stdout=subprocess.PIPE, text=True)

    with start("--host", port, "--ticks", "3600") as host:
        try:
            assert f"Waiting on 127.0.0.1:{port}" in host.stdout.readline()
            shot = tmp_path / "guest.png"
            with start("--join", port, "--ticks", "240", "--screenshot", str(shot)) as guest:
                assert guest.wait() == 0
        finally:
            host.terminate()
    with Handheld("sprig") as local:
        local.play("versus", level=1)
        cards = np.s_[:, : local.layout.well_x - 4]  # of a match, as no lobby has them
        local.screenshot(tmp_path / "local.png", scale=1)
    guests, ours = (np.asarray(Image.open(each)) for each in (shot, tmp_path / "local.png"))
    assert (guests[cards] == ours[cards]).all()


class Pico:
    """The far end of a pty, which `path` leads to."""

    def __init__(self, path):
        self.fd, self._near = os.openpty()
        os.set_blocking(self.fd, False)
        path.unlink(missing_ok=True)
        path.symlink_to(os.ttyname(self._near))

    def read(self):
        time.sleep(0.002)
        try:
            return os.read(self.fd, 4096)
        except BlockingIOError:
            return b""

    def close(self):
        os.close(self.fd)
        os.close(self._near)


@needs_a_pty
@pytest.mark.parametrize("echoes", [False, True])
def test_a_handheld_that_has_stopped_reading_is_sent_too_little_to_block_ctrl_c(
    tmp_path, monkeypatch, echoes
):
    monkeypatch.setattr(usb, "_KNOCK_AFTER_S", 3600)
    path, theirs = tmp_path / "port", packet_of(1, 0, 9)
    with closing(Pico(path)) as pico, closing(usb.UsbCable(str(path))) as cable:
        cable.exchange(packet_of(1, 2))
        assert pico.read() == b""
        os.write(pico.fd, b">>> \x03" + theirs[:4])
        cable.exchange(b"")
        os.write(pico.fd, theirs[4:])
        until(lambda: cable.exchange(b"") == theirs)
        received = b""
        for number in range(64):
            assert cable.exchange(b"\x03\r\n" + packet_of(1, number, *range(20))) == b""
            received += (more := pico.read())
            if echoes:  # as the REPL does
                os.write(pico.fd, more)
        assert re.fullmatch(rb"(#[0-o]+\$)+", received) and len(received) <= 192


@needs_a_pty
def test_a_silent_handheld_is_sent_one_byte(tmp_path, monkeypatch):
    monkeypatch.setattr(usb, "_KNOCK_AFTER_S", 0)
    path = tmp_path / "port"
    with closing(Pico(path)) as pico, closing(usb.UsbCable(str(path))) as cable:
        for _ in range(5):
            cable.exchange(packet_of(1, 2))
        assert pico.read() == b"#"


@needs_a_pty
def test_a_port_that_is_unplugged_is_opened_again(tmp_path, monkeypatch):
    monkeypatch.setattr(usb, "_RETRY_S", 0.01)
    path, theirs = tmp_path / "port", packet_of(1, 0, 9)
    pico = Pico(path)
    with closing(usb.UsbCable(str(path))) as cable:
        pico.close()
        path.unlink()
        for _ in range(10):
            assert cable.exchange(theirs) == b""
            time.sleep(0.005)
        with closing(Pico(path)) as pico:
            until(lambda: os.write(pico.fd, theirs) and theirs in cable.exchange(b""))


def test_the_manual_has_every_board_s_pins():
    page = (Path(__file__).parents[2] / "docs/link.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| GP(\d+) \| GP(\d+) \|", page, re.MULTILINE)
    wiring = {name: (int(tx), int(rx)) for name, tx, rx in rows}
    assert wiring == {name: link for name in board_names() if (link := load_board(name).link)}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("", (0, 1)),
        ("BUZZER = 0", (4, 5)),
        ("HOLD_HIGH = [1, 5]", None),
        ("LINK = None", None),
        ("LINK = (4, 1)", "not a UART's TX and RX"),
        ("LINK = (1, 0)", "not a UART's TX and RX"),
        ("LINK = (12, 13)", "GP12 is both RESET and LINK tx"),
        ("LINK = 0", r"must be \(tx, rx\)"),
        ("LINK = [28, 1]", (28, 1)),
    ],
)
def test_a_board_file_s_link_pins(tmp_path, lines, expected):
    path = tmp_path / "mine.py"
    path.write_text(f"from stackwell_boards.waveshare_lcd_1_3 import *\n{lines}\n")
    if isinstance(expected, str):
        with pytest.raises(UserError, match=expected):
            load_board(path)
    else:
        assert load_board(path).link == expected
