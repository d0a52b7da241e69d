"""What the menus call each action, in the order that they list them."""

from stackwell.controls.actions import PAUSE, REDO, RESET, RETRY, UNDO
from stackwell.controls.gestures import LONG
from stackwell.controls.pad import NOTHING
from stackwell.engine import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap

ACTION_NAMES = (
    (keys.LEFT, "LEFT"),
    (keys.RIGHT, "RIGHT"),
    (keys.SOFT_DROP, "SOFT DROP"),
    (keys.HARD_DROP, "HARD DROP"),
    (keys.CLOCKWISE, "ROTATE RIGHT"),
    (keys.ANTICLOCKWISE, "ROTATE LEFT"),
    (keys.HALF_TURN, "ROTATE 180"),
    (keys.HOLD, "HOLD"),
    (PAUSE, "PAUSE"),
)
EXTRA_NAMES = (
    (RETRY, "RETRY"),
    (keys.MODE_KEY, "FREEZE"),
    (UNDO, "UNDO"),
    (REDO, "REDO"),
    (RESET, "RESET"),
)


def gesture_of(keymap: "Keymap", action: int) -> str:
    """In words. With no gesture of its own, retry is a plain pause that is kept down."""
    gesture, pause = keymap.gestures[action], keymap.gestures[PAUSE]
    if action == RETRY and gesture == NOTHING and not pause & LONG:
        gesture = pause | LONG
    return keymap.describe(gesture)
