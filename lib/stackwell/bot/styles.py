"""The fighter's styles of play, as data. `tactics` says what the numbers in a row mean.

A style is four rows: for building; for digging, while it has a hole; for surviving, once its stack
and its incoming rows pass its level's safe height; and, if it has one, for while a combo runs.
Replays rely on every number, so a released style never changes.
"""

from stackwell.bot.tactics import SHAFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    Costs = tuple[int, ...]
    Style = tuple[Costs, Costs, Costs, Costs]

# fmt: off
# It keeps no column open, and takes a hole rather than build a tower.
_SURVIVE = (
    0,  308, 51, 21, 0, 56,  2, 60, 83, 73,  65, 71, 213, 178,
    0, 0, 0,  0, 0, 0,  143, -23, 53, 91, 0, 0,  -28, 93, 108,
)

# Stays low, and clears lines as they come.
DIGS = (
    (0,  395, 24, 25, 0, 38,  29, 75, 126, 35,  23, 37, 221, 27,
     0, 0, 0,  0, 0, 0,  146, -38, -96, 26, 0, 0,  -48, 8, 62),
    (0,  585, 49, 16, 0, 43,  23, 78, 123, 40,  65, 72, 159, 85,
     0, 0, 0,  0, 0, 0,  110, -34, -100, -86, 0, 0,  -2, 46, 48),
    _SURVIVE, (),
)

# Stacks nine columns, and waits for the I.
QUADS = (
    (1,  890, 0, -20, 111, 30,  20, 86, 149, 55,  28, -4, 145, 66,
     0, 0, 0,  0, 0, 0,  67, 220, 298, -398, 0, 0,  131, 148, 43),
    (SHAFT,  387, 52, 4, 8, 31,  -2, 46, 74, 29,  50, 46, 145, 42,
     9, -6, -18,  31, -17, 62,  34, -7, -4, -110, -176, -339,  35, 272, 39),
    _SURVIVE, (),
)

# Builds slots for T-spin doubles, and seldom waits for a quad.
SPINS = (
    (SHAFT,  1649, 19, 5, 56, 85,  7, 90, 142, 48,  64, 61, 218, 71,
     207, 187, -46,  -243, -146, 38,  132, 12, 49, -39, 38, -712,  -92, 83, 175),
    (SHAFT,  503, 68, 5, 15, 27,  6, 61, 99, 42,  61, 98, 214, 48,
     -15, 31, -10,  -80, -37, 83,  20, 11, 50, -105, -179, -568,  24, 269, 96),
    _SURVIVE, (),
)

# Stacks seven columns, and then clears a line with every piece.
COMBOS = (
    (3,  471, 62, 10, 151, 21,  13, 83, 144, 84,  49, 21, 179, 7,
     0, 0, 0,  0, 0, 0,  313, 1068, 1003, 1111, 0, 0,  20, 5, -42),
    (3,  647, 41, -10, 116, 18,  36, 101, 129, 68,  71, 75, 149, 87,
     0, 0, 0,  0, 0, 0,  287, 830, 1039, 689, 0, 0,  189, 135, 38),
    (0,  270, 52, 22, 0, 1,  20, 90, 132, 97,  70, 112, 244, 173,
     0, 0, 0,  0, 0, 0,  48, -214, -95, -99, 0, 0,  -65, 87, 107),
    (0,  438, 48, 9, 0, -14,  33, 96, 173, 65,  46, 131, 420, 78,
     0, 0, 0,  0, 0, 0,  -797, -447, -296, -429, 0, 0,  26, 53, 41),
)

# That of levels 1 to 5. It can build itself into a corner.
CPU = (
    (SHAFT,  753, 7, -14, 43, 24,  9, 55, 80, 17,  24, 27, 130, 50,
     80, 50, -61,  -117, -64, 45,  103, 99, 196, -426, -43, -800,  104, 67, 65),
    (SHAFT,  250, 28, -1, 10, 31,  9, 25, 36, 27,  29, 76, 197, 46,
     4, 8, -16,  -40, -31, 57,  0, -10, -4, -130, -156, -427,  33, 124, 33),
    (SHAFT,  231, 26, 21, 23, 30,  5, 20, 62, 10,  15, 20, 131, 14,
     7, 9, 14,  -7, -20, 22,  -8, -48, -59, -151, -74, -374,  -16, -1, -10),
    (),
)

# Quads and T-spins, whichever comes.
ALL_ROUND = (CPU[0], CPU[1], _SURVIVE, ())
# fmt: on
