"""An emulated RP2350 handheld: rp2350js runs the chip in Node.js, and the parts round it are here.

It boots released firmware through the real boot ROM. Its times are rough: the processor's cycles
are counted at 150 MHz, but flash is instant, with no cache to miss.
"""

import base64
import heapq
import itertools
import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np

from stackwell_host.boards import Board
from stackwell_host.build import uf2
from stackwell_host.build.game import device_files
from stackwell_host.build.image import FLASH, find_partition
from stackwell_host.sim.clock import MS
from stackwell_host.sim.i2c import Answer
from tests.support import flash_image
from tests.support.emulated_board import USB_CHUNK, EmulatedBoard, adc_sample
from tests.support.rp2350 import package

_MAIN = Path(__file__).with_name("main.cjs")


def flash_after(file: bytes) -> bytes:
    """A blank flash, once a UF2 file has been copied to the boot ROM's drive."""
    flash = bytearray(uf2.ERASED * len(FLASH))
    for block in uf2.blocks(file, "RP2350"):
        start = block.address - FLASH.start
        flash[start : start + len(block.payload)] = block.payload
    return bytes(flash)


def flash_with(firmware: Path, files: Mapping[str, bytes]) -> bytes:
    """A flash that holds `firmware`, and `files` where that looks for them."""
    flash = bytearray(flash_after(firmware.read_bytes()))
    place = _partition(bytes(flash))
    flash[place] = flash_image.image_of(files, place.stop - place.start)
    return bytes(flash)


def _partition(flash: bytes) -> slice:
    address, blocks = find_partition(flash)
    return slice(address - FLASH.start, address - FLASH.start + blocks * uf2.SECTOR_SIZE)


class Rp2350(EmulatedBoard):
    """`board`, just powered on with `flash`, or with a firmware file and the built game.

    `resets` counts restarts of the chip. Use it in a `with`, which ends its process.
    """

    def __init__(self, board: Board, flash: bytes | Path) -> None:
        super().__init__(board)
        if isinstance(flash, Path):
            flash = flash_with(flash, device_files(board))
        self.resets = self._queued = 0
        self.spi_hz = self._ns = 0.0
        self._due: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._folder = tempfile.TemporaryDirectory(prefix="stackwell-")
        self._file = Path(self._folder.name, "flash")
        self._file.write_bytes(flash)
        self._node = subprocess.Popen(
            ["node", _MAIN],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"NODE_PATH": str(package.MODULES)},
        )
        wiring = {name: getattr(board, name) for name in ("spi", "sck", "mosi", "cs", "dc")}
        self._request("start", wiring, str(self._file))
        self._apply_stick()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.kill()
        self._node.communicate()
        self._folder.cleanup()

    @property
    def ms(self) -> float:
        return self._ns / MS

    def run(self, ms: float) -> None:
        end = self._ns + ms * MS
        while self._due and self._due[0][0] <= end:
            ns, _, action = heapq.heappop(self._due)
            self._run_to(ns)
            action()
        self._run_to(end)

    def flash(self) -> bytes:
        """All of it, as a power cut now would leave it."""
        self._request("dump", str(self._file))
        return self._file.read_bytes()

    def flash_image(self) -> bytes:
        flash = self.flash()
        return flash[_partition(flash)]

    def wave(self, pin: int) -> tuple[float, float] | None:
        """What a pin puts out, as hertz and duty from 0 to 1, or None if it is not driven."""
        wave = self._request("wave", pin)
        return wave and (wave[0], wave[1])

    def set_millivolts(self, pin: int, millivolts: float) -> None:
        self._request("sample", *adc_sample(pin, millivolts))

    def _later(self, ms: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._due, (self._ns + ms * MS, next(self._order), action))

    def _set_input(self, pin: int, closed: bool) -> None:
        self._request("drive", pin, self.board.buttons_active_high if closed else None)

    def _send(self, data: bytes) -> None:
        self._queued += len(data)
        self._request("send", list(data))

    def _usb_has_room(self) -> bool:
        return self._queued < USB_CHUNK

    def _run_to(self, ns: float) -> None:
        news = self._request("run", ns - self._ns)
        self._ns, self._queued = news["ns"], news["queued"]
        self.resets, self.spi_hz = news["resets"], news["spiHz"]
        self.serial += base64.b64decode(news["serial"])
        for run in news["runs"]:
            data = np.frombuffer(base64.b64decode(run["bytes"]), np.uint8)
            times = np.linspace(run["firstNs"], run["lastNs"], len(data))
            self.panel.feed_many(data, run["isData"], times)

    def _request(self, *request: object) -> Any:
        message = self._talk(request)
        while "question" in message:
            message = self._talk(self._serve_i2c(**message["question"]))
        return message["answer"]

    def _talk(self, message: object) -> Any:
        assert self._node.stdin and self._node.stdout
        self._node.stdin.write(json.dumps(message).encode() + b"\n")
        self._node.stdin.flush()
        if line := self._node.stdout.readline():
            return json.loads(line)
        raise RuntimeError(f"the emulator stopped; serial ends {bytes(self.serial[-800:])!r}")

    def _serve_i2c(
        self,
        pins: list[int],
        address: int,
        ns: float,
        reads: bool = False,
        written: list[int] | None = None,
    ) -> dict[str, object]:
        target = self.targets.get((*pins, address))
        if target and written:
            target.receive(round(ns), bytes(written))
        answer = target.answer if target else Answer.NACK
        reply = list(target.reply()) if target and reads else []
        return {
            "acknowledges": answer is Answer.ACK,
            "hangs": answer is Answer.HANG,
            "reply": reply,
        }
