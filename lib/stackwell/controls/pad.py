"""A handheld's buttons, and what they mean in menus. That meaning cannot be remapped."""

from stackwell.portable import const

# A button is its name's place here. `press` is a stick pushed in. `menu` pauses in play and goes
# back in menus; `lid` only ever pauses.
NAMES = ("up", "down", "left", "right", "a", "b", "x", "y", "press", "menu", "lid")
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

NOTHING = const(255)
SELECT = A
BACK = B


def menu_roles(has_pad: bool) -> bytes:
    """For each button: UP, DOWN, LEFT, RIGHT, SELECT, BACK or NOTHING."""
    x, y = (NOTHING, BACK) if has_pad else (UP, DOWN)
    return bytes((UP, DOWN, LEFT, RIGHT, SELECT, BACK, x, y, NOTHING, BACK, NOTHING))
