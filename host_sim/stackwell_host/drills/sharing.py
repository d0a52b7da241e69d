"""A drill in the forms that others take: keys for `stackwell try`, and a fumen."""

import py_fumen_py as fumen

from stackwell.engine import keys
from stackwell.engine.cells import LETTERS
from stackwell.engine.game import FALLING, Game
from stackwell.engine.handling import Handling
from stackwell.engine.text import KEY_NAMES, read_queue, run_keys
from stackwell.modes import load
from stackwell.practice.drill import Drill
from stackwell_host.drills.route import WITH_HALF_TURN, as_taps, route
from stackwell_host.drills.solver import Turn, follow_hint, new_game


def describe(drill: Drill) -> dict[str, str]:
    """A held piece goes first in the queue, which allows the same orders of play."""
    turns = follow_hint(new_game(drill), WITH_HALF_TURN) if drill.solution else []
    return {
        "mode": drill.mode,
        "field": drill.field.upper(),
        "queue": drill.hold + drill.queue,
        "goal": f"{drill.goal}:{drill.count}" if drill.goal else "",
        "keys": _script(drill, turns),
        "fumen": _fumen(drill, turns),
    }


def _script(drill: Drill, turns: list[Turn]) -> str:
    """Played again in a plain game, whose queue goes on and so never hands over the held piece."""
    rules = load(drill.mode).rules()
    shapes = read_queue(drill.hold + drill.queue, rules)
    game = Game(rules, Handling(), 0, grid=drill.grid(), first_shapes=shapes)
    words: list[str] = []

    def work(*more: str) -> None:
        words.extend(more)
        run_keys(game, " ".join(more))

    for turn in turns:
        if game.phase != FALLING:
            work(str(game.delay))
        if game.piece.shape.kind != turn.kind:
            work(KEY_NAMES[keys.HOLD])
        steps = route(game.piece, turn.cells, WITH_HALF_TURN)
        for step, taps in zip(steps, list(as_taps(game.piece, steps)), strict=True):
            work("sink" if step == "v" else KEY_NAMES[taps[0]])
    return " ".join(words)


def _fumen(drill: Drill, turns: list[Turn]) -> str:
    """The field with the queue as a quiz, and a page for each piece of the solution."""
    rows = drill.field.upper().translate(str.maketrans(".GV/", "_XX\n"))
    field, queue = fumen.Field(rows), drill.queue
    quiz = f"#Q=[{drill.hold}]({queue[0]}){queue[1:]}" if queue else ""
    pages: list[fumen.Page] = []
    for turn in turns:
        pages.append(fumen.Page(field.copy(), _operation(turn), None if pages else quiz))
        field.lock(_operation(turn))
        field.clear_line()
    return str(fumen.encode(pages or [fumen.Page(field, None, quiz)]))


def _operation(turn: Turn) -> fumen.Operation:
    mino, cells = fumen.Mino[LETTERS[turn.kind]], sorted(turn.cells)
    ways = (fumen.Operation(mino, state, *cell) for state in fumen.Rotation for cell in cells)
    return next(way for way in ways if set(map(tuple, way.shape())) == turn.cells)
