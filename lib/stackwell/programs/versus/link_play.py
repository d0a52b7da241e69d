"""A match over the link. It is not recorded, and nothing is written to flash until it is over."""

from stackwell.controls.actions import PAUSE
from stackwell.controls.pad import LID
from stackwell.engine import events, keys
from stackwell.engine.game import COUNTDOWN, OVER, Game
from stackwell.engine.handling import Handling
from stackwell.gfx.pen import CENTRE
from stackwell.play.controlled_screen import PlayerControlledScreen
from stackwell.portable import const
from stackwell.versus.link.remote import LINK_LOST, THEY_LOAD, Remote
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.idle import Idle
    from stackwell.kernel.notices import Notices
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.versus.link.connection import Connection
    from stackwell.versus.rounds import Match

USES = ("store", "idle", "notices", "recording")

_GAME_OVER_TICKS = const(120)


def start(
    ui: "Ui",
    store: "Store",
    idle: "Idle",
    notices: "Notices",
    recording: bytearray,
    connection: "Connection",
) -> "LinkPlay":
    idle.wake()  # the other player may have been long in coming
    store.save_profile()
    from stackwell.versus.rounds import Match
    from stackwell.versus.side import match_rules

    remote = Remote(connection)
    rules = match_rules(lambda game: Match(game, remote, connection.rounds))
    game = Game(rules, Handling(), connection.seed(), countdown=COUNTDOWN_TICKS)
    connection.our_well.watch(game.grid)
    play = LinkPlay(ui, notices, game, remote)
    play.spare = memoryview(recording)
    return play


class LinkPlay(PlayerControlledScreen):
    """`hold` is why it stands still for the other side's sake, or NO_HOLD."""

    def __init__(self, ui: "Ui", notices: "Notices", game: Game, remote: Remote) -> None:
        self._match: Match = game.mechanic  # type: ignore[assignment]
        super().__init__(ui, game, self._match.cards())
        self._notices = notices
        self.remote = remote
        self.hold = THEY_LOAD
        self._ticks_over = 0

    def shown(self) -> None:
        super().shown()
        if self.hold:
            self.ui.sound.hold_music()
        if self.running:
            self.remote.loaded, self.remote.paused = True, False

    def on_press(self, action: int) -> None:
        game = self.game
        if game.phase == OVER:
            return
        if action < keys.LIMIT:
            game.press(action)
            if game.events:
                self.view.react()
        # A window that loses the focus plays on: the other player's may be beside it.
        elif action == PAUSE and self.gestures.buttons_holding(PAUSE) != 1 << LID:
            self.remote.paused = True
            self._count_down_later()
            self.ui.navigation.open("versus.link_pause.LinkPause", self)

    def on_release(self, action: int) -> None:
        if action < keys.LIMIT:
            self.game.release(action)

    def tick_link(self) -> int:
        return self.remote.tick(self._match.incoming, self.running and not self.hold)

    def tick(self) -> None:
        hold, game = self.tick_link(), self.game
        if game.phase == OVER:
            self._tick_game_over()
        elif self.remote.connection.has_ended():
            self._notices.tell("THE OTHER PLAYER LEFT")
            self.remote.connection.close(False)
            self.ui.navigation.switch("versus.lobby.Lobby")
        elif hold != self.hold:
            self._change_hold(hold)
        elif hold:
            self.gestures.tick()
        elif self.tick_controls():
            self.view.tick()
            game.tick()
            if not game.ticks:
                self.view.count_down(game.delay)
            happened = game.events
            if happened:
                self.view.react()
                if happened & events.NEW_ROUND:
                    self.next_round()

    def _change_hold(self, hold: int) -> None:
        is_seen = max(hold, self.hold) > THEY_LOAD
        self.hold = hold
        if is_seen:
            self._count_down_later()
            self.ui.navigation.refresh()

    def _count_down_later(self) -> None:
        """Both sides go on together, whatever their options. Until then keys do nothing."""
        if self.game.phase != COUNTDOWN and not self._match.verdict:
            self.resume_countdown = COUNTDOWN_TICKS

    def _tick_game_over(self) -> None:
        self.view.tick()
        self.remote.report_totals(self.game.score.pieces, self._match.cancelled)
        self._ticks_over += 1
        if self._ticks_over == _GAME_OVER_TICKS:
            self.ui.navigation.switch("versus.link_results.LinkResults", self.game, self.remote)

    def draw(self) -> bool:
        return self.view.draw() if self.hold <= THEY_LOAD else False

    def paint(self) -> None:
        if self.hold > THEY_LOAD and not self.remote.paused:
            self._paint_hold()
        else:
            super().paint()

    def _paint_hold(self) -> None:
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
        way_out = keymap.describe(keymap.gestures[PAUSE]) + ": MENU"
        pen.write(way_out.encode(), x, y + 44, theme.dim, theme.small, CENTRE)
