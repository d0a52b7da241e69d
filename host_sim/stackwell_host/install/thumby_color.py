"""Keeps a Thumby Color's own firmware and menu safe, as the game is installed under them."""

from stackwell_host.boards import Board
from stackwell_host.errors import UserError
from stackwell_host.install.device import Firmware

BOARD = "thumby_color"
MACHINE = "Thumby Color"  # in the name that the maker's firmware gives the board
_GET_FIRMWARE = "install the maker's current firmware, as its manual describes"


def is_running(firmware: Firmware) -> bool:
    return MACHINE in firmware.machine


def check(firmware: Firmware, board: Board) -> None:
    """Any other board's install would take the place of the menu."""
    if is_running(firmware) and not board.launcher:
        raise UserError(f"this is a Thumby Color, not a {board.name}; give --board {BOARD}")
    if board.launcher and not is_running(firmware):
        raise UserError(
            f"{board.name} runs the game from its maker's menu, and this is {firmware};"
            f" check --port, or {_GET_FIRMWARE}"
        )


def refuse_firmware_change(board: Board, firmware: Firmware | None = None) -> None:
    """The official MicroPython keeps its files where the maker's does, and would erase them."""
    if board.launcher or (firmware and is_running(firmware)):
        raise UserError(
            "Stackwell never replaces a Thumby Color's firmware, as its games and saves would be"
            f" lost; switch it on as usual and try again, or {_GET_FIRMWARE}"
        )
