"""A replay as its file holds it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.replay.window import Window


class Replay:
    """`length` is the number of ticks to play, the countdown included.

    `score`, `lines`, `ticks`, `pieces`, `state`, `details` and `won` say how the game ended. If
    the replay is `cut`, its input stops short of that. The handling is the first thing in `input`.
    """

    def __init__(
        self,
        mode: str,
        arguments: "list[int]",
        numbers: "tuple[int, ...]",
        recorded: "bytes | memoryview",
    ) -> None:
        self.mode = mode
        self.arguments = arguments
        self.countdown, self.seed, self.length = numbers[:3]
        self.score, self.lines, self.ticks, self.pieces, self.state = numbers[3:]
        self.input: bytes | memoryview | Window = recorded
        self.size = 0  # of the input, as its file states it from version 3
        self.won = self.cut = False
        self.details: tuple[int, ...] = ()
