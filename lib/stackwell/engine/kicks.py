"""Where a rotation may move a piece's box, in the order tried. x is right and y is up.

A table is indexed [clockwise quarters - 1][state before the rotation]; states are 0, R, 2, L.
Everything here is a constant tuple, which MicroPython builds when it compiles.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tests = tuple[tuple[int, int], ...]
    Table = tuple[tuple[Tests, ...], ...]

_INTO_R = ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2))
_OUT_OF_R = ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2))
_INTO_L = ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2))
_OUT_OF_L = ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2))

_I_0R_L2 = ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2))
_I_R0_2L = ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2))
_I_R2_0L = ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1))
_I_2R_L0 = ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1))

_HALF_TURNS = (
    ((0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)),
    ((0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)),
    ((0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)),
    ((0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)),
)

_SMALL_BOX: "Table" = (
    (_INTO_R, _OUT_OF_R, _INTO_L, _OUT_OF_L),
    _HALF_TURNS,
    (_INTO_L, _OUT_OF_R, _INTO_R, _OUT_OF_L),
)
_LARGE_BOX: "Table" = (
    (_I_0R_L2, _I_R2_0L, _I_R0_2L, _I_2R_L0),
    _HALF_TURNS,
    (_I_R2_0L, _I_R0_2L, _I_2R_L0, _I_0R_L2),
)

_IN_PLACE: "tuple[Tests, ...]" = (((0, 0),),) * 4
_NEVER: "tuple[Tests, ...]" = ((),) * 4

# A rotation system is a table for each size of box from 2 to 4.
SRS = (_SMALL_BOX, _SMALL_BOX, _LARGE_BOX)
NO_KICKS = ((_IN_PLACE, _IN_PLACE, _IN_PLACE),) * 3
QUARTERS_ONLY = ((_IN_PLACE, _NEVER, _IN_PLACE),) * 3
