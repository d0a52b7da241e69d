"""The five placements with the most finesse faults, and the drill that deals those most often."""

from stackwell.gfx.pen import END
from stackwell.gfx.theme import PIECES
from stackwell.menus.menu import Item, MenuScreen
from stackwell.portable import const
from stackwell.practice.advice import shortest_keys
from stackwell.practice.placements import all_placements, cells_of, kind_of
from stackwell.store.learning import faults_of, save_learning, weakness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.files import Files
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui

USES = ("files", "hardware")

_SHOWN = const(5)
_DEALT = const(20)
_PER_WEAKNESS = const(8)  # against 1 for a placement with none
_MOST_WEAKNESS = const(64)  # or one bad habit would crowd out the rest
_NONE_YET = (b"NO WEAK SPOTS KNOWN", b"YOUR FINESSE FAULTS FROM", b"EVERY GAME WILL SHOW HERE")


def deal(weaknesses: "dict[int, int]", random: "Callable[[], int]") -> "list[int]":
    """Placements, the weakest most often, but none twice in a row."""
    weights = [
        (each, 1 + _PER_WEAKNESS * min(weaknesses[each], _MOST_WEAKNESS))
        for each in sorted(weaknesses)
    ]
    dealt: list[int] = []
    while len(dealt) < _DEALT:
        others = [pair for pair in weights if not dealt or pair[0] != dealt[-1]]
        roll = random() % sum([weight for _, weight in others])
        for each, weight in others:
            roll -= weight
            if roll < 0:
                dealt.append(each)
                break
    return dealt


class WeakSpots(MenuScreen):
    """After a drill, `clean` of its `pieces` were right the first time."""

    def __init__(
        self, ui: "Ui", files: "Files", hardware: "Hardware", clean: int = 0, pieces: int = 0
    ) -> None:
        save_learning(files, ui.profile)
        counts = faults_of(files, ui.profile)
        self._hardware = hardware
        self._weaknesses = weak = {each: weakness(counts, each) for each in all_placements()}
        worst = sorted([(-weak[each], each) for each in weak if weak[each]])[:_SHOWN]
        self._rows = [
            (each, b", ".join(shortest_keys(each)), b"%d" % counts[2 * each]) for _, each in worst
        ]
        hint = "DAS: KEEP IT DOWN TO THE WALL" if worst else ""
        value = "%d/%d CLEAN" % (clean, pieces) if pieces else "%d PIECES" % _DEALT
        super().__init__(ui, "WEAK SPOTS", [Item("DRILL", self._drill, hint, value)])

    def _drill(self) -> None:
        placements = deal(self._weaknesses, self._hardware.new_seed)
        self.ui.navigation.switch("practice.start_lesson.finesse", placements)

    def paint(self) -> None:
        super().paint()
        pen, theme = self.ui.display.pen, self.ui.display.theme
        top = self.heading_height + self.menu.row_height + 2
        pitch = (self.hint_top - top) // _SHOWN
        for at, text in enumerate(() if self._rows else _NONE_YET):
            y = top + (at + 1) * pitch
            pen.write(text, pen.canvas.width // 2, y, theme.dim if at else theme.text, pen.note, 1)
        for at, row in enumerate(self._rows):
            y = top + at * pitch
            if y < pen.canvas.bottom and y + pitch > pen.canvas.top:
                self._paint_row(row, y, pitch)

    def _paint_row(self, row: "tuple[int, bytes, bytes]", y: int, height: int) -> None:
        """The piece on the floor of a small well, its shortest keys, and its count of faults."""
        placement, words, faults = row
        pen, theme = self.ui.display.pen, self.ui.display.theme
        canvas = pen.canvas
        size, floor = min((height - 2) // 4, canvas.width // 42), y + height - 2
        left, right = self.margin + 1, canvas.width - self.margin
        canvas.fill(left - 1, floor - 2 * size, 10 * size + 2, 2 * size + 1, theme.dim)
        canvas.fill(left, floor - 2 * size, 10 * size, 2 * size, theme.panel)
        for column in range(0, 10, 2):  # stripes, to count the columns by
            canvas.fill(left + column * size, floor - 2 * size, size, 2 * size, theme.line)
        colour = theme.colours[PIECES + kind_of(placement) - 1]
        for cell in cells_of(placement):
            x, up = placement % 10 + (cell & 3), (cell >> 2) + 1
            canvas.fill(left + x * size, floor - up * size, size, size, colour)
        left += 11 * size + 2
        y = floor - size - pen.note[0] // 2 - 1
        pen.write(faults, right, y, theme.dim, pen.note, END)
        room = right - left - pen.width(faults, pen.note) - 3
        if pen.width(words, theme.small) > room:  # only three or four words can be so long
            cut = words.rfind(b" ", 0, len(words) // 2 + 4)
            pen.write(words[:cut], left, floor - 14, theme.text, theme.small, room=room)
            words, y = words[cut + 1 :], floor - 6
        pen.write(words, left, y, theme.text, pen.note, room=room)
