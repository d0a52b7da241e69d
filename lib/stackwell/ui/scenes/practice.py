"""Practice: undo, reset, hints and finesse advice. It sets no record and leaves saves alone."""

from stackwell.controls.keymap import PAUSE
from stackwell.engine import events, keys
from stackwell.engine.finesse import Finesse
from stackwell.engine.game import OVER
from stackwell.engine.handling import Handling
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.portable import const
from stackwell.practice.advice import shortest_keys
from stackwell.practice.run import Run
from stackwell.sound import effects
from stackwell.widgets.game_screen import Steered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.bot.player import Bot
    from stackwell.practice.board import Board
    from stackwell.ui.shell import Shell

_VERDICT_TICKS = const(28)  # the end has swept through the stack by then
_MOVES = const(0x00F)


class Practice(Steered):
    """With hold kept down, a turn to the left undoes and one to the right resets."""

    def __init__(self, shell: "Shell", board: "Board") -> None:
        shapes_of(STANDARD)  # made from within Run, they would overflow the 8 KB stack
        gravity = bool(shell.options["practice.gravity"])
        self.run = Run(board, Handling(), shell.hardware.new_seed(), gravity)
        super().__init__(shell, self.run.game)
        self.finesse = Finesse(self.game)
        self._bot: Bot | None = None
        if shell.options["practice.hint"]:
            from stackwell.bot import player

            self._bot = player.Bot(self.game, may_hold=False)
        self.on_return: Callable[[], None] | None = None  # what the menu has chosen
        self._thinking = False
        self._hold_down = False
        self._ticks_over = 0
        self._react()
        self.view.start_music()

    def enter(self) -> None:
        self.restore_view()
        if self.on_return:
            self.on_return()
            self.on_return = None
        super().enter()

    def shown(self) -> None:
        super().shown()
        self._ticks_over = 0

    def act(self, action: int) -> None:
        game = self.game
        if action == PAUSE:
            self._open_menu()
        elif self._hold_down and action == keys.ANTICLOCKWISE:
            self.undo()
        elif self._hold_down and action == keys.CLOCKWISE:
            self.reset()
        else:
            self._hold_down = self._hold_down or action == keys.HOLD
            self.finesse.press(action)
            game.press(action)
            if game.events:
                self._react()

    def let_go(self, action: int) -> None:
        if action == keys.HOLD:
            self._hold_down = False
        elif action != PAUSE:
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
        if not self.running:
            return
        game = self.game
        self.view.tick()
        game.tick()
        if game.events:
            self._react()
        self._thinking = self._bot is not None
        if self.gestures.ticks_to_long:
            self.gestures.tick()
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
        if happened > _MOVES:
            self.view.well.hint = b""
            self.run.note(happened)
            fault = self.finesse.note(happened)
            if happened & events.LOCKED:
                self.view.set_label(shortest_keys(self.finesse) if fault else ())
        self.view.react()

    def _start_over(self) -> None:
        was_over = self.view.has_ended()
        self._ticks_over = 0
        if self._bot:
            self._bot.forget()
        self.view.start_over()
        self.view.set_label(())
        self._react()
        self.shell.sound.play(effects.BACK)
        if was_over:
            self.view.start_music()

    def _open_menu(self) -> None:
        self.hold_still()
        self.shell.open("practice_menu", self)


SCENE = Practice
