"""A handheld's USB serial port as a cable. It is also the REPL's, which takes some care."""

import math
import re
import time
from collections import deque

import serial

from stackwell.versus.link.packets import LONGEST
from stackwell_host.errors import UserError
from stackwell_host.install import ports

_PACKET = re.compile(rb"#[0-o]{5,%d}\$" % LONGEST)
_BAUD = 115_200  # for an adapter on the link's wires; the Pico's own port has no rate
_RETRY_S = 1.0
_MOST_READ = 4096
_WRITE_S = 0.05
# MicroPython keeps 512 bytes for a program that is not reading. Once those are full it stops
# looking for Ctrl-C, and mpremote cannot get in. So we send only so much between two packets of
# the handheld's, which sends none unless it reads.
_ALLOWANCE = 192
_REMEMBERED = 32
# A handheld whose cable was pulled says no more until it reads a byte. So each silence gets one.
_KNOCK = b"#"
_KNOCK_AFTER_S = 1.0


class UsbCable:
    hints = ("ON THE HANDHELD BY USB", "MODES, VERSUS, LINK")

    def __init__(self, port: str) -> None:
        self._given = port
        self._port: serial.Serial | None = self._open()
        self._retry_at = 0.0
        self._allowance = 0
        self._unfinished = b""
        self._sent: deque[bytes] = deque(maxlen=_REMEMBERED)
        print("Choose MODES, VERSUS, LINK on the handheld", flush=True)

    def exchange(self, outgoing: bytes) -> bytes:
        try:
            if self._port is None and time.monotonic() >= self._retry_at:
                self._port = self._open()
            return self._exchange(self._port, outgoing) if self._port else b""
        except (OSError, UserError):
            self.close()
            self._retry_at = time.monotonic() + _RETRY_S
            return b""

    def close(self) -> None:
        port, self._port, self._allowance = self._port, None, 0
        if port:
            port.close()

    def _open(self) -> serial.Serial:
        name = ports.choose(self._given, "--link")
        self._knock_at = time.monotonic() + _KNOCK_AFTER_S
        try:
            return serial.serial_for_url(
                name, _BAUD, timeout=0, write_timeout=_WRITE_S, exclusive=True
            )
        except (OSError, ValueError) as error:
            raise UserError(ports.explain(name, error, "--link")) from None

    def _exchange(self, port: serial.Serial, outgoing: bytes) -> bytes:
        text = self._unfinished + port.read(_MOST_READ)
        self._unfinished = text.rpartition(b"$")[2][-LONGEST - 1 :]
        # A REPL echoes what it is sent, and that must earn no allowance.
        heard = [packet for packet in _PACKET.findall(text) if packet not in self._sent]
        if heard:
            self._allowance = _ALLOWANCE
            self._knock_at = time.monotonic() + _KNOCK_AFTER_S
        elif time.monotonic() >= self._knock_at:
            self._knock_at = math.inf
            port.write(_KNOCK)
        for packet in _PACKET.findall(outgoing):
            if len(packet) <= self._allowance:
                self._allowance -= len(packet)
                self._sent.append(packet)
                port.write(packet)
        return b"".join(heard)
