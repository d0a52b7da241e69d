"""How a match went, with a rematch one press away."""

from stackwell.controls.actions import RETRY
from stackwell.controls.pad import KEY_RETRY
from stackwell.gfx.pen import END
from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.menus.new_game import start
from stackwell.profile.medals import MEDAL_NAMES
from stackwell.profile.wins import won_and_lost
from stackwell.programs.home.ladder import RUNGS, rung_of
from stackwell.programs.home.portrait import PORTRAIT_SIZE, paint_portrait
from stackwell.programs.home.replay_lines import replay_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.modes.declarations import Mode
    from stackwell.store.store import Store

    Report = tuple[str, list[list[bytes]]]  # the heading, and a label and two figures for each row

USES = ("store",)


def against_computer(ui: "Ui", store: "Store", report: "Report") -> "MatchResults | None":
    outcome = store.file_ending()
    if not outcome:
        return None
    mode, arguments = outcome.mode.name, outcome.arguments
    lines, rung = replay_lines(ui, store.files, outcome), rung_of(arguments[0])
    if outcome.won and 0 < rung < RUNGS:
        lines.insert(0, _next_line(ui, outcome.mode, [arguments[0] + 1] + arguments[1:]))
    screen = MatchResults(ui, report, lambda: start(ui.navigation, mode, arguments), lines)
    screen.rung = rung
    if any(arguments[2:3]):
        screen.standing = "HANDICAP: NOT COUNTED"
    elif arguments[0]:
        standing = "WON %d, LOST %d" % won_and_lost(ui.profile, arguments[0])
        news = (MEDAL_NAMES[outcome.medal], "BEST TIME" * (outcome.place == 1), standing)
        screen.standing = ". ".join([each for each in news if each])
    return screen


def _next_line(ui: "Ui", mode: "Mode", arguments: "list[int]") -> Item:
    def play() -> None:
        ui.profile.set_mode_option(mode.options[0].number, arguments[0])
        start(ui.navigation, mode.name, arguments)

    return Item("NEXT: " + mode.options[0].words[arguments[0]], play)


class MatchResults(MenuScreen):
    rung = 0  # whose portrait it shows
    extra_actions = (RETRY,)

    def __init__(
        self,
        ui: "Ui",
        report: "Report",
        rematch: "Callable[[], None]",
        lines: "Sequence[Item]" = (),
    ) -> None:
        heading, self._table = report
        self.standing = ""
        self._rematch = rematch
        super().__init__(
            ui, heading, [Item("REMATCH", rematch)] + list(lines) + [Item("TITLE", self.go_back)]
        )

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen = self.ui.display.pen
        height = min(len(items), 3 if pen.tall or not pen.wide else 2) * pen.row_height
        self._menu_top = self.hint_top - height
        return Menu(self.ui.display, items, self._menu_top, height, pen.canvas.width // 4, 0, True)

    def hint(self) -> str:
        return self.standing

    def press(self, button: int) -> None:
        if button == KEY_RETRY:
            self._rematch()
        else:
            super().press(button)

    def go_back(self) -> None:
        self.ui.navigation.switch(TITLE)

    def paint_heading(self) -> None:
        super().paint_heading()
        pen = self.ui.display.pen
        scale = 2 if pen.tall and pen.wide else 1
        size = PORTRAIT_SIZE * scale
        if self.rung and (pen.wide or not pen.tall):  # a narrow, tall screen's heading fills it
            paint_portrait(pen.canvas, self.rung, pen.canvas.width - self.margin - size, 1, scale)

    def paint(self) -> None:
        super().paint()
        pen, theme = self.ui.display.pen, self.ui.display.theme
        font, width = pen.note, min(pen.canvas.width - 2 * self.margin, 230)
        left = (pen.canvas.width - width) // 2
        pitch = min((self._menu_top - self.heading_height) // len(self._table), 2 * font[0] + 4)
        y = self.heading_height + 2
        for label, ours, theirs in self._table:
            if y < pen.canvas.bottom and y + pitch > pen.canvas.top:
                pen.write(label, left, y, theme.dim, font)
                pen.write(ours, left + width * 5 // 7, y, theme.accent, font, END)
                pen.write(theirs, left + width, y, theme.text, font, END)
            y += pitch
