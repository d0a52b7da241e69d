"""What lessons, puzzles and the finesse drill share: words over the well, and no saved game."""

from stackwell.engine.finesse import Finesse
from stackwell.gfx.number_formats import PLAIN
from stackwell.kernel import memory
from stackwell.play.play_screen import PlayScreen
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.kernel.files import Files
    from stackwell.kernel.navigation import Request
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.practice.game import PracticeGame
    from stackwell.programs.practice.lesson_view import LessonView

    Offers = tuple[tuple[str, Callable[[], None]], ...]

_LONGEST_WAIT = const(9999)


class CoachedPlay(PlayScreen):
    """Each is over in a minute or so, so only its result is stored."""

    PAUSE_MENU = "practice.lesson_pause.LessonPause"
    saves_as_it_goes = False
    game: "PracticeGame"
    view: "LessonView"

    def __init__(self, ui: "Ui", files: "Files", game: "PracticeGame") -> None:
        super().__init__(ui, files, game, Finesse(game))
        del game.mode_file  # only a drill's cards need it, and it takes 4 KB
        self.waited = _LONGEST_WAIT  # ticks since whatever the words are about

    def build_view(self) -> None:
        memory.load("view.view")  # first, to spare the stack
        from stackwell.programs.practice.lesson_view import LessonView

        self.view = LessonView(self.ui, self.game, self.cards(), None, self.ui.display.tile_memory)

    def enter(self) -> None:
        super().enter()
        self._redoes_faults = False
        self.resume_countdown = 0
        if not self.ui.sound.has_music():
            self.view.start_music()

    def offers(self) -> "Offers":
        """Its own lines of the pause menu."""
        return ()

    def menus(self) -> "tuple[Request, ...]":
        """The screens that lead here from the title."""
        raise NotImplementedError

    def cards_with(self, caption: bytes, read: "Callable[[], int]") -> "list[Card]":
        game = self.game
        return [(caption, read, PLAIN)] * 3 + [
            (b"TO GO", lambda: game.goals.still_needed(game), PLAIN)
        ]

    def after_tick(self) -> None:
        self.waited += self.waited < _LONGEST_WAIT
