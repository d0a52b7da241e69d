"""LEARN's screens, for `tools.screens`."""

from collections.abc import Iterator
from typing import Any

from stackwell.engine import keys


def learn_screens(handheld: Any) -> Iterator[str]:
    """From the title and back to it. It yields each screen's name while that is shown."""
    handheld.choose("LEARN", "CONTROLS", "ROTATE IT")
    yield "lesson"
    handheld.pause()
    handheld.choose("SHOW ME")
    handheld.ticks(25)
    yield "demonstration"
    handheld.pause()
    handheld.choose("BACK")
    handheld.click("b")
    handheld.choose("PUZZLES", "NEXT")
    for _ in range(2):
        handheld.do(keys.RIGHT, keys.RIGHT, keys.HARD_DROP)
        handheld.ticks(30)
    handheld.pause()
    handheld.choose("BACK")
    yield "puzzle-map"
    handheld.click("b")
    handheld.choose("WEAK SPOTS")
    yield "weak-spots"
    handheld.click("b")
    handheld.click("b")
