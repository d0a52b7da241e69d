"""What the emulated RP2040 and RP2350 handhelds share: buttons, a panel, files and the REPL."""

import contextlib
import socket
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from stackwell_host.boards import Board, picocalc_keys
from stackwell_host.sim import picocalc
from stackwell_host.sim.clock import MS
from stackwell_host.sim.i2c import Target
from stackwell_host.sim.stick import Stick
from tests.support import flash_image
from tests.support.panel_tap import PanelTap

USB_CHUNK = 256  # half of the emulators' serial FIFO, which drops what does not fit
PROMPT = b">>> "


def adc_sample(pin: int, millivolts: float) -> tuple[int, int]:
    """The channel of a pin, and what the ADC makes of that voltage."""
    return pin - 26, round(millivolts / 3300 * 4095)


class ReplError(Exception):
    """Code run in the device's REPL raised. The message is the device's traceback."""


class EmulatedBoard(ABC):
    """`targets` are the parts on I2C, by (SDA, SCL, address)."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.panel = PanelTap((board.width, board.height), (board.x_offset, board.y_offset))
        self.serial = bytearray()
        self.stick = Stick(board.stick, board.stick_invert) if board.stick else None
        self.keyboard = picocalc.Keyboard()
        self.targets: dict[tuple[int, ...], Target] = {}
        if board.keyboard:
            self.targets[*board.keyboard, picocalc.ADDRESS] = self.keyboard

    # What each chip provides

    @property
    @abstractmethod
    def ms(self) -> float:
        """Emulated time since power-on."""

    @abstractmethod
    def run(self, ms: float) -> None: ...

    @abstractmethod
    def flash_image(self) -> bytes:
        """The file system as a power cut now would leave it."""

    @abstractmethod
    def set_millivolts(self, pin: int, millivolts: float) -> None: ...

    @abstractmethod
    def _later(self, ms: float, action: Callable[[], None]) -> None: ...

    @abstractmethod
    def _set_input(self, pin: int, closed: bool) -> None: ...

    @abstractmethod
    def _send(self, data: bytes) -> None: ...

    @abstractmethod
    def _usb_has_room(self) -> bool: ...

    # Time, buttons, the panel and flash

    def run_until(self, done: Callable[[], object], limit: float = 5000, step: float = 5) -> None:
        """Run until `done()` is true, for at most `limit` emulated ms."""
        deadline = self.ms + limit
        while not done():
            if self.ms >= deadline:
                raise TimeoutError(f"waited {limit} ms; serial ends {bytes(self.serial[-800:])!r}")
            self.run(step)

    def press(self, button: str, after: float = 0) -> None:
        """Close a button's contact now, or exactly `after` ms from now."""
        self._edge(button, after, closed=True)

    def release(self, button: str, after: float = 0) -> None:
        """Open a button's contact now, or exactly `after` ms from now."""
        self._edge(button, after, closed=False)

    def tap(self, button: str, hold: float = 40, after: float = 60) -> None:
        self.press(button)
        self.run(hold)
        self.release(button)
        self.run(after)

    def _edge(self, button: str, after: float, *, closed: bool) -> None:
        if after:
            self._later(after, lambda: self._edge(button, 0, closed=closed))
        elif button in self.board.keys:
            key = picocalc_keys.NAMES[self.board.keys[button]]
            self.keyboard.switch(round(self.ms * MS), key, closed)
        elif self.stick and button not in self.board.buttons:
            self.stick.push(button, closed)
            self._apply_stick()
        else:
            self._set_input(self.board.buttons[button], closed)

    def _apply_stick(self) -> None:
        if self.stick:
            for pin in self.stick.pins:
                self.set_millivolts(pin, self.stick.millivolts(pin))

    def screenshot(self, path: str | Path, scale: int = 2) -> None:
        image = self.panel.image()
        size = (image.width * scale, image.height * scale)
        image.resize(size, Image.Resampling.NEAREST).save(path)

    def files(self) -> dict[str, bytes]:
        return flash_image.files_in(self.flash_image())

    # USB serial

    def type(self, text: bytes) -> None:
        """Send bytes. Time passes only if there are more than the USB link can queue."""
        for start in range(0, len(text), USB_CHUNK):
            self.run_until(self._usb_has_room, step=1)
            self._send(text[start : start + USB_CHUNK])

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

    def _exchange(self, text: bytes, ending: bytes, limit: float) -> bytes:
        start = len(self.serial)
        self.type(text)
        self.run_until(lambda: self.serial.endswith(ending, start), limit, step=1)
        return bytes(self.serial[start:])
