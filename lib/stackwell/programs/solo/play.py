"""A game with one well. A race also shows its pace."""

from stackwell.gfx.number_formats import PLAIN
from stackwell.play.ranked import RankedPlay
from stackwell.profile.profile import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.programs.solo.prompts import Prompts
    from stackwell.replay.session import Session


class Play(RankedPlay):
    def __init__(self, ui: "Ui", files: "Files", recording: bytearray, session: "Session") -> None:
        super().__init__(ui, files, recording, session)
        self._prompts: Prompts | None = None
        self.used = 0  # a bit for each action, while there are prompts
        self._pace = None
        if hasattr(session.mode_file, "progress"):
            from stackwell.programs.solo.pace import Pace

            self._pace = Pace(session, ui.profile.best_run)

    def cards(self) -> "list[Card]":
        cards = self.session.mode_file.cards(self.game)
        if self._pace:
            self._pace.show_gap(cards)
        if self.ui.profile.options["finesse"] and self.finesse.applies:
            cards[4:] = [(b"FAULTS", lambda: self.finesse.faults, PLAIN)]
        return cards

    def enter(self) -> None:
        super().enter()
        mechanic = self.game.mechanic
        if not self.ui.profile.totals[GAMES] or (mechanic and mechanic.KEYS):
            from stackwell.programs.solo.prompts import Prompts

            self._prompts = Prompts(self)
            self._on_press = self._prompts.on_press

    def rename_buttons(self) -> None:
        if self._prompts:
            self._prompts.name_buttons()

    def covered(self) -> None:
        """The pause menu needs the room that the prompts take."""
        super().covered()
        self._prompts = None
        self._on_press = self.gestures.on_press = self.on_press

    def note(self, happened: int, has_fault: bool) -> None:
        if self._prompts:
            self._prompts.update()
        if self._pace:
            self._pace.note()

    def after_tick(self) -> None:
        if self._prompts:
            self._prompts.tick()
        if self._pace:
            self._pace.note()
        super().after_tick()

    def show_results(self) -> None:
        from stackwell.programs.solo.figures import figures_of

        self.ui.navigation.switch("home.results.show", figures_of(self.session, self.finesse))
