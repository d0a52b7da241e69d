"""A prepared well with its queue, goal and solution. Play keeps none of this in the heap."""

from stackwell.engine.cells import JOIN_DOWN, JOIN_LEFT, JOIN_RIGHT, JOIN_UP, LETTERS
from stackwell.engine.grid import ROWS
from stackwell.engine.shapes import STANDARD, shapes_of
from stackwell.modes import load
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.grid import Grid
    from stackwell.engine.rules import Rules
    from stackwell.engine.shapes import Pose

WIDTH = const(10)
MODES = ("marathon", "squares")  # whose rules a drill can have
_SIDES = ((-1, 0, JOIN_LEFT), (1, 0, JOIN_RIGHT), (0, 1, JOIN_UP), (0, -1, JOIN_DOWN))

# Each goal, with the most that its number can be.
GOALS = {
    "lines": 99, "spin": 3, "perfect": 9, "combo": 99, "split": 3, "gold": 9, "silver": 9,
    "quad": 9, "b2b": 1, "dig": 20, "clean": 99, "flat": 99, "targets": 50,
}  # fmt: skip


class Drill:
    """`field` is rows joined by `/`, top first. `goal` is "" or one of GOALS.

    Neighbours of one letter are one block; a small letter parts a block from one beside it.
    `solution` is placements in order, as `placement` reads them. An opener is a drill whose goal
    is "targets": to make just those placements.
    """

    height = 20  # of the well

    def __init__(
        self,
        name: str,
        hint: str,
        field: str = "",
        queue: str = "",
        goal: str = "",
        count: int = 0,
        solution: str = "",
        *,
        hold: str = "",
        cells: bytes = b"",
    ) -> None:
        self.name = name
        self.hint = hint
        self.field = field
        self.queue = queue
        self.goal = goal
        self.count = count
        self.solution = solution
        self.hold = hold
        self.cells = cells  # of a grid, in place of the field
        self.mode = "squares" if goal in ("gold", "silver") else "marathon"

    def text(self) -> str:
        """All but its hint and cells, for another program or for a save: see `from_text`."""
        lines = (self.name, self.field, self.queue, self.goal, str(self.count), self.solution)
        return "\n".join(lines + (self.hold, self.mode))

    def rules(self) -> "Rules":
        """Those of its mode, at the first level for ever."""
        rules = load(self.mode).rules(lines=0)
        rules.first_level_up = 0
        rules.height = self.height
        return rules

    def grid(self) -> "Grid":
        from stackwell.engine.grid import Grid  # here, as home lists drills without the engine

        grid = Grid(WIDTH)
        for at, cell in enumerate(self.cells):
            if cell:
                grid.put(at % WIDTH, at // WIDTH, cell)
        rows = self.field.split("/")
        rows.reverse()
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter != ".":
                    grid.put(x, y, LETTERS.index(letter.upper()) | _joins(rows, x, y))
        return grid

    def target_table(self) -> bytearray:
        """The solution as `Targets` takes it, with each row counted as if none were cleared."""
        grid, table = self.grid(), bytearray()
        rows = list(range(ROWS + GOALS["targets"] * 4))  # those that are still there
        for word in self.solution.split():
            kind, pose, x, y = placement(word)
            top = y + max([cell >> 2 & 3 for cell in pose.cells])
            is_tucked = grid.landing(pose, x, ROWS - 4) != y
            grid.place(pose, x, y, kind, 0)
            cleared = grid.find_full_rows()
            is_fixed = is_tucked or cleared > 0
            table += bytes((kind, int(word[1]), x + 2, rows[y + pose.bottom], rows[top], is_fixed))
            if cleared:
                grid.remove_full_rows(cleared)
            for i in range(cleared):
                del rows[grid.full_rows[i] - i]
        return table


def from_text(text: str, cells: bytes = b"") -> Drill:
    name, field, queue, goal, count, solution, hold, mode = text.split("\n")
    drill = Drill(name, "", field, queue, goal, int(count), solution, hold=hold, cells=cells)
    drill.mode = mode
    return drill


def placement(word: str) -> "tuple[int, Pose, int, int]":
    """Kind, pose, and the x and y of its box.

    "T215" is a T turned right twice, with its leftmost cell in column 1 and its lowest in row 5.
    """
    kind = LETTERS.index(word[0])
    pose = shapes_of(STANDARD)[kind - 1].poses[int(word[1])]
    left = min([cell & 3 for cell in pose.cells])
    return kind, pose, int(word[2]) - left, int(word[3:]) - pose.bottom


def _joins(rows: "list[str]", x: int, y: int) -> int:
    joins = 0
    for dx, dy, join in _SIDES:
        if 0 <= x + dx < WIDTH and 0 <= y + dy < len(rows) and rows[y + dy][x + dx] == rows[y][x]:
            joins |= join
    return joins
