"""What a game reports, as bits of one integer so that reporting allocates nothing."""

from stackwell.portable import const

SHIFTED = const(0x001)
ROTATED = const(0x002)
FELL = const(0x004)
SOFT_DROPPED = const(0x008)
MOVES = const(0x00F)  # those above, which change only the piece
SPAWNED = const(0x010)
HELD = const(0x020)
HARD_DROPPED = const(0x040)
LOCKED = const(0x080)
MECHANIC = const(0x100)  # the mode's mechanic has something to show
CLEARED = const(0x200)
LEVELLED = const(0x400)
ENDED = const(0x800)
OWN = const(0x1000)  # this bit and the next three are the mechanic's; set MECHANIC too
NEW_ROUND = const(0x10000)  # the well has been emptied, and a piece enters on the next tick
