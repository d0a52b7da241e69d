"""Plays a solution's steps at a pace that can be followed. Allocates nothing."""

from stackwell.engine import keys
from stackwell.engine.game import FALLING
from stackwell.portable import const
from stackwell.practice.course import KEPT_DOWN, TAPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game

# Ticks into a step. Its words go before the next come, so that two like steps are seen as two.
_NAMED = const(6)
_PRESSED = const(20)
_DONE = const(40)
_REPEAT = const(3)

# In the order of `keys`.
PRESSES = (
    "PRESS {left}\nPRESS {right}\nPRESS {soft_drop}\nPRESS {hard_drop}\nPRESS {rotate_right}"
    "\nPRESS {rotate_180}\nPRESS {rotate_left}\nPRESS {hold}"
    "\nKEEP {left} PRESSED\nKEEP {right} PRESSED\nKEEP {soft_drop} PRESSED"
)
_EFFECTS = (
    b"TO MOVE LEFT", b"TO MOVE RIGHT", b"TO LOWER IT", b"TO DROP IT", b"TO ROTATE RIGHT",
    b"TO ROTATE 180", b"TO ROTATE LEFT", b"TO HOLD IT",
    b"UNTIL THE WALL", b"UNTIL THE WALL", b"UNTIL IT LANDS",  # the first three, kept down
)  # fmt: skip


class Demonstration:
    """`press` and `effect` are the words for the step that is being taken."""

    def __init__(self, game: "Game", steps: str, presses: str) -> None:
        """`presses` is PRESSES with the buttons named."""
        self._game = game
        self._steps = bytes([(TAPPED + KEPT_DOWN).index(step) for step in steps])
        self._presses = presses.replace("KEEP LONG", "KEEP").encode().split(b"\n")
        self.start()

    def start(self) -> None:
        self._at = self._ticks = 0
        self.press = self.effect = b""

    def tick(self) -> None:
        game = self._game
        if game.phase != FALLING or self._at == len(self._steps):
            return
        step = self._steps[self._at]
        self._ticks += 1
        if self._ticks == _NAMED:
            self.press, self.effect = self._presses[step], _EFFECTS[step]
        elif self._ticks == _PRESSED:
            game.press(step % keys.COUNT)
            game.release(step % keys.COUNT)
            if step >= keys.COUNT and game.events:
                self._ticks -= _REPEAT
        elif self._ticks == _DONE:
            self._at, self._ticks = self._at + 1, 0
            self.press = self.effect = b""
