"""Turns a fumen's placements into a drill's solution."""

from stackwell.engine.text import write_field
from stackwell.practice.drill import GOALS, WIDTH, Drill, placement
from stackwell.practice.drill_file import MAX_ROWS
from stackwell_host.drills.from_picture import build
from stackwell_host.drills.picture import NoOpenerError
from stackwell_host.drills.route import cells_of
from stackwell_host.drills.solver import solve
from stackwell_host.fumen import Page, Piece


def add_placements(drill: Drill, pages: list[Page], first_page: int) -> str:
    """Give a drill with the first page's field as much of the rest as can be played.

    With no goal of its own it becomes an opener. Returns what was left out and why, if any was.
    """
    words, problem = _placements(drill, pages, first_page)
    if not words and pages[0].field.strip("./X") and not (drill.goal or drill.queue):
        return _add_picture(drill)
    if words:
        game = solve(_with_solution(drill, words))
        if drill.goal and not game.won:
            return "The fumen's placements do not meet that goal, so they are left out."
        if not game.won:
            words = _playable_start(drill, words)
            problem = f"placement {len(words) + 1} cannot be reached with that queue and hold"
    if words:
        vars(drill).update(vars(_with_solution(drill, words)))
    return f"Placements used: {len(words)}, because {problem}." if problem else ""


def _add_picture(drill: Drill) -> str:
    """Make it the opener that builds its own coloured cells, if there is one."""
    try:
        field, words = build(drill)
    except NoOpenerError as error:
        return f"The picture is a filled well and not an opener, because {error}."
    drill.field = field
    vars(drill).update(vars(_with_solution(drill, words)))
    return ""


def _playable_start(drill: Drill, words: list[str]) -> list[str]:
    """The longest start of the placements that can be played."""
    made = solve(_with_solution(drill, words)).score.pieces
    while made and not solve(_with_solution(drill, words[:made])).won:
        made -= 1
    return words[:made]


def _with_solution(drill: Drill, words: list[str]) -> Drill:
    queue = drill.queue or "".join(word[0] for word in words)
    goal, count = (drill.goal, drill.count) if drill.goal else ("targets", len(words))
    solution = " ".join(words)
    return Drill(drill.name, drill.hint, drill.field, queue, goal, count, solution, hold=drill.hold)


def _placements(drill: Drill, pages: list[Page], first_page: int) -> tuple[list[str], str]:
    """Those that follow from one another, and what stopped them, if anything did."""
    grid = drill.grid()
    words: list[str] = []
    for number, page in enumerate(pages, first_page):
        if not (page.piece and page.locks):
            continue
        word = _word(page.piece)
        if len(words) == GOALS["targets"]:
            return words, "that is the most that a board holds"
        if _outline(write_field(grid)) != _outline(page.field.split("/")):
            return words, f"the field is redrawn by page {number}"
        if not word:
            return words, f"the piece of page {number} is outside the well"
        kind, pose, x, y = placement(word)
        if not grid.fits(pose.frame, x, y) or grid.fits(pose.frame, x, y - 1):
            return words, f"the piece of page {number} does not rest on the stack"
        grid.place(pose, x, y, kind, 0)
        if cleared := grid.find_full_rows():
            grid.remove_full_rows(cleared)
        words.append(word)
    return words, ""


def _word(piece: Piece) -> str:
    """As `placement` reads it, or "" for a piece outside the well."""
    columns, rows = zip(*piece.cells, strict=True)
    if min(columns) < 0 or max(columns) >= WIDTH or not 0 <= min(rows) < MAX_ROWS:
        return ""
    words = (f"{piece.kind}{state}{min(columns)}{min(rows)}" for state in range(4))
    return next(word for word in words if _cells(word) == piece.cells)


def _cells(word: str) -> tuple[tuple[int, int], ...]:
    _, pose, x, y = placement(word)
    return tuple(sorted(cells_of(pose, x, y)))


def _outline(rows: list[str]) -> list[list[bool]]:
    return [[cell != "." for cell in row] for row in rows if row]
