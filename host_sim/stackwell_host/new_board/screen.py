"""Finds a screen's settings from what its owner sees on test cards."""

import re
from bisect import bisect_left

from stackwell_host import rp2040
from stackwell_host.boards import values
from stackwell_host.boards.glass import BGR, MIRROR_COLUMNS, MIRROR_ROWS, SWAP_AXES
from stackwell_host.errors import UserError
from stackwell_host.new_board import cards
from stackwell_host.new_board.cards import Area, Card
from stackwell_host.new_board.probe import CONTROLLERS, Probe, Settings
from stackwell_host.new_board.questions import Pins, ask, choose, confirm

_DIRECTIONS = ("up", "down", "left", "right")
_SPI_RATES = (62_500_000, 31_250_000, 21_000_000, 10_500_000)  # the slowest suits long wires


def ask_wiring(pins: Pins) -> Settings:
    """The settings to start from: unturned, in whatever colours, and slow."""
    controller = ask(
        f"Controller ({', '.join(values.MEMORY)}):",
        lambda answer: values.SETTINGS["CONTROLLER"].read("CONTROLLER", answer),
    )
    width, height = ask("Size in pixels, such as 240x135:", lambda text: _size(text, controller))
    print("Give each pin as its GPIO number: 10 for GP10.")
    clocks = rp2040.spi_pins(0, "SCK") + rp2040.spi_pins(1, "SCK")
    sck = pins.one("SCK", "marked SCK, SCL or CLK", sorted(clocks))
    block = int(sck in rp2040.spi_pins(1, "SCK"))
    wiring = {
        "SPI": block,
        "SCK": sck,
        "MOSI": pins.one("MOSI", "marked MOSI, SDA, SDI or DIN", rp2040.spi_pins(block, "MOSI")),
        "DC": pins.one("DC", "marked DC, RS or A0"),
        "CS": pins.optional("CS", "chip select"),
        "RESET": pins.optional("RESET", "marked RST or RES"),
        "BACKLIGHT": pins.optional("BACKLIGHT", "marked BL, BLK or LED, if it goes to a GPIO"),
    }
    question = "Chip selects of other parts on that bus, such as an SD card (Enter for none):"
    return wiring | {
        "HOLD_HIGH": tuple(pins.several("HOLD_HIGH", question, range(5))),
        "CONTROLLER": controller,
        "WIDTH": width,
        "HEIGHT": height,
        "MADCTL": 0,
        "INVERT": False,
        "BACKLIGHT_ACTIVE_LOW": False,
        "SPI_HZ": _SPI_RATES[-1],
        "SPI_MODE": 3 if wiring["CS"] is None else 0,
    }


def _size(answer: str, controller: str) -> tuple[int, int]:
    """The short side first, as every controller's memory is upright."""
    if not (sides := re.fullmatch(r"([0-9]{1,4})\s*[xX\u00d7* ]\s*([0-9]{1,4})", answer)):
        raise UserError("give two numbers, such as 240x135")
    short, long = sorted(map(int, sides.groups()))
    values.SETTINGS["WIDTH"].read("the short side", short)
    columns, rows = values.MEMORY[controller]
    if short > columns or long > rows:
        raise UserError(f"the {controller.upper()} has at most {columns}x{rows} pixels")
    return short, long


