"""`machine.UART`, the USB port behind `sys.stdin` and `sys.stdout`, and `select` to poll that."""

import sys
from types import ModuleType

from stackwell_host import rp2040
from stackwell_host.sim import gpio
from stackwell_host.sim.serial_line import SerialLine
from stackwell_host.sim.virtual.chip import Peripheral, module
from stackwell_host.sim.virtual.pins import pin_number

_POLLIN, _POLLOUT = 1, 4


class UART(Peripheral):
    """Only one on the board's LINK pins is wired to anything."""

    def __init__(
        self, block: int, /, baudrate: int = 115_200, *, tx: object, rx: object, rxbuf: int = 256
    ) -> None:
        pins = self._pins = pin_number(tx), pin_number(rx)
        if rp2040.uart_of(*pins) != block:
            raise ValueError("bad TX or RX pin")
        for role, pin in zip(("TX", "RX"), pins, strict=True):
            self._chip.gpio.assign(pin, f"UART{block} {role}")
        circuit = self._chip.circuit
        self._line = circuit.wires if pins == circuit.board.link else SerialLine()
        self._line.inbox.clear()
        self._line.inbox_size = rxbuf

    def any(self) -> int:
        return len(self._line.inbox)

    def readinto(self, buffer: bytearray, count: int | None = None, /) -> int | None:
        return self._line.chip_reads(buffer, len(buffer) if count is None else count) or None

    def write(self, buffer: bytes, count: int | None = None, /) -> int:
        return self._line.chip_writes(buffer, len(buffer) if count is None else count)

    def flush(self) -> None:
        """Bytes take no time, so none is left to wait for."""

    def deinit(self) -> None:
        self._line = SerialLine()
        for pin in self._pins:
            self._chip.gpio.assign(pin, gpio.UNUSED)


class UsbBytes:
    def __init__(self, line: SerialLine) -> None:
        self.line = line

    def readinto(self, buffer: bytearray, /) -> int:
        if len(self.line.inbox) < len(buffer):
            raise NotImplementedError("a board would wait here for more bytes; poll first")
        return self.line.chip_reads(buffer, len(buffer))

    def write(self, buffer: bytes, count: int | None = None, /) -> int:
        return self.line.chip_writes(buffer, len(buffer) if count is None else count)


class UsbConsole:
    """Text goes to the host's terminal, and the bytes of `buffer` to the line."""

    def __init__(self, line: SerialLine) -> None:
        self.buffer = UsbBytes(line)

    def write(self, text: str, /) -> int:
        return sys.stdout.write(text)


class _Poll:
    def __init__(self) -> None:
        self._watched: dict[UsbBytes, int] = {}

    def register(self, stream: UsbBytes, events: int = _POLLIN | _POLLOUT, /) -> None:
        self._watched[stream] = events

    def ipoll(self, timeout: int, /) -> list[tuple[UsbBytes, int]]:
        if timeout:
            raise NotImplementedError("only a poll that does not wait is simulated")
        return [
            (stream, ready)
            for stream, events in self._watched.items()
            if (ready := events & (_POLLOUT | _POLLIN * bool(stream.line.inbox)))
        ]


def make_select() -> ModuleType:
    return module("select", poll=_Poll, POLLIN=_POLLIN, POLLOUT=_POLLOUT)
