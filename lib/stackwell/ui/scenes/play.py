"""A game that counts: it is recorded, saved when interrupted, and entered among the records."""

from stackwell.controls.keymap import PAUSE
from stackwell.engine import events, keys
from stackwell.engine.finesse import Finesse
from stackwell.engine.game import BETWEEN_PIECES, COUNTDOWN, OVER
from stackwell.portable import const
from stackwell.replay.recorder import Recorder
from stackwell.ui.loading import keep_tidy, make_room
from stackwell.view.clips import COUNTDOWN_TICKS
from stackwell.widgets.game_screen import Steered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.replay.session import Session
    from stackwell.ui.ending import Outcome
    from stackwell.ui.shell import Shell

_GAME_OVER_TICKS = const(120)
_SAVE_EVERY_LINES = const(10)
_SAVE_TICKS_INTO_CLEAR = const(2)  # the cleared rows are lit by then
_MOVES = const(0x00F)


class Play(Steered):
    records = True

    def __init__(self, shell: "Shell", session: "Session") -> None:
        game = session.game
        self.session = session
        self._recorder = Recorder(game, session.recording, shell.recording)
        super().__init__(shell, game)
        session.recording = b""
        self.draw = self.view.draw  # type: ignore[method-assign]  # one call less for a press
        self.finesse = Finesse(game)
        self.finesse.faults = session.faults
        self._timed = not game.rules.first_level_up
        self._save_in = 0
        self._ticks_over = 0
        self._outcome: Outcome | None = None
        # A stored game stands still through a countdown of its own, and forgets its held keys.
        self.still_for = 0 if game.phase == COUNTDOWN else COUNTDOWN_TICKS
        if game.auto_shift.direction or game.soft_dropping:
            for key in (keys.LEFT, keys.RIGHT, keys.SOFT_DROP):
                self.let_go(key)

    def enter(self) -> None:
        super().enter()
        self._recorder.note_handling()

    def shown(self) -> None:
        if self.game.phase == COUNTDOWN or self.still_for:
            self.shell.save_profile()
        super().shown()

    def act(self, action: int) -> None:
        game = self.game
        if game.phase == OVER:
            return
        if action == PAUSE:
            self.hold_still()
            self.shell.open("pause", self)
        elif not self.still_for:
            self._recorder.press(action)
            self.finesse.press(action)
            game.press(action)
            if game.events > _MOVES:
                self._react()
            elif game.events:
                self.view.react()

    def let_go(self, action: int) -> None:
        if action <= keys.SOFT_DROP and self.game.phase != OVER:
            self._recorder.release(action)
            self.game.release(action)

    def tick(self) -> None:
        if not self.running:
            return
        game = self.game
        self.view.tick()
        if self.still_for:
            self.still_for -= 1
            self.view.count_down(self.still_for)
        elif game.phase == OVER:
            self.tick_game_over()
        else:
            self._recorder.clock += 1
            game.tick()
            if not game.ticks:
                self.view.count_down(game.delay)
            if game.events:
                self._react()
            if self._save_in:
                self._tick_checkpoint()
        if self.gestures.ticks_to_long:
            self.gestures.tick()

    def save(self, slot: int) -> bool:
        keep_tidy()
        session = self.session
        session.faults = self.finesse.faults
        session.recording = self._recorder.dump()
        return self.shell.store.save_game(slot, session)

    def _react(self) -> None:
        happened = self.game.events
        if happened > _MOVES:
            self.finesse.note(happened)
            score = self.game.score
            tenth_line = score.lines % _SAVE_EVERY_LINES < score.cleared
            if happened & events.CLEARED and tenth_line and not self._timed:
                self._save_in = _SAVE_TICKS_INTO_CLEAR
            if happened & events.LOCKED:
                self.shell.suspects = ()  # a stored game that has placed a piece is sound
        self.view.react()

    def _tick_checkpoint(self) -> None:
        self._save_in -= 1
        if not self._save_in and self.game.phase == BETWEEN_PIECES:
            if not self.save(0):
                self.view.say((b"NOT", b"SAVED"))
            make_room()
            self.shell.stalled = True

    def tick_game_over(self) -> None:
        """Deaf to the buttons for a while, and then on to the results."""
        self._ticks_over += 1
        if self._outcome is None:
            from stackwell.ui.ending import conclude

            self.session.faults = self.finesse.faults
            self._outcome = conclude(self.shell, self.session, self._recorder)
            self._outcome.shows_faults = self.finesse.applies
        elif self._ticks_over == _GAME_OVER_TICKS:
            self.shell.restart("results", self._outcome)


SCENE = Play
