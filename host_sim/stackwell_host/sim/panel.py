"""A strict panel controller with its glass: bytes in, picture out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stackwell_host.boards.glass import BGR, MIRROR_COLUMNS, MIRROR_ROWS, SWAP_AXES, Glass
from stackwell_host.errors import UserError
from stackwell_host.sim.clock import MS, Clock

SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD, RAMWRC = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x3C
_ARGUMENTS = {CASET: 4, RASET: 4, MADCTL: 1, COLMOD: 1}
_NOT_MODELLED = {0x12: "partial mode", 0x37: "scrolling", 0x39: "idle mode"}
_EIGHTEEN_BITS = 0x66

Pixels = NDArray[np.uint16]


class PanelError(UserError):
    """The panel was treated in a way that leaves a real one blank or garbled."""


class Limits(NamedTuple):
    """Waits are in milliseconds, before the next command."""

    after_reset: int
    after_wake: int
    max_hz: int  # the fastest clock that is reported to work reliably
    rgb565: tuple[int, ...]


LIMITS = {
    "st7789": Limits(after_reset=5, after_wake=5, max_hz=75_000_000, rgb565=(0x05, 0x55)),
    "st7735": Limits(after_reset=150, after_wake=120, max_hz=27_000_000, rgb565=(0x05, 0x55)),
    "ili9341": Limits(after_reset=150, after_wake=120, max_hz=40_000_000, rgb565=(0x55,)),
    "st7796": Limits(after_reset=120, after_wake=120, max_hz=75_000_000, rgb565=(0x05, 0x55)),
    "gc9107": Limits(after_reset=120, after_wake=120, max_hz=75_000_000, rgb565=(0x05, 0x55)),
}
_POWER_SETTLES_MS = 120  # from a reset to waking, and from waking to sleep or a reset
_AFTER_SLEEP_MS = 5


class Panel:
    def __init__(self, controller: str, glass: Glass, clock: Clock) -> None:
        self.controller = controller
        self.limits = LIMITS[controller]
        self.brightness = 0.0  # of the backlight, 0 to 1
        self.bytes_received = 0
        self._glass = glass
        self._clock = clock
        columns, rows = glass.memory
        self._memory = np.random.default_rng(0).integers(0, 1 << 16, (rows, columns), np.uint16)
        # (cause, when it came, milliseconds to wait), for any command or for one in particular.
        self._waits: dict[int | None, tuple[str, int, int]] = {}
        self._take_defaults()

    @property
    def lit(self) -> bool:
        return self.awake and self.display_on and self.brightness > 0

    def pixels(self) -> Pixels:
        """RGB565 by [y, x] as a viewer sees it: black unless the panel is lit."""
        picture = self.picture()
        return picture if self.lit else np.zeros_like(picture)

    def picture(self) -> Pixels:
        """What the glass shows, or would show if it were lit."""
        glass = self._glass
        (column, row), (columns, rows) = glass.origin, glass.size
        seen = self._memory[row : row + rows, column : column + columns]
        seen = np.rot90(seen[:, ::-1] if glass.mirrored else seen, glass.turn // 90).copy()
        if self._inverted != glass.inverted:
            seen = ~seen
        if bool(self._madctl & BGR) != glass.bgr:
            seen = (seen << 11 | seen & 0x07E0 | seen >> 11).astype(np.uint16)
        return seen

    def reset(self) -> None:
        """The memory keeps whatever it held."""
        self._take_defaults()
        self._waits = {
            None: ("a reset", self._clock.ns, self.limits.after_reset),
            SLPOUT: ("a reset", self._clock.ns, _POWER_SETTLES_MS),
        }

    def _take_defaults(self) -> None:
        self.awake = self.display_on = self._inverted = False
        self._format = _EIGHTEEN_BITS
        self._orient(0)
        self._rows, self._columns = (slice(0, length) for length in self._memory.shape)
        self._command = self._written = 0
        self._held = b""  # arguments so far, or the first half of a pixel

    def _orient(self, madctl: int) -> None:
        self._madctl = madctl
        row_step = -1 if madctl & MIRROR_ROWS else 1
        column_step = -1 if madctl & MIRROR_COLUMNS else 1
        mirrored = self._memory[::row_step, ::column_step]
        self._addressed = mirrored.T if madctl & SWAP_AXES else mirrored

    def receive(self, data: bytes, is_data: bool) -> None:
        self.bytes_received += len(data)
        if not is_data:
            for command in data:
                self._begin(command)
        elif self._command in (RAMWR, RAMWRC):
            self._write(data)
        elif self._command in _ARGUMENTS:
            self._held += data
            if len(self._held) >= _ARGUMENTS[self._command]:
                self._apply(self._command, self._held)
                self._command = 0

    def _begin(self, command: int) -> None:
        unfinished, self._command, self._held = self._command, command, b""
        if unfinished in _ARGUMENTS:
            raise self._error(f"got too few arguments for command 0x{unfinished:02X}")
        if self._waits:
            self._check_waits(command)
        if command == RAMWR:
            self._written = 0
        elif command not in _ARGUMENTS:
            self._switch(command)

    def _check_waits(self, command: int) -> None:
        now = self._clock.ns
        for held_up, (cause, since, ms) in list(self._waits.items()):
            if now - since >= ms * MS:
                del self._waits[held_up]
            elif held_up in (None, command):
                raise self._error(
                    f"got command 0x{command:02X} {(now - since) / MS:.1f} ms after {cause}; "
                    f"wait {ms} ms"
                )

    def _switch(self, command: int) -> None:
        now = self._clock.ns
        if command == SWRESET:
            self.reset()
        elif command == SLPOUT and not self.awake:
            self.awake = True
            self._waits[None] = ("waking", now, self.limits.after_wake)
            self._waits[SLPIN] = self._waits[SWRESET] = ("waking", now, _POWER_SETTLES_MS)
        elif command == SLPIN and self.awake:
            self.awake = False
            self._waits[None] = ("going to sleep", now, _AFTER_SLEEP_MS)
        elif command in (INVOFF, INVON):
            self._inverted = command == INVON
        elif command in (DISPOFF, DISPON):
            self.display_on = command == DISPON
        elif command in _NOT_MODELLED:
            raise self._error(
                f"got command 0x{command:02X}, but {_NOT_MODELLED[command]} is not simulated; "
                "leave it out"
            )

    def _apply(self, command: int, arguments: bytes) -> None:
        if command == MADCTL:
            self._orient(arguments[0])
        elif command == COLMOD:
            self._format = arguments[0]
        else:
            span = slice(arguments[0] << 8 | arguments[1], (arguments[2] << 8 | arguments[3]) + 1)
            if command == CASET:
                self._columns = span
            else:
                self._rows = span

    def _write(self, data: bytes) -> None:
        window = self._window()
        height, width = window.shape
        data = self._held + data
        count = len(data) // 2
        self._held = data[2 * count :]
        pixels = np.frombuffer(data, ">u2", count)
        row, column = divmod(self._written, width)
        rows, rest = divmod(count, width)
        if not column and not rest and row + rows <= height:
            window[row : row + rows] = pixels.reshape(rows, width)
        else:
            window.flat[(self._written + np.arange(count)) % window.size] = pixels
        self._written = (self._written + count) % window.size

    def _window(self) -> Pixels:
        if self._format not in self.limits.rgb565:
            raise self._error(
                f"got pixels with COLMOD 0x{self._format:02X}; "
                f"send 0x{self.limits.rgb565[-1]:02X} for 16-bit colour"
            )
        rows, columns = self._rows, self._columns
        height, width = self._addressed.shape
        if not (columns.start < columns.stop <= width and rows.start < rows.stop <= height):
            raise self._error(
                f"got pixels for x {columns.start}..{columns.stop - 1}, "
                f"y {rows.start}..{rows.stop - 1}, outside its {width}x{height} memory; "
                "check WIDTH, HEIGHT, the offsets and MADCTL"
            )
        return self._addressed[rows, columns]

    def _error(self, what: str) -> PanelError:
        return PanelError(f"the {self.controller.upper()} {what}")


def to_rgb(pixels: Pixels) -> NDArray[np.uint8]:
    """RGB565 as eight bits a channel, by [y, x, channel]."""
    channels = (pixels >> 11) * 255 // 31, (pixels >> 5 & 63) * 255 // 63, (pixels & 31) * 255 // 31
    return np.dstack(channels).astype(np.uint8)
