"""A game that counts: it is recorded, and its end is handed to home, which files the result."""

from stackwell.controls.actions import PAUSE, RETRY
from stackwell.engine import keys
from stackwell.engine.finesse import Finesse
from stackwell.engine.game import COUNTDOWN, OVER
from stackwell.formats import envelope
from stackwell.kernel import memory
from stackwell.kernel.files import ENDING, INTERRUPTED_GAME
from stackwell.play.play_screen import PlayScreen
from stackwell.portable import const
from stackwell.replay.recorder import CAPACITY, Recorder
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.profile.profile import Parts
    from stackwell.replay.session import Session

_GAME_OVER_TICKS = const(120)


class RankedPlay(PlayScreen):
    """With no `recording` buffer, nothing of it is stored."""

    FILE = INTERRUPTED_GAME
    PAUSE_MENU = "play.pause.Pause"
    rival = 0  # the computer's level, in a match

    def __init__(
        self, ui: "Ui", files: "Files", recording: "bytearray | None", session: "Session"
    ) -> None:
        game = session.game
        super().__init__(ui, files, game, Finesse(game, session.faults, session.counts))
        self.session = session
        if recording:
            buffer = memoryview(recording)
            self.recorder = Recorder(game, session.recording, buffer, CAPACITY, session.part)
        session.recording = b""
        self.saves_as_it_goes = bool(game.rules.first_level_up)
        self.extra_actions = game.mechanic.KEYS if game.mechanic else ()
        if game.rules.race:
            self.extra_actions += (RETRY,)
        self._ticks_over = 0
        self._has_pictures = not ui.display.theme.is_light()
        # A saved game stands still through a countdown of its own, and forgets its held keys.
        self.resume_countdown = 0 if game.phase == COUNTDOWN else COUNTDOWN_TICKS
        if game.auto_shift.direction or game.soft_dropping:
            for key in (keys.LEFT, keys.RIGHT, keys.SOFT_DROP):
                self.on_release(key)

    def may_change_rules(self) -> bool:
        """A game keeps those that it began with, so that its record can name them."""
        return not self.game.ticks

    def on_action(self, action: int) -> None:
        if self._owes_ending() and action in (PAUSE, RETRY):  # as when a window is being closed
            self._ticks_over = _GAME_OVER_TICKS - 1
        elif action == RETRY and self.recorder:
            self._retry()
        elif self.game.phase != OVER:
            super().on_action(action)

    def on_redo(self) -> None:
        """It is a second try that other games did not have, so this one sets no record."""
        self.session.ranked = False
        self.view.call_out((b"REDO",))

    def _retry(self) -> None:
        """A game with levels or an opponent is too much to lose to one key, so it asks first."""
        game, session = self.game, self.session
        if game.phase != OVER and (self.saves_as_it_goes or self.rival):
            self.pause(self.PAUSE_MENU, self, True)
        elif game.phase != OVER or self._ticks_over:
            from stackwell.menus.new_game import start
            from stackwell.profile.records import totals_of

            if game.ticks and game.phase != OVER:
                self.ui.profile.add_to_totals(totals_of(game))
            self.covered()
            start(self.ui.navigation, session.mode, session.arguments)

    def after_tick(self) -> None:
        game = self.game
        if game.phase == OVER:
            self.tick_game_over()
        elif not game.ticks:
            self.view.count_down(game.delay)

    def tick_game_over(self) -> None:
        """Ignore the buttons for a while, and then go on to the results."""
        self._ticks_over += 1
        is_last = self._ticks_over == _GAME_OVER_TICKS
        if self.recorder and (is_last if self._owes_ending() else self._ticks_over == 1):
            if is_last:
                self.covered()
            memory.let_go(memory.IN_THIS_GAME)
            memory.unload_since()
            memory.prepare_to_load()
            with memory.Job():
                self._hand_in(self.recorder)
            memory.prepare_for_play()
        if is_last:
            self.show_results()

    def _owes_ending(self) -> bool:
        """In a picture theme, a match has no room to hand in its end until its view has gone."""
        return self._has_pictures and self.rival > 0 and self.game.phase == OVER

    def show_results(self) -> None:
        raise NotImplementedError

    def to_file(self) -> "Parts":
        from stackwell.formats.game_writer import write_game

        session, recorder = self.session, self.recorder
        session.faults = self.finesse.faults
        session.paused |= bool(self.game.ticks and not self.running)
        if recorder:
            session.recording, session.part = recorder.dump(), recorder.part
        return envelope.wrap(envelope.GAME, *write_game(session))

    def _hand_in(self, recorder: Recorder) -> None:
        """It goes to flash too, as the power may be cut before home has filed it."""
        from stackwell.formats.ending_file import pack_notes, write_ending
        from stackwell.formats.replay_file import parts_of
        from stackwell.profile.records import totals_of

        game, session = self.game, self.session
        delay = game.clear_delay() if game.rules.clear_delay is None else -1
        _, pieces, faulty = session.counts
        finesse = 100 * (pieces - faulty) // pieces if pieces and self.finesse.applies else -1
        paused = session.paused and game.rules.race
        facts = (session.ranked, paused, delay, self.rival, finesse, recorder.part)
        notes = pack_notes(facts, totals_of(game), session.splits)
        ending = notes, parts_of(session.mode, session.arguments, game, recorder)
        self.ui.profile.hand_in(ending)
        self.files.write(ENDING, *write_ending(ending))
