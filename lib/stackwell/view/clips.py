"""The animations of play. Only the clear delays the game, and the engine times that itself."""

from stackwell.gfx.timeline import Clip
from stackwell.portable import const
from stackwell.sound import effects

# Tracks that the well shows.
SWEEP = const(0)  # how far the cleared rows have gone
FALL = const(1)  # how many rows of the stack have still to fall into the gap
LOCK = const(2)  # the brightness of the piece that locked
HIGHLIGHT = const(3)  # the brightness of what the mode's mechanic points out
TRAIL = const(4)  # how far a held piece has still to go to leave the well
COUNT = const(5)  # the countdown's digit
ENDING = const(6)  # how far the end of the game has swept through the stack
BAND = const(7)  # the row that a perfect clear's band has come to
SHINE = const(8)  # the row that the light has come to, on its way up the walls
IN_THE_WELL = const(0x1FF)
# Tracks that the sides show.
HOLD = const(9)  # how far the held piece has still to slide
CALL_OUT = const(10)
LEVEL = const(11)
DANGER = const(12)  # whether the stack is high; more than WARNED while that flashes
TINT = const(13)  # whether the mode has the walls lit and the stack pale
TRACKS = const(14)
ON_THE_WALLS = const(1 << SHINE | 1 << LEVEL | 1 << DANGER | 1 << TINT)

COUNTDOWN_TICKS = const(90)
SWEPT = const(60)
FALL_ROWS = const(20)
TRAIL_STEPS = const(4)
HOLD_STEPS = const(8)
ENDED = const(20)
WARNED = const(1)
TOP = const(20)  # for BAND and SHINE, whose rows are twentieths of the well

# A call-out's value is 0 when gone, 1 when fading, 2 when in place and more while it slides in.
FADING = const(1)
IN_PLACE = const(2)

COUNTS = tuple([Clip({0: digit, 29: digit, 30: 0}, effects.COUNT) for digit in (1, 2, 3)])
WIN = Clip({0: 1, 30: ENDED}, effects.WIN)
LOSS = Clip({0: 1, 30: ENDED}, effects.GAME_OVER)

# A clear's SWEEP and FALL need so many ticks before the next piece. With fewer there are quick
# ones, and with fewer still the stack falls at once and the sweep passes over it.
CLEAR_TICKS = const(18)
QUICK_CLEAR_TICKS = const(8)
QUICK_SWEEP = Clip({0: 0, 1: 0, 7: SWEPT})
QUICK_FALL = Clip({6: FALL_ROWS, QUICK_CLEAR_TICKS: 0})

# By track: the clip for full motion, then the one for reduced.
_NONE = Clip({0: 0})
_ON = Clip({0: 1})
CLIPS = {
    SWEEP: (Clip({0: 0, 2: 0, 10: SWEPT}), Clip({0: 0, 11: 0, 12: SWEPT})),
    FALL: (Clip({10: FALL_ROWS, 18: 0}), Clip({12: FALL_ROWS, 13: 0})),
    LOCK: (Clip({0: 2, 2: 1, 5: 1, 6: 0}), _NONE),
    HIGHLIGHT: (
        Clip({0: 2, 5: 2, 6: 1, 9: 1, 10: 2, 13: 2, 14: 1, 21: 1, 22: 0}),
        _NONE,
    ),
    TRAIL: (Clip({0: TRAIL_STEPS - 1, TRAIL_STEPS - 1: 0}), _NONE),
    BAND: (Clip({12: 0, 28: TOP - 4, 29: 0}), _NONE),  # it stops short of a new piece
    SHINE: (Clip({0: 1, 19: TOP, 20: 0}), _NONE),
    HOLD: (Clip({2: HOLD_STEPS, 4: 3, 7: 0}), _NONE),
    CALL_OUT: (
        Clip({0: 14, 2: 5, 4: IN_PLACE, 80: IN_PLACE, 81: FADING, 95: FADING, 96: 0}),
        Clip({0: IN_PLACE, 95: IN_PLACE, 96: 0}),
    ),
    LEVEL: (
        Clip({20: 0, 21: 1, 35: 1, 36: 0, 43: 0, 44: 1, 70: 1, 71: 0}, effects.LEVEL),
        Clip({20: 0, 21: 1, 70: 1, 71: 0}, effects.LEVEL),
    ),
    TINT: (_ON, _ON),
    DANGER: (
        Clip({0: 2, 7: 2, 8: 1, 23: 1, 24: 2, 31: 2, 32: WARNED}, effects.DANGER),
        Clip({0: WARNED}, effects.DANGER),
    ),
}
