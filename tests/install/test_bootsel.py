"""A Pico with no MicroPython: a folder stands for its drive, a loopback server for the site."""

import ctypes
import errno
import hashlib
import http.server
import io
import struct
import threading
from types import SimpleNamespace

import pytest

from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.commands import flash
from stackwell_host.errors import UserError
from stackwell_host.install import bootsel, download
from tests.install.test_flash import small_game
from tests.install.test_ports import device
from tests.support.emulator import firmware_file

RP2040, RP2350_ARM, RP2350_RISCV = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A
OFFICIAL = firmware_file()  # before any test moves the cache


def image(family=RP2040, text=b"MicroPython v1.28.0; Raspberry Pi Pico with RP2040"):
    blocks = b""
    for number, payload in enumerate([bytes(256), text]):
        header = (0x0A324655, 0x9E5D5157, 0x2000, 0x10000000 + 256 * number, 256, number, 2, family)
        blocks += struct.pack("<8I476sI", *header, payload, 0x0AB16F30)
    return blocks


def make_drive(path, board_id="RPI-RP2"):
    path.mkdir(parents=True, exist_ok=True)
    (path / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nModel: RP2\nBoard-ID: {board_id}\n")
    return path


def written(drive):
    return [path.read_bytes() for path in drive.glob("*.uf2")]


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr(bootsel, "RESTART_S", 0.05)
    return make_drive(tmp_path / "RPI-RP2")


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    """Serves `site.body` as the pinned release, and counts the requests."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            self.send_response(200 if server.body else 404)
            self.end_headers()
            self.wfile.write(server.body)

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.requests = image(), 0
        url = f"http://127.0.0.1:{server.server_port}/pico.uf2"
        release = download.Release("MicroPython", url, hashlib.sha256(image()).hexdigest())
        monkeypatch.setattr(download, "PICO", release)
        monkeypatch.setattr(download, "cache_folder", lambda: tmp_path / "cache")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def answer(monkeypatch, text):
    terminal = io.StringIO(text)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)


def test_from_bootsel_to_the_game_in_one_command(stackwell, drive, plug_in, usb, monkeypatch):
    pico, write = plug_in({}), bootsel.write

    def write_and_restart(*arguments):
        write(*arguments)
        usb.append(device(pico.port))

    monkeypatch.setattr(bootsel, "write", write_and_restart)
    monkeypatch.setattr(bootsel, "find_drive", lambda: bootsel.drive_at(drive))
    monkeypatch.setattr(flash, "device_files", small_game)
    answer(monkeypatch, "y\n")
    assert "may erase its files" in stackwell("flash")
    assert written(drive) == [image()]
    assert pico.files() == small_game(load_board(DEFAULT_BOARD))


@pytest.mark.parametrize("reply", ["n\n", "\n", "", None])
def test_nothing_happens_without_a_yes(stackwell, drive, site, monkeypatch, reply):
    if reply is not None:
        answer(monkeypatch, reply)
    assert "nothing was changed" in stackwell.fails("flash", "--drive", drive)
    assert (written(drive), site.requests) == ([], 0)


@pytest.mark.parametrize(
    ("body", "complaint"), [(image()[:-1], "wrong SHA-256"), (b"", "download")]
)
def test_a_bad_download_is_neither_installed_nor_kept(stackwell, drive, site, body, complaint):
    site.body = body
    assert complaint in stackwell.fails("flash", "--drive", drive, "--yes")
    assert written(drive) == [] and not download.PICO.cached.exists()


def test_the_cache_is_used_until_it_is_damaged(site):
    path = download.fetch(download.PICO)
    download.fetch(download.PICO)
    assert site.requests == 1
    path.write_bytes(b"damaged")
    assert download.fetch(download.PICO).read_bytes() == image()


def test_a_blank_pico_2_gets_its_own_pinned_build(stackwell, drive, site, monkeypatch):
    site.body = image(RP2350_ARM)
    sha256 = hashlib.sha256(site.body).hexdigest()
    monkeypatch.setattr(download, "PICO_2", download.Release("Two", download.PICO.url, sha256))
    make_drive(drive, "RP2350")
    assert "port has not appeared" in stackwell.fails("flash", "--drive", drive, "--yes")
    assert written(drive) == [image(RP2350_ARM)]


def test_an_rp2350_takes_its_own_build(stackwell, drive, tmp_path):
    make_drive(drive, "RP2350")
    (tmp_path / "own.uf2").write_bytes(image(RP2350_ARM))
    complaint = stackwell.fails("flash", "--drive", drive, "--yes", "--uf2", tmp_path / "own.uf2")
    assert "port has not appeared" in complaint
    assert written(drive) == [image(RP2350_ARM)]


@pytest.mark.parametrize(
    ("chip", "content", "complaint"),
    [
        ("RPI-RP2", image(RP2350_ARM), "another chip"),
        ("RP2350", image(RP2350_RISCV), "another chip"),
        ("RP2350", image(), "another chip"),
        ("RPI-RP2", image()[:512], "cut short"),
        ("RPI-RP2", b"<html>", "not a whole UF2"),
        ("RPI-RP2", image(text=b"blink"), "not MicroPython"),
        ("RPI-RP2", image(text=b"MicroPython v1.22.2"), "1.24 or later"),
        (
            "RPI-RP2",
            image(text=b"MicroPython v1.28.0; Raspberry Pi Pico W with"),
            "plain Pico's build",
        ),
        ("RP2350", image(RP2350_ARM, b"MicroPython v1.28.0; Raspberry Pi Pico 2 W with"), "GP23"),
        ("RPI-RP2", None, "cannot read"),
    ],
    ids=range(10),
)
def test_a_build_that_does_not_fit_is_refused(stackwell, drive, tmp_path, chip, content, complaint):
    make_drive(drive, chip)
    if content:
        (tmp_path / "own.uf2").write_bytes(content)
    options = ("--board", "picosystem", "--drive", drive, "--yes", "--uf2", tmp_path / "own.uf2")
    assert complaint in stackwell.fails("flash", *options)
    assert written(drive) == []


def test_another_makers_drive_is_not_a_pico(stackwell, drive):
    make_drive(drive, "SAMD21G18A-Feather-v0")
    assert "no Pico in BOOTSEL" in stackwell.fails("flash", "--drive", drive, "--yes")


def test_drives_are_found_where_systems_mount_them(tmp_path, monkeypatch):
    monkeypatch.undo()
    assert bootsel.find_drive(tmp_path) is None
    drive = make_drive(tmp_path / "run/media/ada/RPI-RP2")
    assert bootsel.find_drive(tmp_path) == bootsel.Drive(drive, "RP2040")
    make_drive(tmp_path / "Volumes/RP2350", "RP2350")
    with pytest.raises(UserError, match="several"):
        bootsel.find_drive(tmp_path)


def test_a_write_that_fails_as_the_pico_restarts_is_no_failure(drive, monkeypatch):
    def fail_and_linger(_):
        threading.Timer(0.3, (drive / "INFO_UF2.TXT").unlink).start()
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(bootsel.os, "fsync", fail_and_linger)
    bootsel.install_micropython(bootsel.drive_at(drive), load_board("sprig"), None, agreed=True)
    assert written(drive) == [image()]


def test_a_write_that_fails_on_a_drive_that_stays(stackwell, drive, monkeypatch):
    monkeypatch.setattr(bootsel, "UNMOUNT_S", 0)
    (drive / "micropython.uf2").mkdir()
    assert "cannot write to" in stackwell.fails("flash", "--drive", drive, "--yes")


def test_windows_looks_at_drives_with_its_dialogs_off(tmp_path, monkeypatch):
    modes = [0x8000]

    def set_mode(mode, before):
        if before:
            before._obj.value = modes[-1]
        modes.append(mode)

    kernel32 = SimpleNamespace(SetThreadErrorMode=set_mode)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(bootsel, "sys", SimpleNamespace(platform="win32"))
    assert bootsel.drive_at(make_drive(tmp_path)).chip == "RP2040"
    assert modes == [0x8000, 1, 0x8000]


@pytest.mark.emulator
def test_the_official_firmware_passes_the_checks(drive):
    board = load_board("picosystem")
    bootsel.install_micropython(bootsel.drive_at(drive), board, OFFICIAL, agreed=True)
    assert written(drive) == [OFFICIAL.read_bytes()]
