"""A prepared well with its queue and goal."""

from stackwell.engine.cells import JOIN_DOWN, JOIN_LEFT, JOIN_RIGHT, JOIN_UP, LETTERS
from stackwell.engine.grid import Grid
from stackwell.modes import load
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.rules import Rules

WIDTH = const(10)
_SIDES = ((-1, 0, JOIN_LEFT), (1, 0, JOIN_RIGHT), (0, 1, JOIN_UP), (0, -1, JOIN_DOWN))


class Board:
    """`field` is rows joined by `/`, top first. `goal` is "" or one of goals.GOALS.

    Neighbours of one letter are one block; a small letter parts a block from one beside it.
    """

    def __init__(
        self, name: str, hint: str, field: str = "", queue: str = "", goal: str = "", count: int = 0
    ) -> None:
        self.name = name
        self.hint = hint
        self.field = field
        self.queue = queue
        self.goal = goal
        self.count = count
        self.mode = "squares" if goal in ("gold", "silver") else "marathon"

    def rules(self) -> "Rules":
        """Those of its mode, at the first level for ever."""
        rules = load(self.mode).rules(lines=0)
        rules.first_level_up = 0
        return rules

    def grid(self) -> Grid:
        grid = Grid(WIDTH)
        rows = self.field.split("/")
        rows.reverse()
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter != ".":
                    grid.put(x, y, LETTERS.index(letter.upper()) | _joins(rows, x, y))
        return grid


def _joins(rows: "list[str]", x: int, y: int) -> int:
    joins = 0
    for dx, dy, join in _SIDES:
        if 0 <= x + dx < WIDTH and 0 <= y + dy < len(rows) and rows[y + dy][x + dx] == rows[y][x]:
            joins |= join
    return joins
