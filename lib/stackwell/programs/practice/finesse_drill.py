"""One piece at a time in an empty well, to be dropped on its outline with the fewest presses."""

from stackwell.engine import events, keys
from stackwell.engine.cells import LETTERS
from stackwell.engine.game import FALLING, OVER
from stackwell.engine.handling import Handling
from stackwell.gfx.looks import TARGET
from stackwell.kernel.navigation import HOME, TITLE
from stackwell.portable import const
from stackwell.practice.advice import shortest_keys
from stackwell.practice.course import HEIGHT
from stackwell.practice.drill import Drill
from stackwell.practice.game import PracticeGame
from stackwell.practice.placements import kind_of, left_of, placement_of
from stackwell.programs.practice.coached import CoachedPlay
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import TileMap
    from stackwell.kernel.files import Files
    from stackwell.kernel.navigation import Request
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card

_LINGER = const(30)  # ticks, after the last piece
_TASK = b"FILL THE OUTLINE"
_ASTRAY = b"MISSED THE OUTLINE"
_WASTED = b"TOO MANY PRESSES"
_TIPS = (b"USE THE FEWEST PRESSES", b"A RUN TO THE WALL IS ONE")
_HELP = (b"THE FEWEST ARE SHOWN", b"BESIDE THE WELL")


class _Game(PracticeGame):
    def _place_piece(self, locked_out: bool) -> int:
        super()._place_piece(locked_out)
        self.grid.reset()
        return 0


class FinesseDrill(CoachedPlay):
    """A piece that is dropped wrongly enters again, with the shortest keys beside it."""

    def __init__(self, ui: "Ui", files: "Files", placements: "list[int]") -> None:
        queue = "".join([LETTERS[kind_of(each)] for each in placements])
        drill = Drill("", "", "", queue, "clean", len(queue))
        drill.height = HEIGHT
        game = _Game(drill, Handling(), 0, False)
        game.rules.hold = False
        game.tick()  # for the first piece
        super().__init__(ui, files, game)
        self._placements = placements
        self._clean = 0  # pieces that were right the first time
        self._miss = b""  # what went wrong with this one

    def cards(self) -> "list[Card]":
        return self.cards_with(b"CLEAN", lambda: self._clean)

    def menus(self) -> "tuple[Request, ...]":
        result = (self._clean, self.game.score.pieces)
        return ("home.learn.Learn",), ("home.weak_spots.WeakSpots",) + result

    def enter(self) -> None:
        super().enter()
        self.view.well.overlay = self
        self._update()
        self.view.prepare()

    def _wanted(self) -> int:
        return self._placements[self.game.score.pieces]

    def stamp(self, cells: "TileMap") -> None:
        if self.game.phase == FALLING:
            wanted = self._wanted()
            pose = self.game.piece.shape.poses[wanted // 10 & 3]
            cells.stamp(pose.cells, wanted % 10 - left_of(pose), -pose.bottom, TARGET)

    def on_press(self, action: int) -> None:
        if action == keys.HARD_DROP and self.game.phase == FALLING:
            wanted = self._wanted()
            if placement_of(self.game.piece) != wanted:
                action = self._refuse(_ASTRAY)
            elif self.finesse.faults_of_drop():
                self.ui.profile.count_fault(wanted)
                action = self._refuse(_WASTED)
            elif self._miss:
                self._miss = b""
            else:
                self._clean += 1
                self.ui.profile.count_drilled(wanted)
        super().on_press(action)

    def _refuse(self, why: bytes) -> int:
        self._miss = why
        self.view.start_over()
        self.ui.sound.play(effects.DANGER)
        return keys.RESPAWN

    def note(self, happened: int, has_fault: bool) -> None:
        self.game.events &= ~events.ENDED
        self.waited = 0
        self._update()

    def after_tick(self) -> None:
        super().after_tick()
        if self.game.phase == OVER and self.waited == _LINGER:
            self.ui.navigation.start(HOME, (TITLE,), *self.menus())

    def _update(self) -> None:
        miss, tips = self._miss, _HELP if self._miss else _TIPS
        self.view.say(miss or _TASK, tips[0], tips[1])
        self.view.set_label(shortest_keys(self._wanted()) if miss else ())
