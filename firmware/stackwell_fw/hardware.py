"""The handheld as the screens see it: `stackwell.kernel.interfaces.Hardware`, on a real chip."""

import os
import time
from binascii import crc32

import machine

from stackwell.gfx.theme_format import FOLDER, SUFFIX
from stackwell_fw.drivers.speaker import open_speaker
from stackwell_fw.drivers.storage import Storage
from stackwell_fw.render.canvas import Canvas
from stackwell_fw.render.tiles import TileSet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.gfx.interfaces import File, Sketch
    from stackwell.gfx.theme import Theme
    from stackwell.versus.link.interfaces import Carrier
    from stackwell_fw.board import Board
    from stackwell_fw.drivers.buttons import Buttons
    from stackwell_fw.drivers.panel import Panel
    from stackwell_fw.render.backdrop import Backdrop
    from stackwell_fw.render.blur import Blur
    from stackwell_fw.render.tilemap import TileMap


class Hardware:
    def __init__(self, board: "Board", panel: "Panel", buttons: "Buttons") -> None:
        self._board = board
        self._usb_is_out = bytearray(1)  # the carriers are loaded anew for each match
        self._buttons = buttons
        self.panel = panel
        rows = min(12, 2880 // board.WIDTH)  # of a band, which is no larger on a wide screen
        self.canvas = Canvas(panel, board.WIDTH, board.HEIGHT, rows)
        self.storage = Storage()
        self.button_labels = {name: board.LABELS.get(name, name) for name in buttons.names}
        self.has_sound = board.BUZZER is not None or board.I2S is not None
        self.speaker = open_speaker(board)

    def tile_set(
        self, size: int, theme: "Theme", spare: "memoryview | None" = None, outlines: bool = False
    ) -> TileSet:
        return TileSet(self.canvas, size, theme, spare, outlines)

    def tile_map(self, tiles: TileSet, x: int, y: int, columns: int, rows: int) -> "TileMap":
        from stackwell_fw.render.tilemap import TileMap

        return TileMap(self.canvas, tiles, x, y, columns, rows)

    def blur(self, sketch: "Sketch", theme: "Theme") -> "Blur":
        from stackwell_fw.render.blur import Blur

        return Blur(self.canvas, sketch, theme)

    def backdrop(self, file: "File") -> "Backdrop":
        from stackwell_fw.render.backdrop import Backdrop

        return Backdrop(self.canvas, file)

    def picture_drawer(self) -> "Callable[[object, object, object, int, int, int], object]":
        from stackwell_fw.render.pictures import draw

        return draw

    def tinter(self, theme: "Theme") -> "Callable[[int, int], object]":
        from stackwell_fw.render.tint import Tinter

        return Tinter(theme).tint

    def theme_names(self) -> "list[str]":
        try:
            files = os.listdir(FOLDER)
        except OSError:
            return []
        return sorted([name[: -len(SUFFIX)] for name in files if name.endswith(SUFFIX)])

    def open_theme(self, name: str) -> "File":
        file: File = open(FOLDER + "/" + name + SUFFIX, "rb")
        return file

    def open_course(self) -> "File":
        file: File = open("/lib/stackwell_fw/course.pack", "rb")
        return file

    def device_id(self) -> int:
        """30 bits that tell this handheld from the player's others. Never 0."""
        return int(crc32(machine.unique_id())) & 0x3FFFFFFF | 1

    def new_seed(self) -> int:
        """30 random bits. The moment of the press is mixed in, in case the oscillator is dull."""
        return (int.from_bytes(os.urandom(4), "little") ^ time.ticks_us()) & 0x3FFFFFFF

    def open_carriers(self) -> "list[Carrier]":
        from stackwell_fw.drivers.carriers import open_carriers

        return open_carriers(self._board.LINK, self._usb_is_out)

    def cut_power(self) -> None:
        """Switch off, on a board that can, or go back to its launcher."""
        if self._board.LAUNCHER:
            raise SystemExit
        if self._board.POWER_OFF is not None:
            machine.Pin(self._board.POWER_OFF, machine.Pin.OUT, value=1)

    def battery(self) -> "int | None":
        """The charge in percent, on a board that can measure it."""
        if self._board.BATTERY is None:
            return self._buttons.battery
        from stackwell_fw.drivers.battery import charge

        return charge(self._board)
