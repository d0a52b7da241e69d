"""What every scene with a well has in common, and what those that a person steers add to it."""

from stackwell.controls.gestures import Gestures
from stackwell.controls.keymap import PAUSE
from stackwell.engine.game import OVER
from stackwell.ui.loading import make_room
from stackwell.ui.scene import Scene
from stackwell.view.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.ui.shell import Shell


class GameScene(Scene):
    """Its game runs only while `running`: from when it is painted until it is covered."""

    records = False  # whether it uses the shell's `recording`

    def __init__(self, shell: "Shell", game: "Game") -> None:
        super().__init__(shell)
        self.game = game
        self.view = View(shell, game)
        self.running = False
        self.spared = False  # its picture stays torn down, for the sake of the menus over it

    def enter(self) -> None:
        self.shell.frost = None
        if self.game.phase != OVER:  # by then its result is among them, to be signed
            self.shell.profile.records.fold()
        self.running = False
        self.restore_view()
        self.view.prepare()

    def is_torn_down(self) -> bool:
        return not self.view.well

    def restore_view(self) -> None:
        """A menu over the game may have had its picture torn down, to spare memory."""
        self.spared = False
        if self.is_torn_down():
            try:
                self.view.build()
            except MemoryError:
                self.shell.do_without_theme()  # which builds it too

    def shown(self) -> None:
        # From here on nothing allocates, so this is the last collection until the next save.
        make_room()
        self.shell.stalled = True
        self.shell.sound.resume_music()
        self.running = True

    def unstyle(self) -> None:
        self.view.tear_down()

    def restyle(self) -> None:
        if not self.spared:
            self.view.build()
            self.view.prepare()

    def paint(self) -> None:
        self.view.paint()

    def draw(self) -> bool:
        return self.view.draw()


class Steered(GameScene):
    """Buttons arrive as calls of `act` and `let_go`, with a key of the engine or PAUSE."""

    def enter(self) -> None:
        super().enter()
        self.shell.idle_ticks = 0
        self._read_handling()
        keymap = self.shell.keymap
        # New each time, so that a button which was down before this does nothing here.
        self.gestures = Gestures(keymap.actions(), keymap.pair, self.act, self.let_go)
        self.press = self.gestures.press  # type: ignore[method-assign]
        self.release = self.gestures.release  # type: ignore[method-assign]

    def act(self, action: int) -> None:
        raise NotImplementedError

    def let_go(self, action: int) -> None:
        if action != PAUSE and self.game.phase != OVER:
            self.game.release(action)

    def hold_still(self) -> None:
        """Stop for a menu that is about to open over the game."""
        self.running = False
        self.gestures.release_all()
        self.shell.sound.hold_music()
        self.shell.meter = None

    def _read_handling(self) -> None:
        options, handling = self.shell.options, self.game.handling
        handling.das = options["das"]
        handling.arr = options["arr"]
        handling.soft_drop = options["soft_drop"]
        handling.drop_guard = options["drop_guard"]
        handling.keep_charge = bool(options["keep_charge"])
        handling.slip_filter = bool(options["slip_filter"])
