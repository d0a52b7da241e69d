"""The ways into a lesson, a puzzle and the finesse drill."""

from stackwell.engine.handling import Handling
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.kernel import memory
from stackwell.modes import load
from stackwell.practice import course
from stackwell.programs.practice.program import FOR_A_LESSON, FOR_FINESSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Screen, Ui
    from stackwell.store.store import Store

USES = ("store", "recording", "hardware")


def lesson(
    ui: "Ui", store: "Store", recording: bytearray, hardware: "Hardware", number: int
) -> "Screen":
    _prepare(store, FOR_A_LESSON)
    from stackwell.practice.lesson import Lesson
    from stackwell.practice.rewind import RewindableGame
    from stackwell.programs.practice.lesson_play import LessonPlay

    found = Lesson(course.read_line(hardware.open_course(), number))
    has_gravity = bool(found.flags & course.GRAVITY)
    game = RewindableGame(found, Handling(), number, recording, gravity=has_gravity)
    return LessonPlay(ui, store.files, game, found, number)


def finesse(
    ui: "Ui", store: "Store", _: bytearray, hardware: "Hardware", placements: "list[int]"
) -> "Screen":
    _prepare(store, FOR_FINESSE)
    from stackwell.programs.practice.finesse_drill import FinesseDrill

    return FinesseDrill(ui, store.files, placements)


def _prepare(store: "Store", modules: str) -> None:
    store.save_profile()  # now, as there is no room for that beside the view
    # One by one: from within a constructor or an import, these would overflow the 8 KB stack.
    load("marathon")
    shapes_of(STANDARD)
    for name in modules.split():
        memory.keep(name, memory.ALWAYS)  # the next lesson then finds them loaded
