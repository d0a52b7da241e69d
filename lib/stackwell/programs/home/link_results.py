"""The results of a match over the link, which stays up for a rematch."""

from stackwell.programs.home.match_results import MatchResults, story_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.idle import Idle
    from stackwell.kernel.screen import Ui
    from stackwell.programs.home.match_results import Report
    from stackwell.versus.link.remote import Remote

USES = ("idle",)


class LinkResults(MatchResults):
    def __init__(self, ui: "Ui", idle: "Idle", report: "Report", remote: "Remote") -> None:
        super().__init__(ui, report, story_of(report), self._ask_for_rematch)
        self._idle = idle
        self._remote = remote
        self._wants_rematch = False
        self.standing = "MATCHES: YOU %d, THEM %d" % remote.connection.tally

    def _ask_for_rematch(self) -> None:
        self._wants_rematch = True

    def go_back(self) -> None:
        self._remote.connection.close()
        super().go_back()

    def tick(self) -> None:
        super().tick()
        self.listen()

    def listen(self) -> None:
        self._remote.tick(0)
        connection = self._remote.connection
        if connection.said_goodbye:
            news = "THEY HAVE LEFT"
        elif connection.invited:
            news = "THEY WANT A REMATCH"
        else:
            news = "CHECK THE CABLE" if self._wants_rematch else ""
        # They have to hear how this match ended before we call for the next.
        is_settled = connection.is_acknowledged() or connection.invited or connection.said_goodbye
        if self._wants_rematch and is_settled:
            connection.close(False)
            self.ui.navigation.switch("versus.lobby.Lobby", connection.tally)
        elif news != self.news:
            self._idle.wake()
            self.news = news
            self.refresh_lines()
