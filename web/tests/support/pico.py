"""A stand-in Pico for the page's tests. pico.ts runs this, and has what each command does."""

import base64
import contextlib
import json
import os
import sys
import threading
import time
from pathlib import Path

import serial

from stackwell_host import cli
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build.game import device_files
from tests.install.pty_pico import PtyPico
from tests.support import flash_image


@contextlib.contextmanager
def plugged_in(flash, **options):
    pico = PtyPico(Path(flash), **options)
    try:
        deadline = time.monotonic() + 20
        while not (b">>> " in pico.said or b"busy" in pico.said):  # main.py ended, or never will
            assert time.monotonic() < deadline, pico.said
            time.sleep(0.01)
        yield pico.port
    finally:
        pico.unplug()


def relay(port):
    """Carry bytes between the port and our own input and output, until either ends."""

    def send():
        with contextlib.suppress(OSError):
            while data := os.read(0, 4096):
                link.write(data)

    link = serial.serial_for_url(port, timeout=0.01)
    os.write(1, b"\n")  # the port is open
    sender = threading.Thread(target=send, daemon=True)
    sender.start()
    with contextlib.suppress(OSError):
        while sender.is_alive():
            os.write(1, link.read(link.in_waiting or 1))


def connect(flash, options):
    with plugged_in(flash, **json.loads(options)) as port:
        relay(port)


def emulate(flash, _options):
    from tests.support.emulator import Handheld

    handheld = Handheld(load_board(DEFAULT_BOARD), image=Path(flash).read_bytes())
    handheld.run(200)
    handheld.serve([sys.executable, "-m", __spec__.name, "relay", "{port}"])
    Path(flash).write_bytes(handheld.flash_image())


def make(flash, listing):
    files = json.loads(Path(listing).read_text())
    decoded = {path: base64.b64decode(text) for path, text in files.items()}
    Path(flash).write_bytes(flash_image.image_of(decoded))


def built(board):
    game = device_files(load_board(board))
    print(json.dumps({path: base64.b64encode(data).decode() for path, data in game.items()}))


def files(flash):
    found = flash_image.files_in(Path(flash).read_bytes())
    print(json.dumps({path: base64.b64encode(data).decode() for path, data in found.items()}))


def run(flash, *words):
    with plugged_in(flash) as port:
        sys.exit(cli.main([*words, "--port", port]))


globals()[sys.argv[1]](*sys.argv[2:])
