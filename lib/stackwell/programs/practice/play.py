"""Practice: undo, redo, hints and finesse advice. It sets no record and leaves saves alone."""

from stackwell.controls.actions import PAUSE, REDO, RESET, RETRY, UNDO
from stackwell.engine import events, keys
from stackwell.engine.finesse import REDO_FAULTS, Finesse
from stackwell.engine.game import OVER
from stackwell.gfx.number_formats import PLAIN
from stackwell.kernel import memory
from stackwell.play.controlled_screen import PlayerControlledScreen
from stackwell.portable import const
from stackwell.practice.advice import shortest_keys
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.practice.rewind import RewindableGame
    from stackwell.programs.practice.bot_hint import BotHint
    from stackwell.programs.practice.solution_hint import SolutionHint

_REPEAT_GUARD_TICKS = const(20)  # a drop that was meant for the next piece must not wipe the well
_ADVICE_TICKS = const(150)  # in a drill, whose goal it hides
_RESETS = (RESET, RETRY)  # with the same pieces, and with new ones
_ROOM_TO_PLAY = const(3000)  # bytes, for calls and for opening the pause
_NO_ROOM_FOR_HINTS = (b"NO ROOM", b"FOR HINT")
_SOLVED = (b"SOLVED!", b"", b"DROP TO", b"REPEAT")
_MISSED = (b"MISSED", b"", b"DROP TO", b"REPEAT")


class Practice(PlayerControlledScreen):
    """A game that ends stays as it is, with no banner or menu over it, until it is repeated."""

    extra_actions = (UNDO, REDO, RESET)
    game: "RewindableGame"
    finesse: Finesse
    tries: int
    successes: int

    def __init__(
        self,
        ui: "Ui",
        game: "RewindableGame",
        cards: "list[Card]",
        name: str,
        goal: "tuple[bytes, ...]",
    ) -> None:
        if game.goal:
            cards[1:] = [
                (b"TO GO", lambda: game.goals.still_needed(game), PLAIN),
                (b"TRIES", lambda: self.tries, PLAIN),
                (b"SOLVED", lambda: self.successes, PLAIN),
            ]
        cards.append((b"FAULTS", lambda: self.finesse.faults, PLAIN))
        super().__init__(ui, game, cards)
        self.spare = game.spare
        self.name = name
        self.finesse = Finesse(game)
        self.tries = 1
        self.successes = 0
        self.hint_option = "practice.outlines" if game.goal == "targets" else "practice.hint"
        self.action_on_return = 0  # for its menu, under which it may have no view
        self._hint: BotHint | SolutionHint | None = None
        self._goal = goal
        self._goal_and_hold = goal + (b"USE HOLD",)
        self._advice: Sequence[bytes] = ()
        self._is_counted = False  # this try, among the successes
        self._ticks_shown = 0  # the advice or the verdict

    def build_view(self) -> None:
        super().build_view()
        self.view.well.overlay = self._hint
        self._update()

    def free_memory(self) -> bool:
        self._hint = None
        return super().free_memory()

    def _choose_hint(self) -> bool:
        """Say whether there was memory for it."""
        game, fits = self.game, True
        if not self.ui.profile.options[self.hint_option]:
            self._hint = None
        elif not self._hint:
            with memory.Job() as job:
                if game.targets:
                    from stackwell.programs.practice.solution_hint import SolutionHint

                    self._hint = SolutionHint(game, game.targets)
                else:
                    memory.load("bot.outline bot.player")
                    from stackwell.programs.practice.bot_hint import BotHint

                    self._hint = BotHint(game)
            fits = not job.out_of_memory and memory.has_room(_ROOM_TO_PLAY)
            if not fits:
                self._hint = None
            self._update()
            self.view.refresh_well()
        self.view.well.overlay = self._hint
        return fits

    def shown(self) -> None:
        if not self._choose_hint():
            if self.ui.navigation.give_up_theme():
                return
            self.view.call_out(_NO_ROOM_FOR_HINTS)
        super().shown()

    def enter(self) -> None:
        super().enter()
        if not memory.is_low():  # or else it waits until all that built this screen has gone
            self._choose_hint()
        self._redoes_faults = self.ui.profile.options["finesse"] == REDO_FAULTS
        action, self.action_on_return = self.action_on_return, 0
        if action:
            self.on_press(RETRY if action == RESET else action)
        self._react()
        self.view.prepare()
        if not self.ui.sound.has_music():
            self.view.start_music()

    def on_press(self, action: int) -> None:
        game = self.game
        if action == keys.HARD_DROP and game.phase == OVER:
            if self._ticks_shown >= _REPEAT_GUARD_TICKS:
                self._reset(True)
        elif action < keys.LIMIT:
            if action == keys.HARD_DROP and self._redoes_faults and self.finesse.faults_of_drop():
                action = keys.RESPAWN
            self.finesse.press(action)
            game.press(action)
            if action == keys.RESPAWN:
                self._advise(True)
                self.view.start_over()
            if game.events:
                self._react()
        elif action == PAUSE:
            self.pause("practice.pause.PracticePause", self)
        elif action in _RESETS:
            self._reset(action == RETRY)
        elif game.undo() if action == UNDO else game.redo():
            self._start_over()

    def on_release(self, action: int) -> None:
        if action < keys.LIMIT:
            self.game.release(action)

    def tick(self) -> None:
        if not self.tick_controls():
            return
        game = self.game
        self.view.tick()
        game.tick()
        if game.events:
            self._react()
        if self._ticks_shown < _ADVICE_TICKS:
            self._ticks_shown += 1
        elif self._advice and game.goal:
            self._advise(False)
            self._update()

    def draw(self) -> bool:
        return self.view.draw() or (self._hint is not None and self._hint.think(self.view))

    def _reset(self, new_pieces: bool) -> None:
        if self.game.score.pieces:
            self.tries += 1
            self._is_counted = False
        self.game.reset(new_pieces)
        self._start_over()

    def _start_over(self) -> None:
        self._advise(False)
        self.view.start_over()
        self._react()
        self.ui.sound.play(effects.BACK)

    def _react(self) -> None:
        game = self.game
        happened = game.events
        game.events &= ~events.ENDED  # the view would drain the stack and lay a banner over it
        if happened > events.MOVES:
            fault = self.finesse.note(happened)
            if happened & events.LOCKED:
                self._advise(fault)
            self._update()
        self.view.react()
        if happened & events.ENDED and not happened & events.SPAWNED:  # not by an undo or redo
            self._give_verdict()

    def _give_verdict(self) -> None:
        won, self._ticks_shown = self.game.won, 0
        if won and not self._is_counted:
            self._is_counted = True
            self.successes += 1
        self.ui.sound.play(effects.WIN if won else effects.GAME_OVER)

    def _advise(self, fault: bool) -> None:
        self._advice = shortest_keys(self.finesse) if fault else ()
        self._ticks_shown = 0

    def _update(self) -> None:
        game, hint = self.game, self._hint
        if hint:
            hint.update()
        if game.phase == OVER:
            self.view.set_label(_SOLVED if game.won else _MISSED)
        else:
            goal = self._goal_and_hold if hint and hint.wants_hold else self._goal
            self.view.set_label(self._advice or goal)
