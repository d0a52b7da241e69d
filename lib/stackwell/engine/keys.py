"""The inputs of a game."""

from stackwell.portable import const

LEFT = const(0)
RIGHT = const(1)
SOFT_DROP = const(2)
HARD_DROP = const(3)
# The three rotations are in order of their size in clockwise quarters.
CLOCKWISE = const(4)
HALF_TURN = const(5)
ANTICLOCKWISE = const(6)
HOLD = const(7)
COUNT = const(8)  # of the keys above, which every mode has

# Keys from COUNT to LIMIT - 1 go to the mode's mechanic.
MODE_KEY = const(8)  # the one that has a button. Players know it as Freeze, its first use
RESPAWN = const(14)  # but for these two. The piece enters again, in place of a faulty drop
TAKE_BACK = const(15)  # it undoes a rotation that was the first half of a chord
LIMIT = const(16)
