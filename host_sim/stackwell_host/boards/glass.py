"""The physical screen behind a controller, which the driver's settings have to match."""

from dataclasses import dataclass
from typing import Any

from stackwell_host.boards.values import LONGEST_SIDE, MEMORY, flag, number, record, table
from stackwell_host.errors import UserError

MIRROR_ROWS, MIRROR_COLUMNS, SWAP_AXES, BGR = 0x80, 0x40, 0x20, 0x08  # bits of MADCTL

_TURNS = {0x00: 0, 0x60: 90, 0xC0: 180, 0xA0: 270}
# Where makers put each common size of glass in the controller's memory.
_USUAL_ORIGINS = {
    ("st7789", 240, 240): (0, 0),
    ("st7789", 135, 240): (52, 40),
}
_USUALLY_MIRRORED_AND_BGR = ("ili9341", "st7796")
_pair = record(columns=number(0, LONGEST_SIDE), rows=number(0, LONGEST_SIDE))
_read = table(
    {
        "memory": _pair,
        "size": _pair,
        "origin": _pair,
        "turn": number(0, 270, "degrees"),
        "mirrored": flag,
        "inverted": flag,
        "bgr": flag,
    }
)


@dataclass(frozen=True)
class Glass:
    """Pairs are (columns, rows) as the controller counts them, before any turn."""

    memory: tuple[int, int]  # what the controller is strapped to address
    size: tuple[int, int]
    origin: tuple[int, int]  # the first visible column and row of the memory
    turn: int  # how it is mounted, in degrees anticlockwise
    mirrored: bool  # its columns run from right to left
    inverted: bool  # it shows true colours only with inversion on
    bgr: bool  # its red and blue stripes are swapped


def glass_of(settings: dict[str, Any]) -> Glass:
    """The file's GLASS, with what it leaves out taken from the usual module of that kind."""
    stated = _read("GLASS", settings["glass"])
    controller, madctl = settings["controller"], settings["madctl"]
    mirrored = stated.get("mirrored", controller in _USUALLY_MIRRORED_AND_BGR)
    scan = (madctl ^ MIRROR_COLUMNS if mirrored else madctl) & 0xE0
    turn = stated.get("turn", _TURNS.get(scan, 90 if madctl & SWAP_AXES else 0))
    if turn % 90:
        raise UserError(f'GLASS["turn"] is {turn}; it must be 0, 90, 180 or 270')
    size = stated.get("size", _unturned(settings["width"], settings["height"], turn % 180))
    offset = _unturned(settings["x_offset"], settings["y_offset"], madctl & SWAP_AXES)
    # An ST7735 can be strapped to address exactly its 128x160 glass, which then needs no offset.
    exact = controller == "st7735" and size == (128, 160) and offset == (0, 0)
    memory = stated.get("memory", size if exact else MEMORY[controller])
    origin = _USUAL_ORIGINS.get((controller, *size)) or _origin(memory, size, offset, madctl)
    return Glass(
        memory=memory,
        size=size,
        origin=stated.get("origin", origin),
        turn=turn,
        mirrored=mirrored,
        inverted=stated.get("inverted", controller == "st7789"),
        bgr=stated.get("bgr", controller in _USUALLY_MIRRORED_AND_BGR),
    )


def _unturned(x: int, y: int, swapped: int) -> tuple[int, int]:
    return (y, x) if swapped else (x, y)


def _origin(
    memory: tuple[int, int], size: tuple[int, int], offset: tuple[int, int], madctl: int
) -> tuple[int, int]:
    """Where the offsets say that the glass lies."""
    column = memory[0] - size[0] - offset[0] if madctl & MIRROR_COLUMNS else offset[0]
    row = memory[1] - size[1] - offset[1] if madctl & MIRROR_ROWS else offset[1]
    return column, row
