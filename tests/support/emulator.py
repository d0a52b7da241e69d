"""An emulated RP2040 handheld seen from outside: pins in, SPI pixels and serial text out.

It boots the official firmware. Times are emulated: 125 MHz cycle counts, misses in the flash cache
and SPI's wire time with its gaps. The USB host is quiet, and flash takes no time to erase.
"""

import contextlib
import os
import pickle
import socket
import subprocess
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from stackwell_host.boards import Board
from stackwell_host.build.game import device_files
from tests.support import flash_image
from tests.support.fast_core import FastCore
from tests.support.firmware import NO_FIRMWARE, firmware_file
from tests.support.panel_tap import PanelTap
from tests.support.spi_wire import SpiWire

T = TypeVar("T")

FLASH_BASE = 0x10000000
NS_PER_MS = 1e6
USB_CHUNK = 256  # half of the emulator's serial FIFO, which drops what does not fit
PROMPT = b">>> "


class ReplError(Exception):
    """Code run in the device's REPL raised. The message is the device's traceback."""


class Handheld:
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
        self.board = board
        self.panel = PanelTap((board.width, board.height), (board.x_offset, board.y_offset))
        self.serial = bytearray()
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

    def run_until(self, done: Callable[[], object], limit: float = 5000, step: float = 5) -> None:
        """Run until `done()` is true, for at most `limit` emulated ms."""
        deadline = self.ms + limit
        while not done():
            if self.ms >= deadline:
                raise TimeoutError(f"waited {limit} ms; serial ends {bytes(self.serial[-800:])!r}")
            self.run(step)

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

    def press(self, button: str, after: float = 0) -> None:
        """Close a button's contact now, or exactly `after` ms from now."""
        self._edge(button, after, level=False)

    def release(self, button: str, after: float = 0) -> None:
        """Open a button's contact now, or exactly `after` ms from now."""
        self._edge(button, after, level=True)

    def tap(self, button: str, hold: float = 40, after: float = 60) -> None:
        self.press(button)
        self.run(hold)
        self.release(button)
        self.run(after)

    def _edge(self, button: str, after: float, *, level: bool) -> None:
        pin = self.mcu.gpio[self.board.buttons[button]]
        if after:
            self.clock.create_alarm(lambda: pin.set_input_value(level)).schedule(after * NS_PER_MS)
        else:
            pin.set_input_value(level)

    # The panel

    @property
    def spi_hz(self) -> float:
        return self.wire.hz

    def screenshot(self, path: str | Path, scale: int = 2) -> None:
        image = self.panel.image()
        size = (image.width * scale, image.height * scale)
        image.resize(size, Image.Resampling.NEAREST).save(path)

    # Flash

    def flash_image(self) -> bytes:
        """The file system as a power cut now would leave it."""
        return bytes(self._partition)

    def files(self) -> dict[str, bytes]:
        return flash_image.files_in(self.flash_image())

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

    def type(self, text: bytes) -> None:
        """Send bytes. Time passes only if there are more than the USB link can queue."""
        for start in range(0, len(text), USB_CHUNK):
            self.run_until(self._usb_has_room, step=1)
            for byte in text[start : start + USB_CHUNK]:
                self._usb.send_serial_byte(byte)
            self._resume_read()

    def interrupt(self, limit: float = 2000) -> str:
        """Send one Ctrl-C, wait for the prompt, and return what was printed on the way."""
        return self._exchange(b"\x03", PROMPT, limit).decode()

    def repl(self, code: str, limit: float = 5000) -> str:
        """Run code at the prompt, so after `interrupt`, and return what it printed."""
        self._exchange(b"\x01", b"raw REPL; CTRL-B to exit\r\n>", limit)
        answer = self._exchange(code.encode() + b"\x04", b"\x04>", limit)
        self._exchange(b"\x02", PROMPT, limit)
        output, error, _ = answer.removeprefix(b"OK").decode().replace("\r\n", "\n").split("\x04")
        if error:
            raise ReplError(output + error)
        return output

    def serve(self, command: Sequence[str], **options: Any) -> int:
        """Run a host program against the serial port, which "{port}" in its arguments names."""
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.setblocking(False)
            port = f"socket://127.0.0.1:{server.getsockname()[1]}"
            arguments = [word.replace("{port}", port) for word in command]
            with subprocess.Popen(arguments, **options) as host:
                while host.poll() is None:
                    self.run(0.25)
                    with contextlib.suppress(BlockingIOError, ConnectionError):
                        self._relay(server.accept()[0])
        return host.returncode

    def _relay(self, link: socket.socket) -> None:
        """Carry bytes both ways until the host hangs up."""
        with link:
            link.setblocking(True)
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                sent = len(self.serial)
                self.run(0.25)
                link.sendall(self.serial[sent:])
                if self._usb_has_room():
                    with contextlib.suppress(BlockingIOError):
                        if not (data := link.recv(USB_CHUNK, socket.MSG_DONTWAIT)):
                            return
                        self.type(data)

    def _usb_has_room(self) -> bool:
        return self._usb.tx_fifo.item_count < USB_CHUNK

    def _exchange(self, text: bytes, ending: bytes, limit: float) -> bytes:
        start = len(self.serial)
        self.type(text)
        self.run_until(lambda: self.serial.endswith(ending, start), limit, step=1)
        return bytes(self.serial[start:])
