"""What a match needs of the other side. As it stands here, that side is idle."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.grid import Grid
    from stackwell.engine.state import StateTable

# How a round has gone, for the player.
UNDECIDED = const(0)
WON = const(1)
LOST = const(2)
DRAWN = const(3)


class Opponent:
    """No method may allocate.

    name          stands over its well; up to six letters fit every screen
    grid          its well as shown: only `cells`, `marks` and `full_rows` are read
    incoming      the rows that wait to enter its well
    grid_changed  is set when the cells of `grid` change, and reset by the view
    game          its game, if that is played here: its piece is then shown, and it is saved
    """

    STATE: "StateTable" = ()
    name = b"IDLE"
    game: "Game | None" = None

    def __init__(self, grid: "Grid") -> None:
        self.grid = grid
        self.incoming = 0
        self.grid_changed = False

    def exchange(self, rows: int) -> int:
        """Once a tick in a round: take the rows that the player sent, and return its own."""
        return 0

    def work(self) -> bool:
        """Do about a millisecond of what this tick needs, and say whether there was any."""
        return False

    def verdict(self, topped_out: bool) -> int:
        """Asked each tick before `exchange`, until it is decided. One with no `game` is also
        asked as the player tops out."""
        return LOST if topped_out else UNDECIDED

    def is_ready(self) -> bool:
        """Whether the next round may start. Asked each tick once the last has been shown."""
        return True

    def start_round(self, seed: int) -> None:
        """A round after the first starts, with the pieces of that seed."""
