"""What the link adds to a match. It is not recorded, and nothing is written to flash."""

from stackwell.controls.actions import PAUSE
from stackwell.controls.pad import LID
from stackwell.engine.game import COUNTDOWN, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.gfx.pen import CENTRE
from stackwell.menus.action_names import name_buttons
from stackwell.programs.versus.play import Play
from stackwell.replay.session import Session
from stackwell.versus.link.remote import LINK_LOST, NO_HOLD, THEY_LOAD, Remote
from stackwell.versus.rounds import Match
from stackwell.versus.side import match_rules
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.idle import Idle
    from stackwell.kernel.notices import Notices
    from stackwell.kernel.screen import Ui
    from stackwell.store.store import Store
    from stackwell.versus.link.connection import Connection

USES = ("store", "idle", "notices")


def start(
    ui: "Ui",
    store: "Store",
    idle: "Idle",
    notices: "Notices",
    connection: "Connection",
) -> Play:
    idle.wake()  # the other player may have been long in coming
    store.save_profile()
    remote = Remote(connection)
    rules = match_rules(lambda game: Match(game, remote, connection.terms))
    game = Game(rules, Handling(), connection.seed(), countdown=COUNTDOWN_TICKS)
    connection.our_well.watch(game.grid)
    play = Play(ui, store.files, None, Session("versus", [0], game))
    play.link = Link(play, notices, remote)
    return play


class Link:
    """`hold` is why the match stands still for the other side's sake, or NO_HOLD."""

    def __init__(self, play: Play, notices: "Notices", remote: Remote) -> None:
        self.ui = play.ui
        self._play = play
        self._notices = notices
        self.remote = remote
        self.hold = THEY_LOAD

    def shown(self) -> None:
        if self.hold:
            self.ui.sound.hold_music()
        self.remote.loaded, self.remote.paused = True, False

    def on_action(self, action: int) -> None:
        """A window that loses the focus plays on: the other player's may be beside it."""
        play = self._play
        is_meant = action == PAUSE and play.gestures.buttons_holding(PAUSE) != 1 << LID
        if is_meant and play.game.phase != OVER:
            self.remote.paused = True
            self._count_down_later()
            self.ui.navigation.open("versus.link_pause.LinkPause", self)

    def exchange(self) -> int:
        """Once a tick, whatever is on the screen. Returns the reason to stand still."""
        return self.remote.tick(self._play.match.incoming, self._play.running and not self.hold)

    def tick(self) -> bool:
        """Say whether the match is to have this tick."""
        play, hold = self._play, self.exchange()
        if not play.match.verdict and self.remote.verdict(play.match.topped_out):
            self._end_round()
        if play.game.phase == OVER:
            self.remote.report_totals(play.game.score.pieces, play.match.cancelled)
            return True
        if self.remote.connection.has_ended():
            self._notices.tell("THE OTHER PLAYER LEFT")
            self.remote.connection.close(False)
            self.ui.navigation.switch("versus.lobby.Lobby")
        elif hold != self.hold:
            self._change_hold(hold)
        elif hold:
            play.gestures.tick()
        else:
            return True
        return False

    def _end_round(self) -> None:
        """At once, even if the game stands still: the other side may leave before it goes on."""
        play = self._play
        play.match.on_tick()
        play.react()
        if self.hold or play.resume_countdown:
            self.hold, play.resume_countdown = NO_HOLD, 0
            self.ui.navigation.refresh()

    def _change_hold(self, hold: int) -> None:
        is_seen = max(hold, self.hold) > THEY_LOAD
        self.hold = hold
        if is_seen:
            self._count_down_later()
            self.ui.navigation.refresh()

    def _count_down_later(self) -> None:
        """Both sides go on together, whatever their options. Until then keys do nothing."""
        play = self._play
        if play.game.phase != COUNTDOWN and not play.match.verdict:
            play.resume_countdown = COUNTDOWN_TICKS

    def hides_wells(self) -> bool:
        return self.hold > THEY_LOAD and not self.remote.paused

    def paint(self) -> None:
        """The wells are hidden, so that neither player can plan ahead meanwhile."""
        pen, keymap = self.ui.display.pen, self.ui.profile.keymap
        canvas, theme, lost = pen.canvas, pen.theme, self.hold == LINK_LOST
        x, y = canvas.width // 2, canvas.height // 2 - 26
        self.ui.display.paint_ground()
        canvas.fill(0, y - 10, canvas.width, 72, theme.accent)
        canvas.fill(0, y - 8, canvas.width, 68, theme.panel)
        pen.write_heading(b"LINK LOST" if lost else b"PAUSED", x, y, theme.text, canvas.width - 4)
        why = b"CHECK THE CABLE" if lost else b"BY THE OTHER PLAYER"
        pen.write(why, x, y + 26, theme.text, pen.note, CENTRE)
        way_out = name_buttons(keymap, "{pause}: MENU")
        pen.write(way_out.encode(), x, y + 44, theme.dim, theme.small, CENTRE)
