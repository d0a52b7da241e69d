"""Steps an rp2040py chip, with flash-cache misses charged, and many times faster than it would.

fast_core.c runs the plain instructions. The peripherals, the clock and the exceptions stay
rp2040py's, and so does every instruction that touches them.
"""

import ctypes
import functools
import math
from pathlib import Path
from typing import Any

from tests.support.c_compiler import library_of

NS_PER_CYCLE = 8
# A miss fetches its line in 28 clocks of the flash, which runs at half the chip's rate.
MISS_CYCLES = 60
_CACHE_SETS = 1024
_LONGEST_RUN = 1_000_000  # cycles
_NOT_POLLED = 0xFFFFFFFF
# The processor spins on these. Reading one has no effect, and only a write or an alarm changes it.
_STATUS_REGISTERS = {0x4003C00C, 0x4004000C, *range(0x50000000, 0x50000300, 4)}  # SPI and DMA
_WORDS = """
    miss_cycles apsr primask event interrupt_pending polled_address polled_value
    declined declined_address declined_stall lowest_sp
    dividend divisor quotient remainder divider_status spinlocks
"""


class _Shared(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("r", "rom", "flash", "ram")),
        ("ns", ctypes.c_double),
        ("misses", ctypes.c_uint64),
        *((name, ctypes.c_uint32) for name in _WORDS.split()),
        *((name, ctypes.c_uint32 * _CACHE_SETS) for name in ("newer", "older")),
    )


@functools.cache
def _library() -> ctypes.PyDLL:
    return ctypes.PyDLL(str(library_of(Path(__file__).with_suffix(".c"))))


def _address(buffer: Any) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(buffer))


class FastCore:
    """With `miss_cycles` at 0, the chip does just what it does under rp2040py alone."""

    def __init__(self, mcu: Any, miss_cycles: int = MISS_CYCLES) -> None:
        self._mcu, self._core, self._clock = mcu, mcu.core, mcu.clock
        memories = (mcu.core.registers, mcu.bootrom, mcu.flash, mcu.sram)
        self._shared = _Shared(*map(_address, memories), miss_cycles=miss_cycles, divisor=1)
        self._run = functools.partial(_library().run, ctypes.byref(self._shared))
        self.awake: list[tuple[float, float]] = []  # the ns of each waking and of the next sleep
        self.woke: float | None = None  # while it is awake
        self._running = False
        self._stop_alarm = mcu.clock.create_alarm(self.stop)
        self.watch_stack()

    @property
    def misses(self) -> int:
        return int(self._shared.misses)

    @property
    def lowest_sp(self) -> int:
        """The deepest that the stack has been since `watch_stack`."""
        return int(self._shared.lowest_sp)

    def watch_stack(self) -> None:
        self._shared.lowest_sp = 0xFFFFFFFF

    def stop(self) -> None:
        self._running = False

    def run(self, ns: float) -> None:
        core, clock, shared = self._core, self._clock, self._shared
        first_pio, second_pio = self._mcu.pio
        self._stop_alarm.schedule(ns)
        self._running = True
        shared.polled_address = _NOT_POLLED
        while self._running:
            until_alarm = clock.nanos_to_next_alarm
            if core.waiting:
                if self.woke is not None:
                    self.awake.append((self.woke, clock.nanos))
                    self.woke = None
                clock.tick(until_alarm)
                cycles = int(until_alarm / NS_PER_CYCLE) or 1
            else:
                if self.woke is None:
                    self.woke = clock.nanos
                budget = min(math.ceil(until_alarm / NS_PER_CYCLE), _LONGEST_RUN)
                if not (first_pio.stopped and second_pio.stopped):
                    budget = min(budget, self._cycles_to_pio_step())
                cycles = self._execute(budget or 1)
            if not (first_pio.stopped and second_pio.stopped):
                self._advance_pios(cycles)

    def _execute(self, budget: int) -> int:
        """At least one instruction, and none after an alarm has gone off. Returns the cycles."""
        core, clock, shared = self._core, self._clock, self._shared
        if core.interrupts_updated:
            core.check_for_interrupts()
        shared.interrupt_pending = bool(
            core.pending_interrupts & core.enabled_interrupts
            or core.pending_pend_sv
            or core.pending_systick
        )
        shared.apsr, shared.primask = core.apsr, core.pm
        shared.ns = clock.nanos - self._mcu.timer._epoch_nanos
        cycles: int = self._run(budget)
        core.apsr, core.pm = shared.apsr, shared.primask
        if shared.event:
            core.event_registered = True
        clock.tick(cycles * NS_PER_CYCLE)
        shared.polled_address = _NOT_POLLED
        if shared.declined:
            last: int = core.execute_instruction() + shared.declined_stall
            clock.tick(last * NS_PER_CYCLE)
            cycles += last
            if (address := shared.declined_address) in _STATUS_REGISTERS:
                shared.polled_address, shared.polled_value = address, self._mcu.read_uint32(address)
        return cycles

    def _cycles_to_pio_step(self) -> int:
        due = min(pio.next_due_fp - pio.cycle_fp for pio in self._mcu.pio if not pio.stopped)
        return max(math.ceil(due / 256), 1)  # the PIO counts 256ths of a cycle

    def _advance_pios(self, cycles: int) -> None:
        for pio in self._mcu.pio:
            if not pio.stopped:
                pio.advance(cycles)
        self._shared.polled_address = _NOT_POLLED  # its DMA channel may have moved on
