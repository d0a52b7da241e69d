"""Which board a handheld was set up for, by this release or an earlier one."""

import ast
from typing import Any

from stackwell_boards._controllers import ST7789_GAMMA, ST7789_POWER
from stackwell_host.boards import Board, board_names, load_board
from stackwell_host.install.session import DeviceError, Session, agent, call

# Values that a built-in board had in an earlier release. Add the old one when you change one.
_PICOSYSTEM_VOLTAGES = ((0xB7, b"\x14"), (0xBB, b"\x37"), (0xC6, b"\x0f"))
_EARLIER = [
    ("picopad", "HOLD_HIGH", (22, 25)),
    ("picosystem", "INIT", ST7789_POWER + ST7789_GAMMA + _PICOSYSTEM_VOLTAGES),
]


def read_settings(session: Session) -> dict[str, Any] | None:
    """The contents of the device's board module, or None if it has none that loads."""
    try:
        told = session.ask([agent(), call("board_settings")])
        return {name: ast.literal_eval(value) for name, value in told}
    except (DeviceError, ValueError, SyntaxError):
        return None


def built_in(settings: dict[str, Any]) -> Board | None:
    """The built-in board with these settings. Someone's own file may have the same name."""
    if settings.get("ID") not in board_names():
        return None
    board = load_board(settings["ID"])
    known = known_values(board)
    return board if all(value in known.get(name, ()) for name, value in settings.items()) else None


def known_values(board: Board) -> dict[str, list[Any]]:
    """What each setting of a built-in board is, and has been in earlier releases."""
    settings = (line.partition(" = ") for line in board.source().splitlines())
    known = {name: [ast.literal_eval(value)] for name, _, value in settings}
    for board_id, name, value in _EARLIER:
        if board_id == board.id:
            known[name].append(value)
    return known
