"""The wires from one of the emulated RP2040's I2C blocks to its parts, at the bus's own rate."""

from collections.abc import Callable, Mapping
from typing import Any

from stackwell_host import rp2040
from stackwell_host.sim.i2c import Answer, Target

_RESETS, _FIRST_I2C_RESET, _I2C_FUNCTION = 0x4000C000, 3, 3
_BITS_A_BYTE = 9


class I2cWire:
    def __init__(
        self, mcu: Any, pins: tuple[int, int], targets: Mapping[tuple[int, ...], Target]
    ) -> None:
        index = rp2040.i2c_of(*pins) or 0
        self._mcu, self._pins, self._targets = mcu, pins, targets
        self._target: Target | None = None
        self._written, self._reply = bytearray(), bytearray()
        self._next: Callable[[], None] = lambda: None
        self._alarm = mcu.clock.create_alarm(lambda: self._next())  # noqa: PLW0108
        block = self._block = mcu.i2c[index]
        block.on_connect = lambda address, _: self._after(1 + _BITS_A_BYTE, self._connect, address)
        block.on_write_byte = lambda byte: self._after(_BITS_A_BYTE, self._write, byte)
        block.on_read_byte = lambda _: self._after(_BITS_A_BYTE, self._read)
        block.on_stop = lambda: self._after(1, self._stop)
        self._watch_reset(1 << _FIRST_I2C_RESET + index)

    def _watch_reset(self, bit: int) -> None:
        """rp2040py leaves a block as it is when the firmware resets it."""
        resets = self._mcu.find_peripheral(_RESETS)
        write = resets.write_uint32

        def write_and_reset(offset: int, value: int) -> None:
            write(offset, value)
            if offset == 0 and value & bit:
                self._alarm.cancel()
                self._block.reset()

        resets.write_uint32 = write_and_reset

    def _after(self, bits: int, step: Callable[..., None], *values: int) -> None:
        cycles = self._block.scl_high_period + self._block.scl_low_period
        self._next = lambda: step(*values)
        self._alarm.schedule(bits * cycles * 1e9 / self._mcu.clk_sys)

    def _connect(self, address: int) -> None:
        wired = all(self._mcu.gpio[pin].function_select == _I2C_FUNCTION for pin in self._pins)
        target = self._target = self._targets.get((*self._pins, address)) if wired else None
        self._written, self._reply = bytearray(), bytearray(target.reply() if target else b"")
        answer = target.answer if target else Answer.NACK
        if answer is not Answer.HANG:
            self._block.complete_connect(answer is Answer.ACK)

    def _write(self, byte: int) -> None:
        self._written.append(byte)
        self._block.complete_write(True)

    def _read(self) -> None:
        self._block.complete_read(self._reply.pop(0) if self._reply else 0xFF)

    def _stop(self) -> None:
        if self._target and self._written:
            self._target.receive(round(self._mcu.clock.nanos), bytes(self._written))
        self._block.complete_stop()
