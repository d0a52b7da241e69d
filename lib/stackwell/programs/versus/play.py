"""The one screen of a match. The opponent is the computer, or a player at the end of a `link`."""

from stackwell.engine import events
from stackwell.play.ranked import RankedPlay
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.programs.versus.link import Link
    from stackwell.replay.session import Session
    from stackwell.versus.rounds import Match


class Play(RankedPlay):
    def __init__(
        self, ui: "Ui", files: "Files", recording: "bytearray | None", session: "Session"
    ) -> None:
        super().__init__(ui, files, recording, session)
        self.link: Link | None = None
        self.match: Match = session.game.mechanic  # type: ignore[assignment]
        self.rival = session.arguments[0]
        if any(session.arguments[2:3]):  # a handicap
            session.ranked = False
        session.free_mode_file()

    def cards(self) -> "list[Card]":
        return self.match.cards()

    def shown(self) -> None:
        super().shown()
        if self.link:
            self.link.shown()

    def on_action(self, action: int) -> None:
        if self.link:
            self.link.on_action(action)
        else:
            super().on_action(action)

    def tick(self) -> None:
        if not self.link or self.link.tick():
            super().tick()

    def work(self) -> bool:
        """What there is no time for is done at the start of the next tick."""
        return self.ui.frame.has_time() and self.match.opponent.work()

    def note(self, happened: int, has_fault: bool) -> None:
        if happened & events.NEW_ROUND:
            self.save_in = 1

    def save_in_play(self) -> None:
        """Between rounds. Then paint the emptied wells, and count down."""
        if not self.link:
            self.drop_theme()  # the save needs the view's room, and the refresh builds it again
            super().save_in_play()
        self.resume_countdown = COUNTDOWN_TICKS
        self.ui.navigation.refresh()

    def draw(self) -> bool:
        return not (self.link and self.link.hides_wells()) and self.view.draw()

    def paint(self) -> None:
        if self.link and self.link.hides_wells():
            self.link.paint()
        else:
            super().paint()

    def show_results(self) -> None:
        from stackwell.programs.versus.figures import report_of

        remote = self.link.remote if self.link else None
        report = report_of(self.match, remote.totals() if remote else None)
        if remote:
            remote.connection.count(self.game.won)
            self.ui.navigation.switch("home.link_results.LinkResults", report, remote)
        else:
            self.ui.navigation.switch("home.match_results.against_computer", report)
