"""How a game ended: some notes, and then its whole replay file.

It is written as the game ends, and deleted once the result is among the records. Its
reader is in `store.filing`, as a game that ends has no room to spare for that.
"""

from stackwell.formats.envelope import ENDING, counted, wrap
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.profile.profile import Ending, Parts

MAX_SIZE = const(9000)


def pack_notes(facts: "Sequence[int]", totals: "Sequence[int]", splits: "Sequence[int]") -> bytes:
    """The facts are: whether it was ranked, and was a paused race; its clear delay, or -1 if the
    mode fixes that; the computer's level in a match; its finesse, as a history has it; and the
    latest part of its input that lies in flash, which the replay here leaves out."""
    return counted("i", facts) + counted("I", totals) + counted("I", splits)


def write_ending(ending: "Ending") -> "Parts":
    return wrap(ENDING, ending[0], *ending[1])
