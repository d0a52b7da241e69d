"""A game that counts: it is recorded, saved when interrupted, and entered among the records."""

from stackwell.controls.actions import PAUSE, RETRY
from stackwell.engine import events, keys
from stackwell.engine.finesse import REDO_FAULTS, Finesse
from stackwell.engine.game import COUNTDOWN, OVER
from stackwell.engine.scoring import QUAD
from stackwell.gfx.number_formats import PLAIN
from stackwell.kernel import memory
from stackwell.kernel.navigation import TITLE
from stackwell.play.controlled_screen import PlayerControlledScreen
from stackwell.portable import const
from stackwell.replay.recorder import Recorder
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.programs.solo.ending import Outcome
    from stackwell.replay.session import Session

_GAME_OVER_TICKS = const(120)
_SHORT_RECORDING = const(5600)  # bytes: the rest of the buffer holds a match's tiles
_SAVE_EVERY_LINES = const(10)
_SAVE_TICKS_INTO_CLEAR = const(2)  # the cleared rows are lit by then


class Play(PlayerControlledScreen):
    def __init__(self, ui: "Ui", store: "Store", recording: bytearray, session: "Session") -> None:
        game = session.game
        super().__init__(ui, game, [])
        self._store = store
        self.session = session
        buffer = memoryview(recording)
        if self.is_match and memory.is_small_heap():
            size = max(_SHORT_RECORDING, len(session.recording))
            buffer, self.spare = buffer[:size], buffer[size:]
        self._recorder = Recorder(game, session.recording, buffer)
        session.recording = b""
        self.finesse = Finesse(game, session.faults, session.counts)
        self._pace = None
        if hasattr(session.mode_file, "progress"):
            from stackwell.programs.solo.pace import Pace

            self._pace = Pace(session, ui.profile)
        self._timed = not game.rules.first_level_up
        self.extra_actions = game.mechanic.KEYS if game.mechanic else ()
        if game.rules.race:
            self.extra_actions += (RETRY,)
        self._finesse_option = self._save_in = 0
        self._owes_checkpoint = False
        self._is_saved = False  # as it stands, so that it could be loaded again
        self._ticks_over = 0
        self._outcome: Outcome | None = None
        # A saved game stands still through a countdown of its own, and forgets its held keys.
        self.resume_countdown = 0 if game.phase == COUNTDOWN else COUNTDOWN_TICKS
        if game.auto_shift.direction or game.soft_dropping:
            for key in (keys.LEFT, keys.RIGHT, keys.SOFT_DROP):
                self.on_release(key)

    def enter(self) -> None:
        super().enter()
        self._recorder.note_handling()

    def must_rebuild(self) -> bool:
        return super().must_rebuild() or self._finesse_option != self.ui.profile.options["finesse"]

    def make_room_for_view(self) -> None:
        super().make_room_for_view()
        self._store.save_profile()  # there may be no room for that beside it

    def build_view(self) -> None:
        self.drop_theme()
        self._finesse_option = self.ui.profile.options["finesse"]
        self._cards = self.session.mode_file.cards(self.game)
        if self.is_match:
            self.session.free_mode_file()
            memory.unload_transient_modules()
        if self._pace:
            self._pace.show_gap(self._cards)
        if self._finesse_option and self.finesse.applies:
            self._cards[4:] = [(b"FAULTS", lambda: self.finesse.faults, PLAIN)]
        super().build_view()

    def may_change_rules(self) -> bool:
        """A game keeps those that it began with, so that its record can name them."""
        return not self.game.ticks

    def shown(self) -> None:
        if self.game.phase == COUNTDOWN or self.resume_countdown:
            self._store.save_profile(True)
        super().shown()
        self._is_saved = False

    def on_press(self, action: int) -> None:
        game = self.game
        if action < keys.LIMIT and game.phase != OVER:
            if self._finesse_option == REDO_FAULTS and action == keys.HARD_DROP:
                action = self._drop_or_redo()
            piece = game.piece
            x, y = piece.x, piece.y
            game.press(action)
            if 0 < game.events <= events.MOVES:
                self.view.show_move()
            self.finesse.count_key(action, x, y)
            if game.events:
                self._react()
            self._recorder.press(action)
        elif action == RETRY:
            self._retry()
        elif action == PAUSE and game.phase != OVER:
            self.pause("solo.pause.Pause", self)

    def _drop_or_redo(self) -> int:
        """A redo is a second try that other games did not have, so this one sets no record."""
        if not self.finesse.faults_of_drop():
            return keys.HARD_DROP
        self.finesse.count_redo()
        self.session.ranked = False
        self.view.start_over()
        self.view.call_out((b"REDO",))
        return keys.RESPAWN

    def _retry(self) -> None:
        """A game with levels is too long to lose to one key, so there it asks first."""
        session = self.session
        if self.game.phase == OVER:
            if not self._outcome or self._out_of_memory:
                return
        elif self._timed:
            from stackwell.profile.records import totals_of

            if self.game.ticks:
                self.ui.profile.add_to_totals(totals_of(self.game))
        else:
            self.pause("solo.pause.Pause", self, True)
            return
        self.covered()
        self.ui.navigation.switch("solo.start.retry", session.mode, session.arguments)

    def on_release(self, action: int) -> None:
        if action < keys.LIMIT and self.game.phase != OVER:
            self._recorder.release(action)
            self.game.release(action)

    def tick(self) -> None:
        if not self.tick_controls():
            return
        game = self.game
        self.view.tick()
        if self._pace:
            self._pace.note()
        if game.phase == OVER:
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

    def save(self, slot: int) -> bool:
        session = self.session
        session.faults = self.finesse.faults
        session.recording = self._recorder.dump()
        can_lose_view = self.is_match or not self.running  # a match saves between rounds
        memory.collect_often()  # or the writer's code and garbage may leave no gap for the file
        saved = self._store.save_game(slot, session, self.free_memory if can_lose_view else None)
        memory.collect_seldom()
        self._is_saved |= saved and can_lose_view and not slot
        return saved

    def reload(self) -> bool:
        if self._is_saved:
            self.ui.navigation.switch("solo.start.resume", 0)
        return self._is_saved

    def _react(self) -> None:
        happened = self.game.events
        if happened > events.MOVES:
            self.finesse.note(happened)
            if happened & events.NEW_ROUND:
                self._save_in = 1
            elif happened & events.CLEARED and not self._timed:
                self._plan_checkpoint()
        self.view.react()

    def _plan_checkpoint(self) -> None:
        """A save stops picture and sound, so after a huge clear it waits for an ordinary one."""
        game = self.game
        if game.score.lines % _SAVE_EVERY_LINES < game.rows_cleared:
            self._owes_checkpoint = True
        if self._owes_checkpoint and game.rows_cleared <= QUAD:
            self._owes_checkpoint = False
            self._save_in = _SAVE_TICKS_INTO_CLEAR if game.delay else 1

    def _tick_checkpoint(self) -> None:
        self._save_in -= 1
        # With hardly any clear delay, the quietest moment is the next piece's first frame.
        if not self._save_in and self.game.phase != OVER:
            if self.is_match and not memory.has_room():
                self.free_memory()
            saved = self.save(0)
            if self.is_match:
                self.next_round()
            if not saved and self.view:
                self.view.call_out((b"NOT", b"SAVED"))
            if not self.is_match:
                memory.prepare_for_play()
                self.ui.frame.skip_missed_ticks()

    def tick_game_over(self) -> None:
        """Ignore the buttons for a while, and then go on to the results."""
        self._ticks_over += 1
        if self._ticks_over == 1:
            self._out_of_memory = not memory.make_room(memory.ROOM_FOR_RECORDS)
            if not self._out_of_memory:
                self._conclude()
                memory.collect()  # or a full heap would stop the ending part of the way through
        elif self._ticks_over == _GAME_OVER_TICKS:
            if self._out_of_memory:
                self.free_memory()
                self._conclude()
            outcome = self._outcome
            if outcome and self.is_match:
                self.ui.navigation.switch(
                    "versus.results.against_computer", outcome.session, outcome.place
                )
            elif outcome:
                self.ui.navigation.switch("solo.results.Results", outcome)
            else:
                self.ui.navigation.switch(TITLE)

    def _conclude(self) -> None:
        self.session.faults = self.finesse.faults
        with memory.Job() as job:
            from stackwell.programs.solo.ending import Outcome, store_outcome

            if not self._outcome:
                self._outcome = Outcome(
                    self._store, self.ui.profile, self.session, self.finesse.applies
                )
            store_outcome(self._store, self.ui.profile, self._outcome, self._recorder)
        self._out_of_memory = job.out_of_memory
