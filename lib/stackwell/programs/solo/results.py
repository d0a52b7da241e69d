"""How a game went, with a retry one press away."""

from stackwell.gfx.pen import CENTRE, END
from stackwell.kernel.navigation import TITLE
from stackwell.modes.declarations import TICKS
from stackwell.widgets.menu import Item, Menu, MenuScreen
from stackwell.widgets.new_game import start
from stackwell.widgets.wording import clock, headline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.programs.solo.ending import Outcome


USES = ("store",)


class Results(MenuScreen):
    def __init__(self, ui: "Ui", store: "Store", outcome: "Outcome") -> None:
        mode, game, place = outcome.session.mode, outcome.session.game, outcome.place
        table = outcome.table
        if table and table.is_race() and not game.won:
            table = None  # an unfinished race has no time to show
        self._store = store
        self.outcome = outcome
        self._headline = (
            headline(table, outcome.result) if table else str(game.score.total)
        ).encode()
        self._standing = b"NEW BEST" if place == 1 else b"RANK %d" % place if place else b""
        self._figures = _figures(outcome, bool(table and abs(table.rank[0]) == TICKS))
        items = [Item("RETRY", lambda: start(ui.navigation, mode)), Item("TITLE", self.go_back)]
        if place:
            items.insert(1, Item("", lambda: ui.navigation.open("solo.initials.Initials", outcome)))
        super().__init__(ui, mode.upper(), items)

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen = self.ui.display.pen
        height = (len(items) if pen.tall else 2) * pen.row_height
        top = pen.canvas.height - height - (2 if pen.tall else 1)
        return Menu(self.ui.display, items, top, height, pen.canvas.width // 4, centred=True)

    def enter(self) -> None:
        super().enter()
        if self.outcome.place:
            self.menu.items[1].label = "INITIALS: " + self.ui.profile.initials

    def shown(self) -> None:
        self._store.save_profile()  # if there was no memory for that beside the game

    def go_back(self) -> None:
        self.ui.navigation.switch(TITLE)

    def paint(self) -> None:
        super().paint()
        pen, theme = self.ui.display.pen, self.ui.display.theme
        width = pen.canvas.width
        scale, y = (3, 44) if pen.tall else (2, 22)
        pen.write(self._headline, width // 2, y, theme.accent, theme.large, CENTRE, scale)
        standing_y = 19 if pen.tall else 8
        pen.write(self._standing, width - self.margin, standing_y, theme.accent, pen.note, END)
        self._paint_figures(y + 10 * scale + (8 if pen.tall else 4))

    def _paint_figures(self, top: int) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        font = pen.note
        pitch = 15 if pen.tall else 9
        gutter = 8 if pen.wide else 4
        column = min(pen.canvas.width // 2 - self.margin, 120)
        first = max(0, (pen.canvas.top - top) // pitch)
        for i in range(2 * first, min(len(self._figures), 2 * first + 6)):
            label, value = self._figures[i]
            y = top + i // 2 * pitch
            left = pen.canvas.width // 2 + (gutter if i & 1 else -column)
            right = left + column - gutter
            if y < pen.canvas.bottom:
                pen.write(label, left, y, theme.dim, font)
                value_font = pen.fitting(value, font, right - left - pen.width(label, font) - 3)
                pen.write(value, right, y + font[0] - value_font[0], theme.text, value_font, END)


def _figures(outcome: "Outcome", timed: bool) -> "list[tuple[bytes, bytes]]":
    """Label and value, for two columns read across."""
    game = outcome.session.game
    score = game.score
    hundredths = score.pieces * 6000 // max(game.ticks, 1)
    figures: list[tuple[str, object]] = [
        ("SCORE", score.total) if timed else ("TIME", clock(game.ticks)),
        ("PIECES/S", "%d.%02d" % divmod(hundredths, 100)),
        ("LINES", score.lines),
        ("LEVEL", score.level) if game.rules.first_level_up else ("PIECES", score.pieces),
        ("SINGLES", score.clears[0]),
        ("DOUBLES", score.clears[1]),
        ("TRIPLES", score.clears[2]),
        ("QUADS", score.clears[3]),
    ]
    figures += outcome.session.mode_file.results(game)
    if outcome.shows_finesse:
        figures.append(("FINESSE", outcome.session.faults))
    return [(label.encode(), str(value).encode()) for label, value in figures]
