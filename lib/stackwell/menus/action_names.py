"""Puts the names of buttons into a text. No screen names a button in any other way."""

from stackwell.controls import pad
from stackwell.controls.actions import PAUSE, RETRY
from stackwell.controls.gestures import LONG
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap

# The roles in menus, and then the actions of play by their numbers.
_WORDS = (
    "{up}{down}{menu_left}{menu_right}{select}{back}{value_down}"
    "{left}{right}{soft_drop}{hard_drop}{rotate_right}{rotate_180}{rotate_left}{hold}{freeze}"
    "{-}{-}{-}{-}{-}{-}{-}{pause}{retry}{undo}{redo}{reset}"
)
_ROLES = const(7)


def name_buttons(keymap: "Keymap", text: str) -> str:
    """ "{select}: MORE" becomes "A: MORE", or on a keyboard "ENTER: MORE". It allocates.

    An action that has no button is named "-". Any other word in braces stays as it is.
    """
    for part in text.split("{")[1:]:
        word = part[: part.find("}")]
        braced = "{%s}" % word
        at = _WORDS.find(braced)  # splitting them would take 4 ms
        if at >= 0:
            gesture, frontend = _gesture(keymap, _WORDS.count("{", 0, at)), keymap.frontend
            name = frontend.name(keymap, word, gesture) if frontend else keymap.describe(gesture)
            text = text.replace(braced, name)
    return text


def gesture_of(keymap: "Keymap", action: int) -> int:
    """With no gesture of its own, retry is a plain pause that is kept down."""
    gesture, pause = keymap.gestures[action], keymap.gestures[PAUSE]
    is_kept_pause = action == RETRY and gesture == pad.NOTHING and not pause & LONG
    return pause | LONG if is_kept_pause else gesture


def _gesture(keymap: "Keymap", word: int) -> int:
    if word >= _ROLES:
        return gesture_of(keymap, word - _ROLES)
    if keymap.has_pad:
        return (pad.UP, pad.DOWN, pad.LEFT, pad.RIGHT, pad.A, pad.B, pad.LEFT)[word]
    return (pad.X, pad.Y, pad.Y, pad.X, pad.A, pad.B, pad.A | LONG)[word]
