"""What the window and the web page know of the running game, beyond its pixels.

The page runs this file on MicroPython, beside the firmware. A handheld never has it.
"""

from stackwell.controls.actions import REDO, RESET, RETRY, UNDO
from stackwell.engine.keys import MODE_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from stackwell.kernel.shell import Shell

    Place = Literal["title", "menus", "play"]

_EXTRAS = {MODE_KEY: "freeze", RETRY: "retry", UNDO: "undo", REDO: "redo", RESET: "reset"}


def place(shell: "Shell") -> "Place":
    """Whether keys now play a game or work a menu."""
    screen = shell.screen
    if getattr(screen, "gestures", None) or getattr(screen, "_gestures", None):
        return "play"
    return "title" if type(screen).__name__ == "Title" else "menus"


def extras(shell: "Shell") -> "list[str]":
    """Of the actions that only some screens have, those that act now."""
    return [_EXTRAS[action] for action in getattr(shell.screen, "extra_actions", ())]
