"""Builds Practice for a drill, loading only the code that this drill needs."""

from stackwell.engine.handling import Handling
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.kernel import memory
from stackwell.modes import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.practice.drill import Drill
    from stackwell.programs.practice.play import Practice

USES = ("store", "recording", "hardware")

_ROWS = (b"", b"SINGLE", b"DOUBLE", b"TRIPLE")
_MODULES = "replay.snapshot practice.rewind practice.advice play.controlled_screen"


def start(
    ui: "Ui",
    store: "Store",
    recording: bytearray,
    hardware: "Hardware",
    drill: "Drill",
) -> "Practice":
    store.save_profile()  # here, as the smallest heap has no room for that beside the menus
    options = ui.profile.options
    shuffled = bool(options["practice.shuffle"]) and drill.goal == "targets"
    # Done from within the game's constructor, these would overflow the 8 KB stack.
    mode_file = load(drill.mode)
    shapes_of(STANDARD)
    memory.load(_MODULES)
    memory.load("practice.goals" if drill.goal else "")
    memory.load("practice.targets" if drill.solution else "")
    memory.load("practice.shuffle" if shuffled else "")
    from stackwell.practice.rewind import RewindableGame
    from stackwell.programs.practice.play import Practice

    gravity = bool(options["practice.gravity"])
    game = RewindableGame(
        drill, Handling(), hardware.new_seed(), recording, gravity=gravity, shuffled=shuffled
    )
    cards = mode_file.cards(game)[:4]
    return Practice(ui, game, cards, drill.name, _goal_words(drill.goal, drill.count))


def _goal_words(goal: str, count: int) -> "tuple[bytes, ...]":
    """Three lines of eight letters at most."""
    if not goal:
        return ()
    number = b"%d " % count if count > 1 else b""
    plural = b"S" if count > 1 else b""
    words = {
        "lines": (b"CLEAR", b"%d LINE" % count + plural),
        "spin": (b"T-SPIN", _ROWS[count & 3]),
        "perfect": (b"PERFECT", number + b"CLEAR" + plural),
        "combo": (b"CLEAR %d" % count, b"IN A ROW"),
        "split": (b"%d ROWS" % count, b"APART"),
        "gold": (number + b"GOLD", b"SQUARE" + plural),
        "silver": (number + b"SILVER", b"SQUARE" + plural),
        "targets": (b"BUILD", b"OPENER"),
    }
    return (b"GOAL:",) + words[goal]
