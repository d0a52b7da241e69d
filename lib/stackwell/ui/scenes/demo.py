"""The built-in player's game on an idle title screen. Any button ends it, and does nothing else."""

from stackwell.bot.player import NO_KEY, SLICES_PER_TICK, Bot
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import marathon
from stackwell.widgets.game_screen import GameScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.ui.shell import Shell


class Demo(GameScene):
    rests = True

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell, Game(marathon(), Handling(), shell.hardware.new_seed()))
        self._bot = Bot(self.game)
        self._slices = 0
        self.view.set_label((b"DEMO",))
        shell.sound.set_volumes(0, 0)

    def press(self, button: int) -> None:
        self.woken()

    def woken(self) -> None:
        self.shell.restart("title")

    def tick(self) -> None:
        game = self.game
        if not self.running:
            return
        if game.phase == OVER:
            self.woken()
            return
        self.view.tick()
        key = self._bot.next_key()
        if key != NO_KEY:
            game.press(key)
            game.release(key)
            self.view.react()
        game.tick()
        if game.events:
            self.view.react()
        self._slices = SLICES_PER_TICK

    def draw(self) -> bool:
        """Thinking gets what drawing leaves of the frame."""
        view = self.view
        if view.draw():
            return True
        if not (self._slices and view.has_time_to_spare()):
            return False
        self._slices = self._slices - 1 if self._bot.think() else 0
        return True


SCENE = Demo
