"""Watching a replay."""

from stackwell.controls import pad
from stackwell.engine.game import OVER
from stackwell.formats import replay_file
from stackwell.portable import const
from stackwell.replay.playback import Playback
from stackwell.view.clips import CALL_OUT
from stackwell.widgets.game_screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.kernel.themes import Themes
    from stackwell.replay.replay import Replay

USES = ("store", "themes")

_LABELS = ((b"REPLAY",), (b"REPLAY", b"2X"), (b"REPLAY", b"4X"))
_PAUSED = (b"REPLAY", b"PAUSED")
_CUT = (b"REPLAY", b"ENDS", b"EARLY")
_ENDED = (b"REPLAY", b"ENDED")
_LINGER_TICKS = const(90)


def open_replay(ui: "Ui", store: "Store", themes: "Themes", name: str) -> "Watch | None":
    replay = store.load((name, replay_file.MAX_SIZE, "REPLAY"), replay_file.unpack)
    return Watch(ui, themes, replay) if replay else None


class Watch(GameScreen):
    """A or the pause button pauses, left and right change the speed, and B leaves."""

    def __init__(self, ui: "Ui", themes: "Themes", replay: "Replay") -> None:
        self._playback = Playback(replay)
        game = self._playback.game
        super().__init__(ui, themes, game, self._playback.mode_file.cards(game))
        self.finished = False  # and has stood at its end for a moment
        self._cut = replay.cut
        self._speed = 0  # as a power of two
        self._paused = False
        self._lingered = 0

    def build_view(self) -> None:
        super().build_view()
        self._relabel()

    def press(self, button: int) -> None:
        ui = self.ui
        role = ui.profile.keymap.menu_roles[button]
        if button == pad.B or button == pad.MENU or (self.finished and role == pad.SELECT):
            ui.navigation.switch_over_title("home.replays.Replays")
            return
        if button == pad.LID:
            self._paused = True
        elif role == pad.SELECT or role == pad.BACK:
            self._paused = not self._paused
        elif role == pad.RIGHT or role == pad.UP:
            self._speed = min(self._speed + 1, len(_LABELS) - 1)
        elif role == pad.LEFT or role == pad.DOWN:
            self._speed = max(self._speed - 1, 0)
        if self._paused:
            ui.sound.hold_music()
        else:
            ui.sound.resume_music()
        self._relabel()

    def tick(self) -> None:
        if not self.running or self._paused or self.finished:
            return
        if self._playback.finished:
            self._linger()
        else:
            for _ in range(1 << self._speed):
                self._advance()

    def _advance(self) -> None:
        game, view, playback = self.game, self.view, self._playback
        view.tick()
        ticked = playback.finished
        while not ticked:
            ticked = playback.step()
            if ticked and not game.ticks:
                view.count_down(game.delay)
            if game.events:
                view.react()

    def _linger(self) -> None:
        self.view.tick()
        if not self._lingered:
            self.ui.sound.stop_music()
            self._relabel()
        self._lingered += 1
        if self._lingered == _LINGER_TICKS:
            self.finished = self.allows_idle = True

    def _relabel(self) -> None:
        self.allows_idle = self._paused or self.finished
        if self.game.phase == OVER:  # the banner says so, and a label would be drawn over it
            return
        self.view.timeline.stop(CALL_OUT)  # it would hide the label, for as long as a pause lasts
        if self._playback.finished:
            self.view.set_label(_CUT if self._cut else _ENDED)
        else:
            self.view.set_label(_PAUSED if self._paused else _LABELS[self._speed])
