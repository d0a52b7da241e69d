"""A link cable between two emulated handhelds, at the rate that each has set."""

from collections import deque

from rp2040py.peripherals.uart import RPUART

from stackwell_host import rp2040
from tests.support.emulator import Handheld

_BITS_A_BYTE = 10
_STEP_MS = 2


def _raise_only_what_is_due(uart: RPUART) -> None:
    """rp2040py raises the TX interrupt again as it is cleared, which hangs MicroPython."""
    uart.rp2040.set_interrupt(uart.irq, bool(uart._interrupt_status & uart._interrupt_mask))


class UartPort:
    """The board's LINK pins. `sent` collects what leaves, and `deliver` paces what comes."""

    def __init__(self, handheld: Handheld) -> None:
        assert handheld.board.link
        self._pins = [handheld.mcu.gpio[pin] for pin in handheld.board.link]
        block = rp2040.uart_of(*handheld.board.link)
        assert block is not None
        uart = self._uart = handheld.mcu.uart[block]
        uart.check_interrupts = lambda: _raise_only_what_is_due(uart)  # type: ignore[method-assign]
        self.sent = bytearray()
        uart.on_byte = self.sent.append
        self._coming: deque[int] = deque()
        self._alarm = handheld.clock.create_alarm(self._feed)

    def is_open(self) -> bool:
        return bool(self._uart.enabled) and all(pin.function_select == 2 for pin in self._pins)

    def collect(self) -> bytes:
        data = bytes(self.sent)
        self.sent.clear()
        return data

    def deliver(self, data: bytes) -> None:
        if data and self.is_open():
            if not self._coming:
                self._await_a_byte()
            self._coming.extend(data)

    def _await_a_byte(self) -> None:
        self._alarm.schedule(_BITS_A_BYTE * 1e9 / self._uart.baud_rate)

    def _feed(self) -> None:
        self._uart.feed_byte(self._coming.popleft())
        if self._coming:
            self._await_a_byte()


class UartWire:
    def __init__(self, first: Handheld, second: Handheld) -> None:
        self._handhelds = first, second
        self.ports = UartPort(first), UartPort(second)
        self.plugged = True

    def run(self, ms: float) -> None:
        for _ in range(round(ms / _STEP_MS)):
            for handheld in self._handhelds:
                handheld.run(_STEP_MS)
            for source, target in (self.ports, self.ports[::-1]):
                data = source.collect()
                target.deliver(data if self.plugged else b"")
