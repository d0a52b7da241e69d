"""How a match went, with a rematch one press away."""

from stackwell.gfx.pen import END
from stackwell.menus.menu import Item
from stackwell.menus.new_game import start
from stackwell.menus.wording import clock
from stackwell.profile.medals import MEDAL_NAMES
from stackwell.profile.wins import won_and_lost
from stackwell.programs.home.ceremony import BEST, LOST, WON, Story
from stackwell.programs.home.ladder import RUNGS, rung_of
from stackwell.programs.home.portrait import paint_portrait
from stackwell.programs.home.replay_lines import replay_lines
from stackwell.programs.home.story_screen import StoryScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode
    from stackwell.store.store import Store

    # Whether it was won, the heading, its time, the opponent's name, and rows of two figures.
    Report = tuple[bool, str, int, str, list[tuple[str, str, str]]]

USES = ("store",)


def against_computer(ui: "Ui", store: "Store", report: "Report") -> "MatchResults | None":
    outcome = store.file_ending()
    if not outcome:
        return None
    mode, arguments = outcome.mode.name, outcome.arguments
    story, rung, next_line = story_of(report), rung_of(arguments[0]), None
    story.medal = outcome.medal
    if outcome.place == 1 and outcome.old_best:
        story.ending = BEST
    if rung:
        story.paint_rival = lambda x, y, scale: paint_portrait(ui.display.canvas, rung, x, y, scale)
    if outcome.won and 0 < rung < RUNGS:
        next_line = _next_line(ui, outcome.mode, [arguments[0] + 1] + arguments[1:])
    replay = replay_lines(ui, store.files, outcome)
    screen = MatchResults(
        ui, report, story, lambda: start(ui.navigation, mode, arguments), next_line, replay
    )
    if any(arguments[2:3]):
        screen.standing = "HANDICAP: NOT COUNTED"
    elif arguments[0]:
        screen.standing = "WON %d, LOST %d" % won_and_lost(ui.profile, arguments[0])
        news = (MEDAL_NAMES[outcome.medal], "BEST TIME" * (outcome.place == 1))
        screen.news = ", ".join([each for each in news if each])
    return screen


def story_of(report: "Report") -> Story:
    won, _, ticks, name, _ = report
    return Story(WON if won else LOST, 0, "VS " + name, ticks, clock)


def _next_line(ui: "Ui", mode: "Mode", arguments: "list[int]") -> Item:
    def play() -> None:
        ui.profile.set_mode_option(mode.options[0].number, arguments[0])
        start(ui.navigation, mode.name, arguments)

    return Item("NEXT: " + mode.options[0].words[arguments[0]], play)


class MatchResults(StoryScreen):
    """The first page has the player's figures. The second sets the opponent's beside them."""

    def __init__(
        self,
        ui: "Ui",
        report: "Report",
        story: Story,
        rematch: "Callable[[], None]",
        next_line: "Item | None" = None,
        replay: "Sequence[Item]" = (),
    ) -> None:
        _, heading, _, name, rows = report
        self.standing = self.news = ""
        self.highlights: list[tuple[str, str]] = [(label, ours) for label, ours, _ in rows]
        if not ui.display.pen.wide:
            self.highlights[0] = "APM", rows[0][1]
        self._table = [("", "YOU", name)] + rows
        super().__init__(ui, heading, story, Item("REMATCH", rematch), next_line, replay)

    def lines(self) -> "Sequence[str]":
        return self.standing, self.news

    def paint_page(self, top: int) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        font, width = pen.note, min(pen.canvas.width - 2 * self.margin, 230)
        left = (pen.canvas.width - width) // 2
        pitch = min((self.menu.top - top) // len(self._table), 3 * font[0])
        y = top + (pitch - font[0]) // 2
        for label, ours, theirs in self._table:
            if y < pen.canvas.bottom and y + pitch > pen.canvas.top:
                pen.write(label.encode(), left, y, theme.dim, font)
                pen.write(ours.encode(), left + width * 5 // 7, y, theme.accent, font, END)
                pen.write(theirs.encode(), left + width, y, theme.text, font, END, 1, width // 4)
            y += pitch
