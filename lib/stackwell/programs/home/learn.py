"""LEARN: the chapters with their stars, and the ways to the puzzles and the finesse drill."""

from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.practice.course import IN_A_CHAPTER, LESSONS, PUZZLES, read_line
from stackwell.store.learning import save_learning, stars_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui

USES = ("files", "hardware")

_CHAPTERS = (
    ("CONTROLS", "FROM A FIRST LINE TO A QUAD"),
    ("STACKING", "BUILD FLAT, WITH NO HOLES"),
    ("DIGGING", "GET OUT OF TROUBLE"),
    ("FINESSE", "THE FEWEST PRESSES"),
    ("SPINS", "UP TO THE T-SPIN TRIPLE"),
    ("MASTERY", "OPENERS AND PERFECT CLEARS"),
)


def starter(ui: "Ui", number: int) -> "Callable[[], None]":
    return lambda: ui.navigation.switch("practice.start_lesson.lesson", number)


def first_to_do(stars: "Sequence[int]", start: int, count: int) -> int:
    """The first that is not solved or, once all are, the first with the fewest stars."""
    own = list(stars[start : start + count])
    return start + own.index(min(own))


class _Tight(MenuScreen):
    """Its lines close up so that all are in sight, as far as the font allows."""

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, top = self.ui.display.pen, self.heading_height
        height = self.hint_top - top
        row_height = min(pen.row_height, max(height // len(items), pen.body[0] + 3))
        return Menu(self.ui.display, items, top, height, self.margin, row_height)


class Learn(_Tight):
    def __init__(self, ui: "Ui", files: "Files", hardware: "Hardware") -> None:
        save_learning(files, ui.profile)
        stars = stars_of(files, ui.profile)
        number = first_to_do(stars, 0, LESSONS)
        name = read_line(hardware.open_course(), number)[0]
        place = "%d-%d" % (number // IN_A_CHAPTER + 1, number % IN_A_CHAPTER + 1)
        items = [Item("NEXT LESSON", starter(ui, number), name, place)]
        for at, (label, hint) in enumerate(_CHAPTERS):
            first = at * IN_A_CHAPTER
            earned = "%d/%d *" % (sum(stars[first : first + IN_A_CHAPTER]), 3 * IN_A_CHAPTER)
            opener = self._opener("home.learn.Chapter", first_to_do(stars, first, IN_A_CHAPTER))
            items.append(Item(label, opener, hint, earned))
        unsolved = bytes(stars[LESSONS : LESSONS + PUZZLES]).count(b"\0")
        solved = "%d/%d" % (PUZZLES - unsolved, PUZZLES)
        to_map = self._opener("home.puzzle_map.PuzzleMap", first_to_do(stars, LESSONS, PUZZLES))
        items += [
            Item("PUZZLES", to_map, "CLEARS, SPINS, COMBOS, DIGS", solved),
            Item(
                "WEAK SPOTS", self._opener("home.weak_spots.WeakSpots"), "DRILL YOUR FINESSE FAULTS"
            ),
        ]
        super().__init__(ui, "LEARN", items)

    def _opener(self, name: str, *arguments: int) -> "Callable[[], None]":
        return lambda: self.ui.navigation.open(name, *arguments)


class Chapter(_Tight):
    """The one that holds that lesson."""

    def __init__(self, ui: "Ui", files: "Files", hardware: "Hardware", lesson: int) -> None:
        stars, first = stars_of(files, ui.profile), lesson - lesson % IN_A_CHAPTER
        heading, hint = _CHAPTERS[lesson // IN_A_CHAPTER]
        items = []
        for number in range(first, first + IN_A_CHAPTER):
            name = read_line(hardware.open_course(), number)[0]
            items.append(Item(name, starter(ui, number), hint, "*" * stars[number]))
        super().__init__(ui, heading, items)
        self.menu.move_to(lesson - first)
