"""An emulated RP2040 handheld seen from outside: pins in, SPI pixels and serial text out.

It boots the official firmware. Times are emulated: 125 MHz cycle counts, misses in the flash cache
and SPI's wire time with its gaps. The USB host is quiet, and flash takes no time to erase.
"""

import os
import pickle
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from stackwell_host.boards import Board
from stackwell_host.build.game import device_files
from tests.support import flash_image
from tests.support.emulated_board import USB_CHUNK, EmulatedBoard, adc_sample
from tests.support.fast_core import FastCore
from tests.support.firmware import NO_FIRMWARE, firmware_file
from tests.support.i2c_wire import I2cWire
from tests.support.spi_wire import SpiWire

T = TypeVar("T")

FLASH_BASE = 0x10000000
NS_PER_MS = 1e6


class Handheld(EmulatedBoard):
    """`board`, just powered on. Its flash holds `image`, else `files`, else the built game."""

    def __init__(
        self,
        board: Board,
        files: Mapping[str, bytes] | None = None,
        *,
        uf2: Path | None = None,
        image: bytes | None = None,
    ) -> None:
        uf2 = uf2 or firmware_file()
        if uf2 is None:
            raise FileNotFoundError(NO_FIRMWARE)
        super().__init__(board)
        self._sim = Simulator()
        self.mcu, self.clock = self._sim.rp2040, self._sim.clock
        self.mcu.load_bootrom(BOOTROM_B1)
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        load_uf2(uf2, self.mcu)
        size = flash_image.size_under(bytes(self.mcu.flash[: flash_image.FLASH_SIZE]))
        self._partition = self.mcu.flash[flash_image.FLASH_SIZE - size : flash_image.FLASH_SIZE]
        self._partition[:] = image or flash_image.image_of(
            device_files(board) if files is None else files, size
        )
        self._usb = USBCDC(self.mcu.usb_ctrl)
        self._usb.on_serial_data = self.serial.extend
        self._answer_read = self.mcu.usb_ctrl.on_endpoint_read
        self.mcu.usb_ctrl.on_endpoint_read = self._hold_read
        self._held_read: tuple[int, int] | None = None
        self._flooding = False
        self.wire = SpiWire(self.mcu, board.spi, board.dc, self.panel)
        if board.keyboard:
            I2cWire(self.mcu, board.keyboard, self.targets)
        self._apply_stick()
        self.core = FastCore(self.mcu)
        self._watched_slices: set[int] | None = None
        self.mcu.core.pc = FLASH_BASE

    # Time

    @property
    def ms(self) -> float:
        return self.clock.nanos / NS_PER_MS

    def run(self, ms: float) -> None:
        self._skip_unwatched_pwm()
        self.core.run(ms * NS_PER_MS)

    def _skip_unwatched_pwm(self) -> None:
        """A backlight has 50,000 edges a second. Only those of pins with a listener are made."""
        watched = {pin >> 1 & 7 for pin, gpio in enumerate(self.mcu.gpio) if gpio._listeners}
        if watched != self._watched_slices:
            self._watched_slices = watched
            for index, pwm in enumerate(self.mcu.pwm.channels):
                pwm.alarm_a.enable = pwm.alarm_b.enable = pwm.alarm_bottom.enable = index in watched

    def branch(self, experiment: Callable[["Handheld"], T]) -> T:
        """Run `experiment` on a forked copy of the whole machine, and return its result."""
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            try:
                with os.fdopen(writing, "wb") as pipe:
                    pipe.write(self._outcome(experiment))
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading, "rb") as answer:
            outcome = answer.read()
        os.waitpid(child, 0)
        result: T
        result, failure = pickle.loads(outcome)
        if failure:
            raise RuntimeError(f"the experiment failed:\n{failure}")
        return result

    def _outcome(self, experiment: Callable[["Handheld"], object]) -> bytes:
        try:
            return pickle.dumps((experiment(self), None))
        except Exception:  # noqa: BLE001 - raised again in the parent
            return pickle.dumps((None, traceback.format_exc()))

    # Buttons

    def _later(self, ms: float, action: Callable[[], None]) -> None:
        self.clock.create_alarm(action).schedule(ms * NS_PER_MS)

    def _set_input(self, pin: int, closed: bool) -> None:
        self.mcu.gpio[pin].set_input_value(closed == self.board.buttons_active_high)

    def set_millivolts(self, pin: int, millivolts: float) -> None:
        channel, sample = adc_sample(pin, millivolts)
        self.mcu.adc.channel_values[channel] = sample

    # The panel

    @property
    def spi_hz(self) -> float:
        return self.wire.hz

    # Flash

    def flash_image(self) -> bytes:
        return bytes(self._partition)

    # USB serial

    def flood_usb(self, flooding: bool) -> None:
        """Have the USB host send an empty packet every 10 us, as rp2040py's does if left alone.

        Serving them takes two thirds of the processor and keeps it from sleeping. A real host
        sends nothing until it has something to say, which is the default here.
        """
        self._flooding = flooding
        self._resume_read()

    def _hold_read(self, endpoint: int, size: int) -> None:
        if endpoint and not self._flooding and not self._usb.tx_fifo.item_count:
            self._held_read = (endpoint, size)
        elif self._answer_read:
            self._answer_read(endpoint, size)

    def _resume_read(self) -> None:
        if held := self._held_read:
            self._held_read = None
            self._hold_read(*held)

    def _send(self, data: bytes) -> None:
        for byte in data:
            self._usb.send_serial_byte(byte)
        self._resume_read()

    def _usb_has_room(self) -> bool:
        return self._usb.tx_fifo.item_count < USB_CHUNK
