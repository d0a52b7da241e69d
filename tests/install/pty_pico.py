"""A stand-in Pico that real mpremote can drive: the unix port behind a pseudo-terminal.

The unix port exits where a board would soft-reset, and takes Ctrl-C as a signal. The relay
between the two terminals hides both.
"""

import json
import os
import pty
import select
import signal
import subprocess
import threading
import tty
from pathlib import Path

from tests.support import flash_image, unix_port

PICO = {
    "name": "micropython",
    "version": (1, 28, 0),
    "platform": "rp2",
    "machine": "Raspberry Pi Pico with RP2040",
    "mpy": 4870,  # as the official 1.28 firmware reports it
    "heap": 245_696,
    "serial": "first",
}
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"


def raw_terminal():
    master, slave = pty.openpty()
    tty.setraw(slave)
    return master, slave


class PtyPico:
    def __init__(self, flash: Path, *, unplug_after=None, **identity):
        """`unplug_after` cuts the power once the host has sent that many bytes, or that text."""
        self.flash, self._identity, self._unplug_after = flash, PICO | identity, unplug_after
        self.heard, self.said = bytearray(), bytearray()
        self._host, self._host_end = raw_terminal()
        self.port = os.ttyname(self._host_end)
        self._start("boot.py", "main.py")
        self._busy, self._plugged = True, True
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def files(self):
        return flash_image.files_in(self.flash.read_bytes())

    def unplug(self):
        self._plugged = False
        self._thread.join()

    def _start(self, *scripts):
        self._console, console_end = raw_terminal()
        settings = json.dumps(self._identity | {"flash": str(self.flash), "run": scripts})
        command = [unix_port.BINARY, "-i", Path(__file__).with_name("pico_boot.py")]
        self._process = subprocess.Popen(
            command,
            stdin=console_end,
            stdout=console_end,
            stderr=console_end,
            env=os.environ | {"PICO": settings},
        )
        os.close(console_end)

    def _stop(self):
        self._process.kill()
        self._process.wait()
        os.close(self._console)

    def _relay(self):
        while self._plugged:
            ready = select.select([self._host, self._console], [], [], 0.02)[0]
            if self._console in ready:
                self._from_device()
            if self._host in ready:
                self._from_host(os.read(self._host, 1024))
        self._stop()
        os.close(self._host)
        os.close(self._host_end)

    def _from_host(self, data):
        self.heard += data
        cut = self._unplug_after
        if cut and (cut.encode() in self.heard if isinstance(cut, str) else len(self.heard) > cut):
            self._plugged = False
        elif not self._busy:
            os.write(self._console, data)
        elif b"\x03" in data:
            self._process.send_signal(signal.SIGINT)
            if self._await(b">>> ", patience=0.2):
                self._busy = False
                os.write(self._console, data.partition(b"\x03")[2])

    def _from_device(self):
        try:
            data = os.read(self._console, 1024)
        except OSError:
            data = b""
        data = data or self._soft_reset()
        self._busy = self._busy and b">>> " not in data
        self.said += data
        os.write(self._host, data)

    def _soft_reset(self):
        self._stop()
        self._start("boot.py")
        self._await(b">>> ")
        os.write(self._console, b"\x01")
        self._await(RAW_BANNER)
        return b"MPY: soft reboot\r\n" + RAW_BANNER

    def _await(self, ending, patience=10):
        seen = b""
        while not seen.endswith(ending) and select.select([self._console], [], [], patience)[0]:
            seen += os.read(self._console, 1024)
        return seen.endswith(ending)
