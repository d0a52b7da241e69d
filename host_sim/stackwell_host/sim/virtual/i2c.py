"""`machine.I2C`, and `machine.mem32` with those of its registers that queue a transfer."""

from collections import deque
from collections.abc import Callable

from stackwell_host import rp2040
from stackwell_host.sim.clock import SECOND
from stackwell_host.sim.i2c import Answer, Target
from stackwell_host.sim.virtual.chip import Chip, Peripheral
from stackwell_host.sim.virtual.pins import pin_number

_BASES = (0x40044000, 0x40048000)
_TARGET, _DATA, _ENABLE, _RECEIVED = 0x04, 0x10, 0x6C, 0x78
_READ, _STOP = 0x100, 0x200
_BITS_A_BYTE = 9


class _Block:
    """One I2C block from its reset on. It sends commands in the background, at the bus's rate."""

    def __init__(self, chip: Chip, pins: tuple[int, int], hz: int) -> None:
        self.received: deque[int] = deque()
        self.enabled = True
        self.address = 0x55
        self.is_reset = False
        self._chip, self._pins, self._bit_ns = chip, pins, SECOND // hz
        self._commands: deque[int] = deque()
        self._busy = False

    def queue(self, command: int) -> None:
        self._commands.append(command)
        if not self._busy:
            self._start()

    def _after(self, bits: int, step: Callable[[], None]) -> None:
        clock = self._chip.core.clock
        clock.at(clock.ns + bits * self._bit_ns, lambda: None if self.is_reset else step())

    def _start(self) -> None:
        self._busy = self.enabled and bool(self._commands)
        if self._busy:
            self._after(1 + _BITS_A_BYTE, self._connect)

    def _connect(self) -> None:
        """Without an answer, the block stays busy: nothing here clears an abort but a reset."""
        target = self._chip.circuit.i2c_target(self._pins, self.address)
        if target and target.answer is Answer.ACK:
            commands = [self._commands.popleft()]
            while not commands[-1] & _STOP:
                commands.append(self._commands.popleft())
            self._after(len(commands) * _BITS_A_BYTE + 1, lambda: self._finish(target, commands))

    def _finish(self, target: Target, commands: list[int]) -> None:
        if written := bytes(command & 0xFF for command in commands if not command & _READ):
            target.receive(self._chip.core.clock.ns, written)
        self.received += target.reply()[: len(commands) - len(written)]
        self._start()


class Registers:
    """`machine.mem32`."""

    def __init__(self) -> None:
        self.blocks: dict[int, _Block] = {}

    def __getitem__(self, address: int) -> int:
        block, register = self._find(address, (_DATA, _RECEIVED))
        return block.received.popleft() if register == _DATA else len(block.received)

    def __setitem__(self, address: int, value: int) -> None:
        block, register = self._find(address, (_TARGET, _DATA, _ENABLE))
        if register == _DATA:
            block.queue(value)
        elif register == _ENABLE:
            block.enabled = bool(value & 1)
        elif not block.enabled:  # or the chip ignores it
            block.address = value

    def _find(self, address: int, registers: tuple[int, ...]) -> tuple[_Block, int]:
        base, register = address & ~0xFFF, address & 0xFFF
        if base not in self.blocks or register not in registers:
            raise NotImplementedError(f"the register at 0x{address:08X} is not simulated")
        return self.blocks[base], register


class I2C(Peripheral):
    """Making one resets its block. Its methods, which all wait, are not simulated."""

    registers: Registers

    def __init__(self, block: int, /, *, sda: object, scl: object, freq: int) -> None:
        pins = pin_number(sda), pin_number(scl)
        if rp2040.i2c_of(*pins) != block:
            raise ValueError("bad SCL pin")
        for pin in pins:
            self._chip.gpio.assign(pin, f"I2C{block}")
        blocks = self.registers.blocks
        if old := blocks.get(_BASES[block]):
            old.is_reset = True
        blocks[_BASES[block]] = _Block(self._chip, pins, freq)
