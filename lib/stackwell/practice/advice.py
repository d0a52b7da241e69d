"""The shortest keys for each placement, in words for the screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.finesse import Finesse

_WORDS = {
    "<": b"DAS L",  # keep it down until the wall
    ">": b"DAS R",
    "l": b"LEFT",
    "r": b"RIGHT",
    "c": b"ROT R",
    "a": b"ROT L",
    ".": b"DROP",
}

# In the order of finesse.FEWEST.
_KEYS = (
    "< <r l . r rr >l >",
    "c< <c <rc lc c rc rrc >lc >c",
    "<cc <rcc lcc cc rcc rrcc >lcc >cc",
    "<a <ra la a ra rra >la >a a>",
    "< <r l . r rr >l >",
    "<a <c la a c rc >la >a >c",
    "< <r l . r >l >",
    "c< <a <c la a c rc >a >c c>",
    "< <r ll l . r rr >l >",
)
_SPELLED = {keys: tuple([_WORDS[key] for key in keys]) for row in _KEYS for keys in row.split()}
_ADVICE = [tuple([_SPELLED[keys] for keys in row.split()]) for row in _KEYS]
del _WORDS, _KEYS, _SPELLED  # to spare the heap


def shortest_keys(finesse: "Finesse") -> "tuple[bytes, ...]":
    """One to four words for the latest fault. Allocates nothing."""
    return _ADVICE[finesse.latest // 10][finesse.latest % 10]
