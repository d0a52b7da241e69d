"""A game, with what it takes to save it and continue it later."""

from stackwell.modes import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game


class Session:
    """`game.rules` is `mode_file.rules(*arguments)`. Only a `ranked` game can set a record.

    `recording` is the replay so far, as the recorder dumps it, and `faults` its finesse faults.
    """

    def __init__(self, mode: str, arguments: "list[int]", game: "Game") -> None:
        self.mode = mode
        self.mode_file = load(mode)
        self.arguments = arguments
        self.game = game
        self.ranked = True
        self.faults = 0
        self.recording: bytes | memoryview = b""
