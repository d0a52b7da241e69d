"""What every screen with a well has in common."""

from stackwell.engine.mechanic import Mechanic
from stackwell.kernel import memory
from stackwell.kernel.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.view.view import View


class GameScreen(Screen):
    """Its game runs only while `running`: from when it is painted until it is covered.

    It has no `view` before it is entered, nor while it is covered if its program says so.
    """

    view: "View"

    def __init__(self, ui: "Ui", game: "Game") -> None:
        super().__init__(ui)
        self.game = game
        self.running = False
        self.drop_theme()

    def cards(self) -> "list[Card]":
        raise NotImplementedError

    def enter(self) -> None:
        self.ui.display.drop_blur()
        self.running = False
        if not self.view:
            self.ui.profile.drop_records()
            self.ui.display.theme.expect_stages(bool(self.game.rules.first_level_up))
            memory.unload_for_play()
            memory.prepare_to_load()
            self.build_view()
        self.view.prepare()

    def build_view(self) -> None:
        path, _, name = (self.game.mechanic or Mechanic).VIEW.rpartition(".")
        for module in self.ui.navigation.pause_frees.split():
            memory.load(module)
        self.view = getattr(memory.load(path), name)(
            self.ui, self.game, self.cards(), None, self.ui.display.tile_memory
        )

    def drop_theme(self) -> None:
        self.view = None  # type: ignore[assignment]
        self.ui.display.canvas.forget_reserved()
        self.ui.frame.use_meter(None)

    def shown(self) -> None:
        self.ui.navigation.load_for_pause()
        self.ui.frame.prepare_for_play()
        self.ui.sound.resume_music()
        self.running = True

    def covered(self) -> None:
        self.running = False
        if self.view:
            self.ui.display.keep_sketch(self.view.sketch())
        if self.ui.navigation.pause_frees:
            self.drop_theme()
            self.ui.frame.ask_for_collection()

    def paint(self) -> None:
        self.view.paint()

    def draw(self) -> bool:
        return self.view.draw()
