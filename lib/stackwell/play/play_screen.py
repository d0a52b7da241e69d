"""The one path from a press to its pixels, and the saves of a game in play."""

from stackwell.controls.actions import PAUSE
from stackwell.engine import events, keys
from stackwell.engine.finesse import REDO_FAULTS
from stackwell.engine.game import OVER
from stackwell.engine.scoring import QUAD
from stackwell.kernel import memory
from stackwell.play.controlled_screen import PlayerControlledScreen
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.finesse import Finesse
    from stackwell.engine.game import Game
    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.profile.profile import Parts
    from stackwell.replay.recorder import Recorder

_SAVE_EVERY_LINES = const(10)
_SAVE_TICKS_INTO_CLEAR = const(2)  # the cleared rows are lit by then


class PlayScreen(PlayerControlledScreen):
    """Solo, Versus and Practice are all played here."""

    FILE: str  # that it is saved in
    PAUSE_MENU: str
    recorder: "Recorder | None" = None
    saves_as_it_goes = True  # at every tenth line

    def __init__(self, ui: "Ui", files: "Files", game: "Game", finesse: "Finesse") -> None:
        super().__init__(ui, game)
        self.files = files
        self.finesse = finesse
        self.save_in = 0  # ticks
        self._owes_save = self._redoes_faults = False

    def enter(self) -> None:
        super().enter()
        self._redoes_faults = self.ui.profile.options["finesse"] == REDO_FAULTS
        if self.recorder:
            self.recorder.note_handling()

    def on_press(self, action: int) -> None:
        game = self.game
        if action >= keys.LIMIT or game.phase == OVER:
            self.on_action(action)
            return
        if self._redoes_faults and action == keys.HARD_DROP and self.finesse.faults_of_drop():
            action = keys.RESPAWN
            self.finesse.count_redo()
            self.ui.profile.count_fault(self.finesse.latest)
            self.view.start_over()
            self.on_redo()
        piece = game.piece
        x, y = piece.x, piece.y
        game.press(action)
        if 0 < game.events <= events.MOVES:
            self.view.show_move()
        self.finesse.count_key(action, x, y)
        if game.events:
            self.react()
        if self.recorder:
            self.recorder.press(action)

    def on_release(self, action: int) -> None:
        if action < keys.LIMIT:
            if self.recorder and self.game.phase != OVER:
                self.recorder.release(action)
            self.game.release(action)

    def on_action(self, action: int) -> None:
        """One that is no key of the game's, or any once the game is over."""
        if action == PAUSE:
            self.pause(self.PAUSE_MENU, self)

    def on_redo(self) -> None:
        """A drop had a finesse fault, so the piece is about to enter again."""

    def tick(self) -> None:
        if not self.tick_controls():
            return
        game = self.game
        self.view.tick()
        if game.phase != OVER:
            if self.recorder:
                self.recorder.clock += 1
            game.tick()
            if game.events:
                self.react()
        self.after_tick()
        if self.save_in:
            self.save_in -= 1
            if not self.save_in and game.phase != OVER:
                self.save_in_play()

    def after_tick(self) -> None:
        pass

    def react(self) -> None:
        """Take the game's events."""
        happened = self.game.events
        if happened > events.MOVES:
            has_fault = self.finesse.note(happened)
            if has_fault:
                self.ui.profile.count_fault(self.finesse.latest)
            self.note(happened, has_fault)
            if happened & events.CLEARED and self.saves_as_it_goes:
                self._plan_save()
        self.view.react()

    def note(self, happened: int, has_fault: bool) -> None:
        """More has happened than a move. The view hears of it next."""

    def to_file(self) -> "Parts":
        raise NotImplementedError

    def suspend(self) -> "Parts":
        """The game as its file holds it, or nothing if it is in no state to be saved."""
        memory.prepare_to_load()
        if self.recorder and self.recorder.has_a_part():
            with memory.Job():
                from stackwell.formats.input_file import move_to_flash

                move_to_flash(self.recorder, self.files.write)
        parts = self.files.encode(self.to_file)
        memory.finish_loading()
        return parts

    def save_in_play(self) -> None:
        parts = self.suspend()
        if not (parts and self.files.write(self.FILE, *parts)) and self.view:
            self.view.call_out((b"NOT", b"SAVED"))
        self.ui.frame.prepare_for_play()

    def _plan_save(self) -> None:
        """A save stops picture and sound, so after a huge clear it waits for an ordinary one."""
        game = self.game
        if game.score.lines % _SAVE_EVERY_LINES < game.rows_cleared:
            self._owes_save = True
        if self._owes_save and game.rows_cleared <= QUAD:
            self._owes_save = False
            # With hardly any clear delay, the quietest moment is the next piece's first frame.
            self.save_in = _SAVE_TICKS_INTO_CLEAR if game.delay else 1
