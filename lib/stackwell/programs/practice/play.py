"""Practice: undo, redo, hints and finesse advice. It sets no record and has a save of its own."""

from stackwell.controls.actions import REDO, RESET, RETRY, UNDO
from stackwell.engine import events, keys
from stackwell.engine.finesse import Finesse
from stackwell.engine.game import OVER
from stackwell.gfx.number_formats import PLAIN
from stackwell.kernel import memory
from stackwell.kernel.files import PRACTICE
from stackwell.play.guide import button_lines
from stackwell.play.play_screen import PlayScreen
from stackwell.portable import const
from stackwell.practice.advice import shortest_keys
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.practice.rewind import RewindableGame
    from stackwell.profile.profile import Parts
    from stackwell.programs.practice.bot_hint import BotHint
    from stackwell.programs.practice.solution_hint import SolutionHint

_REPEAT_GUARD_TICKS = const(20)  # a drop that was meant for the next piece must not wipe the well
_ADVICE_TICKS = const(150)  # in a drill, whose goal it hides
_RESETS = (RESET, RETRY)  # with the same pieces, and with new ones
_REWINDS = (UNDO, REDO)
_SOLVED = (b"SOLVED!", b"", b"DROP TO", b"REPEAT")
_MISSED = (b"MISSED", b"UNDO:")
_REPEAT = (b"OR DROP",)


class Practice(PlayScreen):
    """A game that ends stays as it is, with no banner or menu over it, until it is repeated."""

    FILE = PRACTICE
    PAUSE_MENU = "practice.pause.PracticePause"
    extra_actions = (UNDO, REDO, RESET)
    game: "RewindableGame"
    _hint: "BotHint | SolutionHint | None"

    def __init__(
        self, ui: "Ui", files: "Files", game: "RewindableGame", goal: "tuple[bytes, ...]"
    ) -> None:
        super().__init__(ui, files, game, Finesse(game))
        self.tries = 1
        self.successes = 0
        self.is_counted = False  # this try, among the successes
        self.hint_option = "practice.outlines" if game.goal == "targets" else "practice.hint"
        self.action_on_return = 0  # for its menu, under which it has no view
        self._goal = goal
        self._goal_and_hold = goal + (b"USE HOLD",)
        self._advice: Sequence[bytes] = ()
        self._ticks_shown = 0  # the advice or the verdict

    def cards(self) -> "list[Card]":
        game = self.game
        cards = game.mode_file.cards(game)[:4]
        if game.goal:
            cards[1:] = [
                (b"TO GO", lambda: game.goals.still_needed(game), PLAIN),
                (b"TRIES", lambda: self.tries, PLAIN),
                (b"SOLVED", lambda: self.successes, PLAIN),
            ]
        return cards + [(b"FAULTS", lambda: self.finesse.faults, PLAIN)]

    def build_view(self) -> None:
        memory.load("view.view")  # first, to spare the stack
        from stackwell.programs.practice.outlines import OutlinedView

        game, is_wanted = self.game, self.ui.profile.options[self.hint_option]
        if is_wanted and game.targets:
            from stackwell.programs.practice.solution_hint import SolutionHint

            self._hint = SolutionHint(game, game.targets)
        elif is_wanted:
            memory.load("bot.outline")  # one by one, to spare the stack
            memory.load("bot.player")
            from stackwell.programs.practice.bot_hint import BotHint

            self._hint = BotHint(game)
        self.view = OutlinedView(self.ui, game, self.cards(), None, self.ui.display.tile_memory)
        self.view.well.overlay = self._hint
        self.rename_buttons()

    def rename_buttons(self) -> None:
        self._missed = (_MISSED + button_lines(self.ui.profile.keymap, "{undo}") + _REPEAT)[:4]
        if self.view:
            self._update()

    def drop_theme(self) -> None:
        super().drop_theme()
        self._hint = None

    def enter(self) -> None:
        super().enter()
        action, self.action_on_return = self.action_on_return, 0
        if action:
            self.on_action(RETRY if action == RESET else action)
        self.react()
        self.view.prepare()
        if not self.ui.sound.has_music():
            self.view.start_music()

    def on_action(self, action: int) -> None:
        if action == keys.HARD_DROP:
            if self._ticks_shown >= _REPEAT_GUARD_TICKS:
                self._reset(True)
        elif action in _RESETS:
            self._reset(action == RETRY)
        elif action in _REWINDS:
            if self.game.undo() if action == UNDO else self.game.redo():
                self._start_over()
        else:
            super().on_action(action)

    def on_redo(self) -> None:
        self._advise(True)

    def after_tick(self) -> None:
        if self._ticks_shown < _ADVICE_TICKS:
            self._ticks_shown += 1
        elif self._advice and self.game.goal:
            self._advise(False)
            self._update()

    def work(self) -> bool:
        hint = self._hint
        return hint is not None and self.ui.frame.has_time() and hint.think(self.view)

    def note(self, happened: int, has_fault: bool) -> None:
        self.game.events &= ~events.ENDED  # the view would drain the stack and lay a banner over it
        if happened & events.LOCKED:
            self._advise(has_fault)
        self._update()
        if happened & events.ENDED and not happened & events.SPAWNED:  # not by an undo or redo
            self._give_verdict()

    def to_file(self) -> "Parts":
        from stackwell.practice.save_file import write_practice

        counts = (self.tries, self.successes, self.is_counted, self.finesse.faults)
        return write_practice(self.game, counts)

    def _reset(self, new_pieces: bool) -> None:
        if self.game.score.pieces:
            self.tries += 1
            self.is_counted = False
        self.game.reset(new_pieces)
        self._start_over()

    def _start_over(self) -> None:
        self._advise(False)
        self.view.start_over()
        self.react()
        self.ui.sound.play(effects.BACK)

    def _give_verdict(self) -> None:
        won, self._ticks_shown = self.game.won, 0
        if won and not self.is_counted:
            self.is_counted = True
            self.successes += 1
        self.ui.sound.play(effects.WIN if won else effects.GAME_OVER)

    def _advise(self, fault: bool) -> None:
        self._advice = shortest_keys(self.finesse.latest) if fault else ()
        self._ticks_shown = 0

    def _update(self) -> None:
        game, hint = self.game, self._hint
        if hint:
            hint.update()
        if game.phase == OVER:
            self.view.set_label(_SOLVED if game.won else self._missed)
        else:
            goal = self._goal_and_hold if hint and hint.wants_hold else self._goal
            self.view.set_label(self._advice or goal)
