"""A board: one handheld's wiring and panel, checked and with every default filled in."""

import dataclasses
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from stackwell_host.boards import checks, reader, values
from stackwell_host.boards.glass import Glass, glass_of
from stackwell_host.errors import UserError

DEFAULT_BOARD = "waveshare_lcd_1_3"
DIRECTIONS = ("up", "down", "left", "right")
_LINK_PINS = ((0, 1), (4, 5))  # a file that names none gets the first pair that is free


@dataclass(frozen=True)
class Board:
    id: str
    name: str
    controller: str
    width: int
    height: int
    x_offset: int
    y_offset: int
    madctl: int
    invert: bool
    init: tuple[tuple[int, bytes], ...]
    spi: int
    spi_hz: int
    spi_mode: int
    sck: int
    mosi: int
    miso: int | None
    cs: int | None
    dc: int
    reset: int | None
    backlight: int | None
    backlight_hz: int | None
    hold_high: tuple[int, ...]
    buttons: dict[str, int]
    labels: dict[str, str]
    buzzer: int | None
    buzzer_pulse_us: int | None
    i2s: tuple[int, int, int] | None
    battery: tuple[int, int, int, int, int] | None
    battery_enable: int | None
    power_off: int | None
    glass: Glass  # only the simulator needs this, so it is not sent to the device
    link: tuple[int, int] | None = None
    backlight_active_low: bool = False
    buttons_active_high: bool = False
    stick: tuple[int, int] | None = None
    stick_invert: tuple[bool, bool] = (False, False)
    keyboard: tuple[int, int] | None = None
    keys: dict[str, int] = dataclasses.field(default_factory=dict)  # the code for each button
    buzzer_right: int | None = None
    launcher: str | None = None

    @property
    def button_names(self) -> list[str]:
        """Every button, whether it is a pin, a direction of the stick or a key."""
        return [*self.buttons, *(DIRECTIONS if self.stick else ()), *self.keys]

    def source(self) -> str:
        """The device's `stackwell_board` module: nothing but literals."""
        names = (field.name for field in dataclasses.fields(self) if field.name != "glass")
        return "".join(f"{name.upper()} = {getattr(self, name)!r}\n" for name in names)

    def pins(self) -> list[tuple[str, int]]:
        """Every pin in use, each with the setting that names it."""
        single: tuple[str, ...] = ("sck", "mosi", "miso", "cs", "dc", "reset", "backlight")
        single += ("buzzer", "buzzer_right", "power_off")
        uses = [(name.upper(), getattr(self, name)) for name in single]
        uses += [(f'BUTTONS["{name}"]', pin) for name, pin in self.buttons.items()]
        uses += [("HOLD_HIGH", pin) for pin in self.hold_high]
        uses += zip(("I2S sck", "I2S ws", "I2S sd"), self.i2s or (), strict=False)
        uses += zip(("LINK tx", "LINK rx"), self.link or (), strict=False)
        uses += zip(("STICK x", "STICK y"), self.stick or (), strict=False)
        uses += zip(("KEYBOARD sda", "KEYBOARD scl"), self.keyboard or (), strict=False)
        if self.battery:
            uses.append(("BATTERY", self.battery[0]))
            uses.append(("BATTERY_ENABLE", self.battery_enable))
        return [(use, pin) for use, pin in uses if pin is not None]


def board_names() -> list[str]:
    """The built-in boards, the default first."""
    files = (file.name for file in resources.files(reader.PACKAGE).iterdir())
    names = (name[:-3] for name in files if name.endswith(".py") and name[0] not in "_.")
    return sorted(names, key=lambda name: (name != DEFAULT_BOARD, name))


def load_board(name_or_path: str | Path) -> Board:
    """Load a built-in board by its name, or anyone's board file by its path."""
    given = str(name_or_path)
    if given in board_names():
        content = (resources.files(reader.PACKAGE) / f"{given}.py").read_bytes()
    elif isinstance(name_or_path, Path) or given.endswith(".py") or Path(given).name != given:
        content = reader.read(given)
    else:
        hint = values.nearest(given, board_names())
        raise UserError(f"unknown board {given!r}; {hint} (or give the path of a .py board file)")
    try:
        return _board(Path(given).stem, content)
    except UserError as error:
        raise UserError(f"{given}: {error}") from None


def _board(board_id: str, content: bytes) -> Board:
    given = reader.evaluate(content)
    settings = values.complete(given, default_name=board_id)
    settings["glass"] = glass_of(settings)
    board = Board(id=board_id, **settings)
    # A file that starts from a built-in board may have a use of its own for this pin.
    if sum(pin == board.battery_enable for _, pin in board.pins()) > 1:
        board = dataclasses.replace(board, battery_enable=None)
    if "LINK" not in given:
        taken = {pin for _, pin in board.pins()}
        board = dataclasses.replace(board, link=next(filter(taken.isdisjoint, _LINK_PINS), None))
    checks.check(board)
    return board
