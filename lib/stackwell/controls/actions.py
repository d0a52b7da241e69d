"""What a button can do in play. Actions below `keys.LIMIT` are the engine's keys.

Mappings are stored by these numbers.
"""

from stackwell.portable import const

PAUSE = const(16)
RETRY = const(17)
UNDO = const(18)
REDO = const(19)
RESET = const(20)
ACTIONS = const(24)
