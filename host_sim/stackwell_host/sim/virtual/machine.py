"""The `machine` module."""

from types import ModuleType
from typing import NoReturn

from stackwell_host.sim.core import Halt
from stackwell_host.sim.virtual.chip import Chip, module
from stackwell_host.sim.virtual.i2c import I2C, Registers
from stackwell_host.sim.virtual.i2s import I2S
from stackwell_host.sim.virtual.pins import ADC, PWM, Pin
from stackwell_host.sim.virtual.serial import UART
from stackwell_host.sim.virtual.spi import SPI

_USB_PLL_HZ = 48_000_000
_SYS_HZ = range(16_000_000, 300_000_001)


def make(chip: Chip, unique_id: bytes) -> ModuleType:
    core = chip.core

    def freq(sys_hz: int | None = None, peri_hz: int = _USB_PLL_HZ, /) -> int | None:
        if sys_hz is None:
            return core.sys_hz
        if sys_hz not in _SYS_HZ:
            raise ValueError("cannot change frequency")
        if peri_hz not in (_USB_PLL_HZ, sys_hz):
            raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
        core.sys_hz, core.peri_hz = sys_hz, peri_hz
        return None

    def reset() -> NoReturn:
        core.halted = True
        raise Halt

    i2c = I2C._on(chip)
    i2c.registers = Registers()
    return module(
        "machine",
        **{kind.__name__: kind._on(chip) for kind in (Pin, PWM, ADC, SPI, I2S, UART)},
        I2C=i2c,
        mem32=i2c.registers,
        freq=freq,
        unique_id=lambda: unique_id,
        reset=reset,
        idle=core.idle,
        disable_irq=core.disable_irq,
        enable_irq=core.enable_irq,
    )
