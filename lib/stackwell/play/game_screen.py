"""What every screen with a well has in common."""

from stackwell.kernel import memory
from stackwell.kernel.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.gfx.interfaces import Sketch
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.view.view import View

_NO_SKETCH: "Sketch" = ([], [])


class GameScreen(Screen):
    """Its game runs only while `running`: from when it is painted until it is covered.

    It has no `view` before it is entered, and may lose it while it is covered.
    """

    view: "View"
    spare: "memoryview | None" = None  # of the recorder's buffer, for the view to keep tiles in

    def __init__(self, ui: "Ui", game: "Game", cards: "list[Card]") -> None:
        super().__init__(ui)
        self._cards = cards
        self.game = game
        self.is_match = bool(game.mechanic and game.mechanic.opponent)
        self.running = False
        self.sketch: Sketch = _NO_SKETCH  # of the view, as it was when it was covered
        self.drop_theme()

    def enter(self) -> None:
        self.ui.display.drop_blur()
        self.running = False
        self.sketch = _NO_SKETCH
        if self.must_rebuild():
            if memory.is_low():
                self.make_room_for_view()
            self.build_view()
            memory.unload_transient_modules_if_low()
        self.view.prepare()

    def make_room_for_view(self) -> None:
        """The code that made the game is done with."""
        memory.unload_transient_modules()

    def build_view(self) -> None:
        memory.collect_often()
        memory.load(memory.VIEW)
        if self.is_match:
            from stackwell.versus.match_view import MatchView

            self.view = MatchView(self.ui, self.game, self._cards, None, self.spare)
        else:
            from stackwell.view.view import View

            self.view = View(self.ui, self.game, self._cards, None, self.spare)

    def must_rebuild(self) -> bool:
        return self.view is None

    def drop_theme(self) -> None:
        self.view = None  # type: ignore[assignment]
        self.ui.display.canvas.forget_reserved()
        self.ui.frame.use_meter(None)

    def free_memory(self) -> bool:
        if self.must_rebuild():
            return False
        self.drop_theme()
        memory.unload_view()
        return True

    def shown(self) -> None:
        memory.prepare_for_play()
        room = memory.ROOM_IN_A_MATCH if self.is_match else memory.ROOM_TO_SAVE
        if not memory.make_room(room) and self.ui.navigation.give_up_theme():
            return
        self.ui.frame.skip_missed_ticks()
        self.ui.sound.resume_music()
        self.running = True

    def covered(self) -> None:
        self.running = False
        memory.keep_reserve()  # before something that lasts takes its place
        if self.view:
            self.sketch = self.view.sketch()
            if memory.is_low() and not memory.has_room(memory.ROOM_TO_PAUSE):
                self.free_memory()

    def paint(self) -> None:
        self.view.paint()

    def draw(self) -> bool:
        return self.view.draw()
