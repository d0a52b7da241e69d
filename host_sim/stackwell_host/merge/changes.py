"""Says in a few words what a merge has changed."""

from stackwell.formats import envelope
from stackwell_host.merge.kinds import JOINED, kind_by_name

_NOUNS = {
    envelope.GAME: "saved game",
    envelope.REPLAY: "replay",
    envelope.BOARD: "board",
    envelope.HISTORY: "history file",
}


def count(number: int, noun: str) -> str:
    return "%d %s%s" % (number, noun, "" if number == 1 else "s")


def describe(names: "list[str]") -> str:
    """Such as "records, 1 saved game, 2 replays"."""
    kinds = [kind_by_name(name) for name in names]
    words = sorted([JOINED[kind][0].partition(".")[0] for kind in kinds if kind in JOINED])
    nouns = [_NOUNS.get(kind, "other file") for kind in kinds if kind not in JOINED]
    return ", ".join(words + [count(nouns.count(noun), noun) for noun in sorted(set(nouns))])
