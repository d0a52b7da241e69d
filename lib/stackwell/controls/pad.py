"""A handheld's buttons, and what they mean in menus. That meaning cannot be remapped."""

from stackwell.portable import const

# A button is its name's place here. `press` is a stick pushed in. `menu` pauses in play and goes
# back in menus; `lid` only ever pauses. A `key_` is a computer's key, which the simulator and the
# browser wire up: it has one action, whatever the mapping.
NAMES = (
    "up", "down", "left", "right", "a", "b", "x", "y", "press", "menu", "lid",
    "key_left", "key_right", "key_soft_drop", "key_hard_drop",
    "key_rotate_right", "key_rotate_180", "key_rotate_left", "key_hold", "key_freeze",
    "key_retry", "key_undo", "key_redo", "key_reset", "key_up", "key_select", "key_back",
)  # fmt: skip
UP = const(0)
DOWN = const(1)
LEFT = const(2)
RIGHT = const(3)
A = const(4)
B = const(5)
X = const(6)
Y = const(7)
PRESS = const(8)
MENU = const(9)
LID = const(10)
FIRST_KEY = const(11)
KEY_RETRY = const(20)

NOTHING = const(255)
SELECT = A
BACK = B


def menu_roles(has_pad: bool) -> bytes:
    """For each button: UP, DOWN, LEFT, RIGHT, SELECT, BACK or NOTHING."""
    x, y = (NOTHING, BACK) if has_pad else (UP, DOWN)
    buttons = (UP, DOWN, LEFT, RIGHT, SELECT, BACK, x, y, NOTHING, BACK, NOTHING)
    return bytes(buttons + (LEFT, RIGHT, DOWN) + (NOTHING,) * 10 + (UP, SELECT, BACK))
