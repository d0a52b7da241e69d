"""The cables that the link can use. No call allocates, and none waits but as `Usb.write` says."""

import select
import sys
from time import ticks_diff, ticks_ms

from machine import UART, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.versus.link.interfaces import Carrier

_BAUD = const(115_200)
_STDIN_BYTES = const(512)  # what MicroPython keeps for us
_GIVEN_UP_MS = const(400)  # a write that finds no room gives up after 500


def open_carriers(pins: "tuple[int, int] | None", usb_is_out: bytearray) -> "list[Carrier]":
    try:
        return [Wires(*pins), Usb(usb_is_out)] if pins else [Usb(usb_is_out)]
    except OSError:  # a browser has neither
        return []


class Wires:
    def __init__(self, tx: int, rx: int) -> None:
        self.hint = "WIRES: TX GP%d, RX GP%d, GND" % (tx, rx)
        # The UART leaves RX floating, which with no cable would read as noise.
        listening = Pin(rx, Pin.IN, Pin.PULL_UP)
        self._uart = UART(tx + 4 >> 3 & 1, _BAUD, tx=Pin(tx), rx=listening)

    def read(self, into: bytearray) -> int:
        count = min(self._uart.any(), len(into))  # asked for more, it would wait a millisecond
        if count:
            self._uart.readinto(into, count)
        return count

    def write(self, text: bytearray, length: int) -> None:
        self._uart.write(text, length)  # type: ignore[call-arg]

    def close(self) -> None:
        self._uart.flush()
        self._uart.deinit()


class Usb:
    """The REPL's serial port. Ctrl-C stays on: no packet holds that byte.

    `is_out` is one flag, kept by someone who outlasts this module.
    """

    hint = "USB: STACKWELL PLAY --LINK"

    def __init__(self, is_out: bytearray) -> None:
        self._is_out = is_out
        self._output = sys.stdout.buffer
        readable, self._writable = select.poll(), select.poll()
        readable.register(sys.stdin.buffer, select.POLLIN)
        self._poll_input, self._read = readable.ipoll, sys.stdin.buffer.readinto
        self._writable.register(self._output, select.POLLOUT)
        self._byte = bytearray(1)

    def read(self, into: bytearray) -> int:
        """A byte at a time: the port cannot tell how many it has, and waits for all it is asked."""
        byte, poll, read = self._byte, self._poll_input, self._read
        for count in range(len(into)):
            for _ in poll(0):
                break
            else:
                return count
            read(byte)
            into[count] = byte[0]
            if self._is_out[0]:
                self._is_out[0] = 0
                self._output.write(b"#")  # after a computer's sleep, only a write empties the port
        return len(into)

    def write(self, text: bytearray, length: int) -> None:
        """With its cable pulled, the port says that it has room even when it is full. Only the
        wait shows it, so after one such write there are no more until a byte has come."""
        if self._is_out[0]:
            return
        for _ in self._writable.ipoll(0):  # never, if a computer holds the port and does not read
            start = ticks_ms()
            self._output.write(text, length)
            self._is_out[0] = ticks_diff(ticks_ms(), start) > _GIVEN_UP_MS

    def close(self) -> None:
        """Leave the port empty. If it filled up, a Ctrl-C would have to queue behind the rest."""
        self.read(bytearray(_STDIN_BYTES))
