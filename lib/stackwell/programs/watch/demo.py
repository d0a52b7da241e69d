"""The built-in player's game on an idle title screen. Any button ends it, and does nothing else."""

from stackwell.bot.player import NO_KEY, SLICES_PER_TICK, Bot
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.kernel.navigation import TITLE
from stackwell.modes import marathon
from stackwell.play.game_screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.interfaces import Hardware
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card

USES = ("hardware",)


class Demo(GameScreen):
    allows_idle = True

    def __init__(self, ui: "Ui", hardware: "Hardware") -> None:
        game = Game(marathon.rules(), Handling(), hardware.new_seed())
        super().__init__(ui, game)
        self._bot = Bot(self.game)
        self._slices = 0
        ui.sound.set_volumes(0, 0)

    def cards(self) -> "list[Card]":
        return marathon.cards(self.game)

    def build_view(self) -> None:
        super().build_view()
        self.view.set_label((b"DEMO",))

    def press(self, button: int) -> None:
        self.woken()

    def woken(self) -> None:
        self.ui.navigation.switch(TITLE)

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

    def work(self) -> bool:
        if not (self._slices and self.ui.frame.has_time()):
            return False
        self._slices = self._slices - 1 if self._bot.think() else 0
        return True
