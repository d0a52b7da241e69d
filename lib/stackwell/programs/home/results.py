"""How a game went, with a retry one press away."""

from stackwell.menus.medal import against_best, medal_and_next
from stackwell.menus.menu import Item, write_row
from stackwell.menus.new_game import program_of, start
from stackwell.menus.wording import in_table_words
from stackwell.modes.declarations import SCORE
from stackwell.programs.home.ceremony import BEST, FINISHED, LOST, Story
from stackwell.programs.home.replay_lines import replay_lines
from stackwell.programs.home.story_screen import StoryScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.modes import Figures
    from stackwell.store.filing import Outcome
    from stackwell.store.store import Store


USES = ("store",)

_HEADLINES = ("", "SCORE", "TIME", "LINES", "GRADE")  # by what the table ranks first
_VERDICTS = {LOST: "GAME OVER", FINISHED: "FINISHED", BEST: "* NEW BEST *"}


class Results(StoryScreen):
    """The first few `figures` are on the first page, and the rest on the next."""

    def __init__(
        self, ui: "Ui", outcome: "Outcome", figures: "Figures", replay: "list[Item]"
    ) -> None:
        self.outcome = outcome
        story, label = _story(outcome)
        place = outcome.place
        standing = ": RANK %d" % place if place else ""
        if place == 1 and story.ending != BEST:
            standing = ": NEW BEST"
        self._lines = [label + standing + ", PAUSED" * outcome.result.paused] + _gaps(outcome)
        self.figures = [(name, str(value)) for name, value in figures if name != label]
        self.highlights = self.figures
        initials = Item("", self._enter_initials) if place else None
        retry = Item("RETRY", self._retry)
        super().__init__(ui, _VERDICTS[story.ending], story, retry, initials, replay)

        pen = ui.display.pen
        upright = pen.body is not pen.note and pen.tall  # it has room for one large column
        self._font, self._columns = (pen.body, 1) if upright else (pen.note, 2)
        self._row = self._font[0] + (6 if pen.tall else 2)
        self._on_a_page = self._columns * ((self.menu.top - self.heading_height - 4) // self._row)
        self.pages = 1 - (self.cards - len(self.figures)) // self._on_a_page

    def lines(self) -> "Sequence[str]":
        return self._lines

    def enter(self) -> None:
        super().enter()
        if self.outcome.place:
            self.menu.items[1].label = "INITIALS: " + self.ui.profile.initials
        mode = self.outcome.mode.name
        if self.ui.display.theme.is_light():  # another leaves no room for a game beside these
            self.ui.navigation.preload(program_of(mode), "modes." + mode)

    def _retry(self) -> None:
        start(self.ui.navigation, self.outcome.mode.name, self.outcome.arguments)

    def _enter_initials(self) -> None:
        self.ui.navigation.open("home.initials.Initials", self.outcome)

    def paint_page(self, top: int) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        canvas, font, columns = pen.canvas, self._font, self._columns
        gutter = 12 if pen.wide else 6
        whole = min(canvas.width - self.margin, 280) + gutter
        left, step = (canvas.width - whole + gutter) // 2, whole // columns
        first = self.cards + (self.page - 1) * self._on_a_page
        for i, (name, value) in enumerate(self.figures[first : first + self._on_a_page]):
            y = top + i // columns * self._row
            if y < canvas.bottom and y + font[0] > canvas.top:
                box = (left + i % columns * step, y, step - gutter, font[0])
                write_row(pen, name.encode(), value.encode(), box, font, (theme.dim, theme.text))


def _story(outcome: "Outcome") -> "tuple[Story, str]":
    """With the name of its figure. A first result that is a loss has beaten nothing."""
    table, medal = outcome.table, outcome.medal
    ending = FINISHED if outcome.won else LOST
    if outcome.place == 1 and (outcome.won or outcome.old_best or medal):
        ending = BEST
    name = table.name if table else outcome.mode.name.upper()
    if not table or (table.is_race() and not outcome.won):  # an unfinished race has no time
        return Story(ending, medal, name, outcome.result.score, str), _HEADLINES[SCORE]
    figure = outcome.result.value(table.rank[0])
    story = Story(ending, medal, name, figure, lambda value: in_table_words(table, value))
    return story, _HEADLINES[min(abs(table.rank[0]), len(_HEADLINES) - 1)]


def _gaps(outcome: "Outcome") -> "list[str]":
    """To the player's best, and to the next medal."""
    table, result, best = outcome.table, outcome.result, outcome.old_best
    if not (table and outcome.ranks):
        return []
    return [against_best(table, result, best) if best else "", medal_and_next(table, result)]


def show(ui: "Ui", store: "Store", figures: "Figures") -> "Results | None":
    outcome = store.file_ending()
    if not outcome:
        return None
    return Results(ui, outcome, figures, replay_lines(ui, store.files, outcome))
