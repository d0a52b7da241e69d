"""The modes, one file each. docs/adding-a-mode.md says what such a file holds."""

from stackwell import transient_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from stackwell.engine.game import Game
    from stackwell.engine.rules import Rules
    from stackwell.modes.declarations import Mode
    from stackwell.modes.shared.gauges import Gauge

    # Caption, value, and one of `gfx.number_formats` or else a gauge.
    Card = tuple[bytes, Callable[[], int], bytes | Gauge]
    Figures = list[tuple[str, object]]  # label and value
    Progress = tuple[int, Callable[[], int]]  # the goal, and how much of it is done

    class ModeFile(Protocol):
        MODE: Mode
        rules: Callable[..., Rules]  # from the values of its options, in their order
        cards: Callable[[Game], list[Card]]  # right lower, right upper, left lower, left upper
        results: Callable[[Game], Figures]  # beside those that every mode has
        progress: Callable[..., Progress]  # only in a race; from the game and the options


def load(name: str) -> "ModeFile":
    return __import__(transient_name("modes." + name), None, None, ("MODE",))
