"""The menu of a paused replay, and its statistics."""

from stackwell.controls import pad
from stackwell.engine.game import OVER
from stackwell.menus.menu import Item, MenuScreen
from stackwell.menus.overlay import Overlay
from stackwell.menus.statistics import clears, speed_and_finesse
from stackwell.menus.wording import clock
from stackwell.programs.watch.seeker import NEXT_FAULT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Figures
    from stackwell.programs.watch.replay import Watch


class ReplayMenu(Overlay):
    def __init__(self, ui: "Ui", watch: "Watch") -> None:
        self._watch = watch
        game = watch.game
        items = [Item("RESUME", self._resume)]
        if game.rules.width == 10 and len(game.rules.shapes) == 7 and game.phase != OVER:
            items.append(Item("PRACTISE HERE", self._practise))
        if watch.seeker.finesse.applies:
            items.append(Item("NEXT FAULT", lambda: self._go_to(NEXT_FAULT)))
        items += [
            Item("TO THE START", lambda: self._go_to(0)),
            Item("STATISTICS", lambda: ui.navigation.open("watch.menus.Statistics", watch)),
            Item("REPLAYS", lambda: ui.navigation.switch_over_title("home.replays.Replays")),
        ]
        super().__init__(ui, "PIECE %d" % (game.score.pieces + 1), items)

    def _resume(self) -> None:
        self._watch.paused = False
        self.go_back()

    def _go_to(self, target: int) -> None:
        self._watch.go_to(target)
        if not self.ui.navigation.is_switching():
            self.go_back()

    def _practise(self) -> None:
        from stackwell.practice.position import drill_from

        drill = drill_from(self._watch.game, self._watch.replay.mode)
        self.ui.navigation.switch("practice.start.start", drill.text(), drill.cells)


class Statistics(MenuScreen):
    """Of the game as far as it has been played. B goes back to it."""

    def __init__(self, ui: "Ui", watch: "Watch") -> None:
        self._is_at_end = watch.playback.finished
        hint = "{select} LEAVES, {back} GOES BACK" if self._is_at_end else "{back} GOES BACK"
        items = [Item(label, None, hint, str(value)) for label, value in _figures(watch)]
        super().__init__(ui, "STATISTICS", items)

    def press(self, button: int) -> None:
        if self._is_at_end and self.ui.profile.keymap.menu_roles[button] == pad.SELECT:
            self.ui.navigation.switch_over_title("home.replays.Replays")
        else:
            super().press(button)


def _figures(watch: "Watch") -> "Figures":
    game, finesse = watch.game, watch.seeker.finesse
    score = game.score
    figures: Figures = [
        ("TIME", clock(game.ticks)),
        ("SCORE", score.total),
        ("LINES", score.lines),
        ("PIECES", score.pieces),
    ]
    figures += speed_and_finesse(game, finesse.counts, finesse.applies)
    if finesse.applies:
        figures.append(("FAULTS", finesse.faults))
    return figures + clears(game) + watch.results()
