"""The computer's levels: five that stored matches may name, and then the ladder's twelve rungs.

Replays rely on the computer's every move, so a released level never changes.
"""

from stackwell.bot.styles import ALL_ROUND, COMBOS, CPU, DIGS, QUADS, SPINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.bot.styles import Style

    Level = tuple[Style, int, int, int, int, int]

# From level 1: its style, slices of thought a tick, the fewest ticks before a piece's
# first key, ticks from key to key, the most by which it misjudges a place, and its safe height.
LEVELS: "tuple[Level, ...]" = (
    (CPU, 1, 70, 12, 650, 13),
    (CPU, 1, 40, 7, 380, 13),
    (CPU, 2, 27, 5, 210, 13),
    (CPU, 3, 0, 3, 70, 13),
    (CPU, 3, 0, 1, 0, 13),
    (DIGS, 1, 90, 13, 2100, 16),  # PIP
    (QUADS, 1, 62, 11, 780, 19),  # BRUNO
    (DIGS, 2, 45, 8, 1000, 15),  # MOLLY
    (COMBOS, 2, 32, 7, 430, 16),  # HOPS
    (DIGS, 2, 24, 5, 425, 15),  # BROCK
    (SPINS, 2, 22, 5, 262, 15),  # TWIRL
    (QUADS, 3, 24, 4, 0, 12),  # TUSK
    (COMBOS, 3, 17, 2, 0, 12),  # RIPPLE
    (SPINS, 3, 19, 2, 0, 13),  # VIXEN
    (QUADS, 3, 19, 1, 0, 12),  # BOLT
    (SPINS, 3, 13, 1, 0, 13),  # HOOT
    (ALL_ROUND, 3, 0, 1, 0, 14),  # EMBER
)
