"""All that can be practised, by name: what is built in, and the player's own boards."""

from collections.abc import Iterable
from typing import NamedTuple

from stackwell.practice.course import LESSONS
from stackwell.practice.drill import Drill
from stackwell.practice.drills import DRILLS
from stackwell_host.course import lessons


class Entry(NamedTuple):
    name: str
    kind: str  # lesson, puzzle, drill, opener or board
    drill: Drill


def entries(boards: Iterable[Drill]) -> list[Entry]:
    """A board that is named like something built in gets a star, as on the handheld."""
    found = [_entry(lesson, number) for number, lesson in enumerate(lessons())]
    found += [Entry(d.name, "opener" if d.goal == "targets" else "drill", d) for d in DRILLS]
    taken = {entry.name for entry in found}
    return found + [Entry(d.name + " *" * (d.name in taken), "board", d) for d in boards]


def _entry(drill: Drill, number: int) -> Entry:
    """A tip's places for buttons are filled with the names of their actions."""
    drill.hint = drill.hint.replace("/", " / ").translate(str.maketrans("_", " ", "{}")).upper()
    return Entry(drill.name, "lesson" if number < LESSONS else "puzzle", drill)
