"""A lesson or a puzzle, from its line of the course."""

from stackwell.practice.course import HEIGHT
from stackwell.practice.drill import WIDTH, Drill


class Lesson(Drill):
    """Its hint is one line, or two joined by `/`. `steps` solve it, and it teaches `controls`."""

    height = HEIGHT

    def __init__(self, fields: "list[str]") -> None:
        name, tip, rows, queue, goal, count, solution, self.steps, self.controls, flags = fields
        field = "/".join([_row(int(rows[at : at + 2], 32)) for at in range(0, len(rows), 2)])
        super().__init__(name, tip, field, queue, goal, int(count), solution)
        self.flags = int(flags)


def _row(mask: int) -> str:
    return "".join([".X"[mask >> x & 1] for x in range(WIDTH)])