class Screen:
    """`settings` change as the answers come."""

    def __init__(self, probe: Probe, settings: Settings) -> None:
        self._probe, self.settings = probe, settings
        self._controller = CONTROLLERS[settings["CONTROLLER"]]
        self._glass_size = settings["WIDTH"], settings["HEIGHT"]
        self._guess_offsets()

    def identify(self) -> None:
        print("\nHold the handheld as you will play it.")
        self._light()
        self._orient()
        self._find_colours()
        self._find_offsets()
        self._find_speed()
        self._describe_glass()

    def _light(self) -> None:
        settings = self.settings
        if settings["BACKLIGHT"] is None:
            return
        for active_low in (False, True):
            settings["BACKLIGHT_ACTIVE_LOW"] = active_low
            self._show(cards.arrow(self._window(), along_x=True))
            if confirm("Is the backlight on?"):
                return
        raise UserError(f"the backlight stays dark; check its power and GP{settings['BACKLIGHT']}")

    def _orient(self) -> None:
        while True:
            along_x, along_y = self._arrow(along_x=True), self._arrow(along_x=False)
            swapped = along_x in ("up", "down")
            if swapped != (along_y in ("up", "down")):
                break
            print("  The two arrows should be at right angles. Once more:")
        madctl = MIRROR_COLUMNS * (along_x in ("left", "up")) | MIRROR_ROWS * (
            along_y in ("left", "up")
        )
        self.settings["MADCTL"] = madctl | SWAP_AXES * swapped
        self.settings["WIDTH"], self.settings["HEIGHT"] = self._turned(*self._glass_size)
        self._guess_offsets()

    def _arrow(self, *, along_x: bool) -> str:
        for mode in (0, 3) if self.settings["SPI_MODE"] == 0 else (3, 0):
            self.settings["SPI_MODE"] = mode
            self._show(cards.arrow(self._window(), along_x=along_x))
            seen = choose("Which way does the arrow point?", (*_DIRECTIONS, "none"))
            if seen != "none":
                return seen
        raise UserError(
            "the screen shows nothing in either SPI mode; check its power, its controller, and the"
            " wires to SCK, MOSI, DC, CS and RESET. One that is left off must be tied:"
            " CS to ground, RESET to 3.3 V"
        )

    def _find_colours(self) -> None:
        self._show(cards.square(self._window()))
        if choose("What colour is the background?", ("black", "white")) == "white":
            self.settings["INVERT"] = True
            self._show(cards.square(self._window()))
        if choose("What colour is the square?", ("red", "blue")) == "blue":
            self.settings["MADCTL"] |= BGR

    def _find_offsets(self) -> None:
        if self._frame_fits():
            return
        print("Look only at the edge that is named. The line may be one pixel wide.")
        spare_x, spare_y = self._spare()
        self.settings["X_OFFSET"] = self._first_visible(spare_x, along_x=True)
        self.settings["Y_OFFSET"] = self._first_visible(spare_y, along_x=False)
        if not self._frame_fits():
            size = "x".join(map(str, self._glass_size))
            raise UserError(f"no offsets fit; check that the screen is {size}, and run this again")

    def _frame_fits(self) -> bool:
        self._show(cards.frame(self._window()))
        return confirm("Is there a thin white frame on the very edge of all four sides?")

    def _first_visible(self, most: int, *, along_x: bool) -> int:
        def is_visible(line: int) -> bool:
            self._show(cards.margin(self._memory(), line + 1, along_x=along_x))
            return confirm(f"Is the {'left' if along_x else 'top'} edge green?")

        return bisect_left(range(most), True, key=is_visible)

    def _find_speed(self) -> None:
        for hz in _SPI_RATES[_SPI_RATES.index(self._controller.spi_hz) :]:
            self.settings["SPI_HZ"] = hz
            self._show(cards.frame(self._window()))
            print(f"This is at {hz / 1e6:g} MHz.")
            if confirm("Are the bars red, green and blue from the left, with no stray pixels?"):
                return
        raise UserError("the picture is wrong at any speed; shorten the wires, and run this again")

    def _describe_glass(self) -> None:
        """So that the simulator shows what the bench did."""
        settings, madctl = self.settings, self.settings["MADCTL"]
        settings["GLASS"] = {
            "mirrored": (madctl & 0xE0).bit_count() % 2 == 1,
            "inverted": settings["INVERT"],
            "bgr": bool(madctl & BGR),
        }
        if self._controller.fixed_memory:
            origin = self._turned(settings["X_OFFSET"], settings["Y_OFFSET"])
            settings["GLASS"]["origin"] = self._mirrored(*origin)

    def _guess_offsets(self) -> None:
        """Makers put glass in the middle of the memory, but square glass at its start."""
        columns, rows = self._turned(*self._spare())
        is_square = self._glass_size[0] == self._glass_size[1]
        origin = self._mirrored(columns // 2, 0 if is_square else rows // 2)
        offsets = self._turned(*origin) if self._controller.fixed_memory else (0, 0)
        self.settings["X_OFFSET"], self.settings["Y_OFFSET"] = offsets

    def _turned(self, first: int, second: int) -> tuple[int, int]:
        """Between (columns, rows) and (x, y)."""
        return (second, first) if self.settings["MADCTL"] & SWAP_AXES else (first, second)

    def _mirrored(self, column: int, row: int) -> tuple[int, int]:
        """The glass's start, counted from the other end of each mirrored axis."""
        madctl, (columns, rows) = self.settings["MADCTL"], self._turned(*self._spare())
        return (
            columns - column if madctl & MIRROR_COLUMNS else column,
            rows - row if madctl & MIRROR_ROWS else row,
        )

    def _spare(self) -> tuple[int, int]:
        """How much larger the memory can be than the screen, in x and y."""
        width, height = self._turned(*values.MEMORY[self.settings["CONTROLLER"]])
        return width - self.settings["WIDTH"], height - self.settings["HEIGHT"]

    def _window(self) -> Area:
        return Area(*(self.settings[name] for name in ("X_OFFSET", "Y_OFFSET", "WIDTH", "HEIGHT")))

    def _memory(self) -> Area:
        """As much of it as is sure to be there."""
        x, y, width, height = self._window()
        spare_x, spare_y = self._spare() if self._controller.fixed_memory else (x, y)
        return Area(0, 0, width + spare_x, height + spare_y)

    def _show(self, card: Card) -> None:
        self._probe.show(self.settings, [(*self._memory(), cards.BLACK), *card])
