"""What every screen with a well has in common, and what those that a person plays add to it."""

from stackwell.controls.gestures import Gestures
from stackwell.engine.state import fields
from stackwell.kernel import memory
from stackwell.kernel.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.themes import Themes
    from stackwell.modes import Card
    from stackwell.view.view import View


class GameScreen(Screen):
    """Its game runs only while `running`: from when it is painted until it is covered.

    It has no `view` before it is entered, and may lose it while it is covered.
    """

    view: "View"

    def __init__(self, ui: "Ui", themes: "Themes", game: "Game", cards: "list[Card]") -> None:
        super().__init__(ui)
        self._themes = themes
        self._cards = cards
        self.game = game
        self.running = False
        self.drop_theme()

    def enter(self) -> None:
        self.ui.display.drop_blur()
        self.running = False
        if self.must_rebuild():
            self.build_view()
        self.view.prepare()

    def build_view(self) -> None:
        memory.collect_often()
        memory.load(memory.VIEW)
        from stackwell.view.view import View

        self.view = View(self.ui, self.game, self._cards)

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
        if not memory.has_room_to_save() and self._themes.fall_back():
            self.ui.navigation.refresh()
            return
        self.ui.frame.skip_missed_ticks()
        self.ui.sound.resume_music()
        self.running = True

    def paint(self) -> None:
        self.view.paint()

    def draw(self) -> bool:
        return self.view.draw()


class PlayerControlledScreen(GameScreen):
    """Buttons arrive as calls of `on_press` and `on_release`, with one of `controls.actions`."""

    def enter(self) -> None:
        super().enter()
        profile, handling = self.ui.profile, self.game.handling
        for field in fields(handling, handling.STATE):
            setattr(handling, field[1], profile.options[field[1]])
        keymap = profile.keymap
        # New each time, so that a button which was down before this does nothing here.
        self.gestures = Gestures(keymap.actions(), keymap.pair, self.on_press, self.on_release)
        self.press = self.gestures.press  # type: ignore[method-assign]
        self.release = self.gestures.release  # type: ignore[method-assign]

    def on_press(self, action: int) -> None:
        raise NotImplementedError

    def on_release(self, action: int) -> None:
        raise NotImplementedError

    def covered(self) -> None:
        self.running = False
        self.gestures.release_all()
        self.ui.sound.hold_music()
