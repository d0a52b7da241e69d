"""A game, with what it takes to save it and continue it later."""

from stackwell.modes import load
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.modes import ModeFile

SPLITS = const(20)


class Session:
    """`game.rules` is `mode_file.rules(*arguments)`. Only a `ranked` game can set a record.

    `recording` is the replay so far, as the recorder dumps it, and `faults` its finesse faults.
    `Finesse` keeps `counts` up to date, and in a race `Pace` does so for `splits`.
    """

    def __init__(self, mode: str, arguments: "list[int]", game: "Game") -> None:
        self.mode = mode
        self._mode_file: ModeFile | None = load(mode)
        self.arguments = arguments
        self.game = game
        self.ranked = True
        self.paused = False  # at any time since its countdown
        self.faults = 0
        self.counts = [0, 0, 0]
        self.splits = [0] * SPLITS
        self.recording: bytes | memoryview = b""
        self.part = 0  # as `Recorder.part`

    @property
    def mode_file(self) -> "ModeFile":
        return self._mode_file or load(self.mode)

    def free_mode_file(self) -> None:
        """For a game that runs none of its code. It is then loaded whenever it is asked for."""
        self._mode_file = None
