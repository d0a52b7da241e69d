"""What a button can do in play. Actions below `keys.LIMIT` are the engine's keys.

Mappings are stored by these numbers.
"""

from stackwell.engine.keys import MODE_KEY
from stackwell.portable import const

PAUSE = const(16)
RETRY = const(17)
UNDO = const(18)
REDO = const(19)
RESET = const(20)
ACTIONS = const(24)

# Each group applies only in its own modes, so actions of different groups may share a gesture.
IN_PRACTICE = (UNDO, REDO, RESET)
EXTRAS = (MODE_KEY, RETRY) + IN_PRACTICE
