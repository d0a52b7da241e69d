"""Watching a replay."""

from stackwell.controls import pad
from stackwell.engine.game import OVER
from stackwell.portable import const
from stackwell.replay.playback import Playback
from stackwell.view.clips import CALL_OUT
from stackwell.widgets.game_screen import GameScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.formats.replay_file import Replay
    from stackwell.ui.shell import Shell

_LABELS = ((b"REPLAY",), (b"REPLAY", b"2X"), (b"REPLAY", b"4X"))
_PAUSED = (b"REPLAY", b"PAUSED")
_CUT = (b"REPLAY", b"ENDS", b"EARLY")
_ENDED = (b"REPLAY", b"ENDED")
_LINGER_TICKS = const(90)


class Watch(GameScene):
    """A or the pause button pauses, left and right change the speed, and B leaves."""

    def __init__(self, shell: "Shell", replay: "Replay") -> None:
        self._playback = Playback(replay)
        super().__init__(shell, self._playback.game)
        self.finished = False  # and has stood at its end for a moment
        self._cut = replay.cut
        self._speed = 0  # as a power of two
        self._paused = False
        self._lingered = 0
        self._relabel()

    def press(self, button: int) -> None:
        shell = self.shell
        role = shell.menu_roles[button]
        if button == pad.B or button == pad.MENU or (self.finished and role == pad.SELECT):
            shell.restart_over_title("replays")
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
            shell.sound.hold_music()
        else:
            shell.sound.resume_music()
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
            self.shell.sound.stop_music()
            self._relabel()
        self._lingered += 1
        if self._lingered == _LINGER_TICKS:
            self.finished = self.rests = True

    def _relabel(self) -> None:
        self.rests = self._paused or self.finished
        if self.game.phase == OVER:  # the banner says so, and a label would be drawn over it
            return
        self.view.timeline.stop(CALL_OUT)  # it would hide the label, for as long as a pause lasts
        if self._playback.finished:
            self.view.set_label(_CUT if self._cut else _ENDED)
        else:
            self.view.set_label(_PAUSED if self._paused else _LABELS[self._speed])


SCENE = Watch
