"""What the menus call each action, in the order that they list them."""

from stackwell.controls.actions import PAUSE, REDO, RESET, RETRY, UNDO
from stackwell.engine import keys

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
