"""Finds wiring that cannot work, before it becomes a black screen on the bench."""

from typing import TYPE_CHECKING

from stackwell_host import rp2040
from stackwell_host.boards.glass import SWAP_AXES
from stackwell_host.boards.values import MEMORY
from stackwell_host.errors import UserError

if TYPE_CHECKING:
    from stackwell_host.boards import Board

_PLAYABLE = (("up", "down", "left", "right", "a", "b"), ("a", "b", "x", "y"))
_SENT_BY_THE_DRIVER = {
    0x01: "reset",
    0x10: "sleep",
    0x11: "wake-up",
    0x20: "inversion (see INVERT)",
    0x21: "inversion (see INVERT)",
    0x29: "display on",
    0x36: "orientation (see MADCTL)",
    0x3A: "pixel format",
}


def check(board: "Board") -> None:
    _check_duplicates(board)
    _check_spi(board)
    _check_link(board)
    _check_sound(board)
    _check_battery(board)
    _check_stick(board)
    _check_keyboard(board)
    _check_buttons(board)
    _check_init(board)
    _check_window(board)
    _check_glass(board)


def _check_duplicates(board: "Board") -> None:
    taken: dict[int, str] = {}
    for use, pin in board.pins():
        if pin in taken:
            raise UserError(f"GP{pin} is both {taken[pin]} and {use}; give each its own pin")
        taken[pin] = use


def _check_spi(board: "Board") -> None:
    signals = {"SCK": board.sck, "MOSI": board.mosi, "MISO": board.miso}
    wired = {role: pin for role, pin in signals.items() if pin is not None}
    other = 1 - board.spi
    for role, pin in wired.items():
        legal = rp2040.spi_pins(board.spi, role)
        if pin in legal:
            continue
        mend = "use " + " or ".join(f"GP{choice}" for choice in legal)
        if all(it in rp2040.spi_pins(other, its_role) for its_role, it in wired.items()):
            mend = f"set SPI = {other}"
        raise UserError(f"SPI {board.spi} cannot use GP{pin} as {role}; {mend}")


def _check_link(board: "Board") -> None:
    if board.link and rp2040.uart_of(*board.link) is None:
        pairs = ", ".join(f"({tx}, {tx + 1})" for tx in rp2040.UART_TX_PINS)
        raise UserError(f"LINK is {board.link}, which is not a UART's TX and RX; use {pairs}")


def _check_sound(board: "Board") -> None:
    backlight = board.backlight if board.backlight_hz else None
    if board.buzzer is None and board.buzzer_right is not None:
        raise UserError("BUZZER_RIGHT is a second speaker; name the first in BUZZER")
    for buzzer in (board.buzzer, board.buzzer_right):
        if buzzer is None or backlight is None:
            continue
        shared = rp2040.pwm_slice(buzzer)
        if shared == rp2040.pwm_slice(backlight):
            raise UserError(
                f"BUZZER on GP{buzzer} and BACKLIGHT on GP{backlight} share PWM slice {shared}, "
                "which has one frequency; move the buzzer to another pin,"
                " or give up dimming with BACKLIGHT_HZ = None"
            )
    if board.i2s and board.i2s[1] != board.i2s[0] + 1:
        sck, ws, _ = board.i2s
        raise UserError(f"I2S ws is GP{ws}, but it must be the pin after sck; use GP{sck + 1}")


def _check_battery(board: "Board") -> None:
    if board.battery is None:
        return
    pin, _, _, empty_mv, full_mv = board.battery
    if pin not in rp2040.ADC_PINS:
        raise UserError(f"BATTERY is on GP{pin}, which has no ADC; use one of GP26 to GP29")
    if empty_mv >= full_mv:
        raise UserError(f"BATTERY is empty at {empty_mv} mV and full at {full_mv}; raise full_mv")


def _check_stick(board: "Board") -> None:
    for pin in board.stick or ():
        if pin not in rp2040.ADC_PINS:
            raise UserError(f"STICK is on GP{pin}, which has no ADC; use two of GP26 to GP29")


def _check_keyboard(board: "Board") -> None:
    if board.keyboard is None:
        if board.keys:
            raise UserError("KEYS needs a keyboard; add KEYBOARD = (sda, scl)")
    elif rp2040.i2c_of(*board.keyboard) is None:
        raise UserError(
            f"KEYBOARD is {board.keyboard}, which is not an I2C block's SDA and SCL;"
            " use an even pin and the next"
        )
    elif board.stick:
        raise UserError("a board can have KEYBOARD or STICK, but not both; remove one")
    named: dict[int, str] = {}
    for name, code in board.keys.items():
        if named.setdefault(code, name) != name:
            raise UserError(f"KEYS has one key for {named[code]} and {name}; give each its own")


def _check_buttons(board: "Board") -> None:
    present = board.button_names
    for name in board.buttons:
        if present.count(name) > 1:
            source = "STICK" if board.stick else "KEYS"
            raise UserError(f"{source} and BUTTONS both give {name}; take it out of BUTTONS")
    missing = [[name for name in names if name not in present] for names in _PLAYABLE]
    missing.sort(key=len)
    if missing[0]:
        raise UserError(
            f"BUTTONS lacks {', '.join(missing[0])}; the game needs "
            + ", or else ".join(" ".join(names) for names in _PLAYABLE)
        )
    for name in board.labels:
        if name not in present:
            raise UserError(f"LABELS names {name!r}, which is not in BUTTONS; remove the label")


def _check_init(board: "Board") -> None:
    for command, _ in board.init:
        if command in _SENT_BY_THE_DRIVER:
            raise UserError(
                f"INIT holds command 0x{command:02X}, but the driver sends "
                f"{_SENT_BY_THE_DRIVER[command]} itself; remove it"
            )


def _check_window(board: "Board") -> None:
    columns, rows = MEMORY[board.controller]
    across, down = (rows, columns) if board.madctl & SWAP_AXES else (columns, rows)
    for names, end, limit in (
        ("X_OFFSET + WIDTH", board.x_offset + board.width, across),
        ("Y_OFFSET + HEIGHT", board.y_offset + board.height, down),
    ):
        if end > limit:
            raise UserError(
                f"{names} is {end}, outside the {board.controller}'s memory, which is "
                f"{across}x{down} with MADCTL 0x{board.madctl:02X}; "
                "lower them, or swap the axes with MADCTL's bit 0x20"
            )


def _check_glass(board: "Board") -> None:
    glass = board.glass
    most = MEMORY[board.controller]
    for start, length, memory, limit in zip(
        glass.origin, glass.size, glass.memory, most, strict=True
    ):
        if not 0 <= start < start + length <= memory <= limit:
            raise UserError(
                f"GLASS of size {glass.size} at {glass.origin} lies outside the "
                f"{board.controller}'s memory; mend its size, origin, memory or turn"
            )
