"""The ways into Practice: with a drill, or from its save."""

from stackwell.engine.handling import Handling
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.formats.envelope import Damaged, Newer
from stackwell.kernel import memory
from stackwell.kernel.files import PRACTICE
from stackwell.modes import load
from stackwell.practice import save_file
from stackwell.practice.drill import from_text
from stackwell.practice.rewind import RewindableGame
from stackwell.programs.practice.play import Practice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.envelope import Bytes
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.profile.profile import Parts
    from stackwell.store.store import Store

USES = ("store", "recording", "hardware")

_FILE = (PRACTICE, save_file.MAX_SIZE, "PRACTICE")
_ROWS = (b"", b"SINGLE", b"DOUBLE", b"TRIPLE")


def start(
    ui: "Ui",
    store: "Store",
    recording: bytearray,
    hardware: "Hardware",
    drill: str,
    cells: bytes = b"",
) -> Practice:
    """`drill` is a `Drill.text`. `cells` take the place of its field."""
    options = ui.profile.options
    settings = (hardware.new_seed(), options["practice.gravity"], options["practice.shuffle"])
    practice = _screen(ui, store, _new_game(recording, drill, settings, cells))
    store.files.write(PRACTICE, *practice.suspend())
    return practice


def resume(
    ui: "Ui", store: "Store", recording: bytearray, _: "Hardware", parts: "Parts" = (), do: int = 0
) -> "Practice | None":
    """From the file, or from the `parts` of a suspended game. `do` is an action to start with."""

    def decode(data: "Bytes") -> "tuple[RewindableGame, tuple[int, ...]]":
        try:
            saved = save_file.Saved(data)
            game = _new_game(recording, saved.drill, saved.settings)
            saved.restore(game)
        except Newer:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, ImportError):
            raise Damaged("it is no game that can be played")
        return game, saved.counts

    if parts:
        found = decode(b"".join([bytes(part) for part in parts]))
    elif not (found := store.files.load(_FILE, decode)):  # type: ignore[assignment]
        return None
    practice = _screen(ui, store, found[0])
    practice.tries, practice.successes, is_counted, practice.finesse.faults = found[1]
    practice.is_counted, practice.action_on_return = bool(is_counted), do
    return practice


def _new_game(
    recording: bytearray, text: str, settings: "tuple[int, ...]", cells: bytes = b""
) -> RewindableGame:
    drill = from_text(text, cells)
    seed, gravity, shuffled = settings
    # Done from within the game's constructor, these would overflow the 8 KB stack.
    load(drill.mode)
    shapes_of(STANDARD)
    for name, is_needed in (("goals", drill.goal), ("targets", drill.solution)):
        if is_needed:
            memory.load("practice." + name)
    return RewindableGame(
        drill, Handling(), seed, recording, gravity=bool(gravity), shuffled=bool(shuffled)
    )


def _screen(ui: "Ui", store: "Store", game: RewindableGame) -> Practice:
    ui.profile.set_option("practised_last", 1)
    store.save_profile()  # now, as there is no room for that beside the view
    return Practice(ui, store.files, game, _goal_words(game.goal, game.count))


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
        "quad": (b"MAKE", b"%d QUAD" % count + plural),
        "b2b": (b"BACK TO", b"BACK"),
        "dig": (b"DIG OUT", b"%d ROW" % count + plural),
        "clean": (b"%d WITH" % count, b"NO HOLE"),
        "flat": (b"LAY %d" % count, b"FLAT"),
        "targets": (b"BUILD", b"OPENER"),
    }
    return (b"GOAL:",) + words[goal]
