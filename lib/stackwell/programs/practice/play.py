"""Practice: undo, reset, hints and finesse advice. It sets no record and leaves saves alone."""

from stackwell.controls.actions import PAUSE, REDO, RESET, RETRY, UNDO
from stackwell.engine import events, keys
from stackwell.engine.finesse import Finesse
from stackwell.engine.game import OVER
from stackwell.engine.handling import Handling
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.modes import load
from stackwell.portable import const
from stackwell.practice.advice import shortest_keys
from stackwell.practice.run import Run
from stackwell.sound import effects
from stackwell.widgets.game_screen import PlayerControlledScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.bot.player import Bot
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.themes import Themes
    from stackwell.practice.board import Board

_STARTS_OVER = (RESET, RETRY)
_VERDICT_TICKS = const(28)  # the end has swept through the stack by then


USES = ("themes", "hardware")


class Practice(PlayerControlledScreen):
    """Undo and reset have gestures of their own."""

    extra_actions = (UNDO, REDO, RESET)

    def __init__(self, ui: "Ui", themes: "Themes", hardware: "Hardware", board: "Board") -> None:
        # Done from within Run, these two would overflow the 8 KB stack.
        mode_file = load(board.mode)
        shapes_of(STANDARD)
        options = ui.profile.options
        self.run = Run(board, Handling(), hardware.new_seed(), bool(options["practice.gravity"]))
        super().__init__(ui, themes, self.run.game, mode_file.cards(self.run.game))
        self.finesse = Finesse(self.game)
        self._bot: Bot | None = None
        if options["practice.hint"]:
            from stackwell.bot import player

            self._bot = player.Bot(self.game, may_hold=False)
        self._on_return: Callable[[], None] | None = self._begin
        self._thinking = False
        self._ticks_over = 0

    def enter(self) -> None:
        super().enter()
        if self._on_return:
            self._on_return()
            self._on_return = None
            self.view.prepare()

    def do_on_return(self, action: "Callable[[], None]") -> None:
        """For its menu, under which it may have no view."""
        self._on_return = action

    def shown(self) -> None:
        super().shown()
        self._ticks_over = 0

    def _begin(self) -> None:
        self._react()
        self.view.start_music()

    def on_press(self, action: int) -> None:
        game = self.game
        if action == PAUSE:
            self._open_menu()
        elif action == UNDO:
            self.undo()
        elif action in _STARTS_OVER:
            self.reset()
        elif action < keys.LIMIT:
            self.finesse.press(action)
            game.press(action)
            if game.events:
                self._react()

    def on_release(self, action: int) -> None:
        if action < keys.LIMIT:
            self.game.release(action)

    def undo(self) -> None:
        if self.run.undo():
            self._start_over()

    def undo_or_reset(self) -> None:
        self.undo()
        if self.game.phase == OVER:
            self.reset()

    def deal_again(self) -> None:
        self.reset(True)

    def reset(self, new_pieces: bool = False) -> None:
        self.run.reset(new_pieces)
        self._start_over()

    def tick(self) -> None:
        if not self.tick_controls():
            return
        game = self.game
        self.view.tick()
        game.tick()
        if game.events:
            self._react()
        self._thinking = self._bot is not None
        if game.phase == OVER and self.running:
            self._ticks_over += 1
            if self._ticks_over == _VERDICT_TICKS:
                self._open_menu()

    def draw(self) -> bool:
        """The hint is thought about in what drawing leaves of the frame."""
        view, bot = self.view, self._bot
        if view.draw():
            return True
        if not (bot and self._thinking and view.has_time_to_spare()) or view.well.hint:
            return False
        self._thinking = bot.think()
        if bot.ready:
            view.well.hint, view.well.hint_x, view.well.hint_y = bot.pose.cells, bot.x, bot.y
            view.refresh_well()
        return True

    def _react(self) -> None:
        happened = self.game.events
        if happened > events.MOVES:
            self.view.well.hint = b""
            self.run.note(happened)
            fault = self.finesse.note(happened)
            if happened & events.LOCKED:
                self.view.set_label(shortest_keys(self.finesse) if fault else ())
        self.view.react()

    def _start_over(self) -> None:
        self._ticks_over = 0
        if self._bot:
            self._bot.forget()
        self.view.start_over()
        self.view.set_label(())
        self._react()
        self.ui.sound.play(effects.BACK)
        if not self.ui.sound.has_music():
            self.view.start_music()

    def _open_menu(self) -> None:
        self.pause("practice.pause.PracticePause", self)
